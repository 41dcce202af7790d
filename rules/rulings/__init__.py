"""The questions, and a module that rules on each."""
