"""A cup between its games, and at its end."""
