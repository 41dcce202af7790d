"""A question in, a reply out, for Discord and the terminal alike."""
