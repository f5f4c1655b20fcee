"""Scripts that build what the game ships."""
