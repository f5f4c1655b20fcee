"""Sitting down, one question at a time: who is playing, which game, and how to make it fair."""
