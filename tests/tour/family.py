"""Who sits at the tour's tables."""

NAMES = ("Grandma Wilhelma", "Łukasz", "Maximilian-Georg", "Дима")
PLAYERS = ("human", "hard", "human", "easy")
