"""The script that draws the sprite sheet. The running bot never imports it."""
