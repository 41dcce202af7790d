"""Who pays what, the next hand and the final results."""
