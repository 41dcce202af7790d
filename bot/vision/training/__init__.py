"""Makes up scenes and trains the two networks on them. Only the `train` extra can import this."""
