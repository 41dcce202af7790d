"""Rulings put into words and pictures."""
