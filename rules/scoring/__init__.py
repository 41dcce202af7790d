"""What a complete hand is worth."""
