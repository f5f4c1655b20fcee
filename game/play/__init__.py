"""A match as it is played: who acts next, and what they may do. No clock and no pictures."""
