"""The title and the menus under it."""
