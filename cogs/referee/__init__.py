"""The rules commands and the buttons under a ruling."""
