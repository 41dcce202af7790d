"""Mistakes at a real table, put into words."""
