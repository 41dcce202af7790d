"""Step 5: one command's options. Every tile and number ends as an option or as a doubt."""
