"""Step 4: what the facts mean at the table, and which command they ask for."""
