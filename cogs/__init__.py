"""Slash commands and components, one file a feature."""
