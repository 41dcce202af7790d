"""Data and its loaders: presets, message catalogues, the handbook and the operator's settings."""
