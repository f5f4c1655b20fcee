"""The race, as a chase on a screen of its own."""
