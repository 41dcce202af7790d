"""What people type, read into questions."""
