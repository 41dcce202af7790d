"""/rule, its entries and the checklist."""
