"""A community's rules: setting them, publishing them and voting on them."""
