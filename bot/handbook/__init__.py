"""The handbook: finding a topic, and its entry as a table plays it."""
