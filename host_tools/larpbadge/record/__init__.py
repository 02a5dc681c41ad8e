"""What the game folder knows of its badges: who holds which, and every read."""
