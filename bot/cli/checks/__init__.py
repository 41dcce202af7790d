"""What `shinpan check` tries."""
