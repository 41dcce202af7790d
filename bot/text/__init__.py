"""Sentences from the catalogues, and their formatting."""
