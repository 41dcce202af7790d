"""Plain questions, and asking back."""
