"""From events as people tell them to the histories that they stand for."""
