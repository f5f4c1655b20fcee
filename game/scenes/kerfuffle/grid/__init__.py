"""The grid and a hand of dice, as the table, the puzzles and the workshop all show them."""
