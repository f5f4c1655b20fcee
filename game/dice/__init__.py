"""Dice: the toss, and how they are drawn. Nothing here knows a game."""
