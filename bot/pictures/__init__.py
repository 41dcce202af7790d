"""Tile pictures."""
