"""The workshop: what the family has made, sharing it, and the makers of boards and puzzles."""
