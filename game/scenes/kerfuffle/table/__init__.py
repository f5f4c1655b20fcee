"""A game of Kerfuffle at the table."""
