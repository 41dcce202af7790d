"""Step 3: the hand, and who did what with which tiles."""
