"""Commands, buttons and forms, a package for each feature. Every module's `setup` is called at start."""
