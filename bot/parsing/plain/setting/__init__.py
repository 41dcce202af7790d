"""Step 2: the facts that need no grammar, which are the rules, the winds and the numbers."""
