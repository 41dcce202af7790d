"""What admins do: changing rules, showing them, files and votes."""
