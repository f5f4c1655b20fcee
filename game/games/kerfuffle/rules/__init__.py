"""The rulebook: the grid, the cards, the referee of drafts, and the course of a game."""
