"""Drawing, input, widgets, motion and sound. Nothing here knows a game."""
