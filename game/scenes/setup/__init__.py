"""Choosing the game, the seats and the house rules."""
