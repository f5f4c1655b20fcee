"""What a kind friend at the player's elbow would point out. None of it changes what is allowed."""
