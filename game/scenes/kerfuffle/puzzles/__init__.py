"""The puzzle book, and solving a puzzle."""
