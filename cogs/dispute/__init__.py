"""/dispute and its menus."""
