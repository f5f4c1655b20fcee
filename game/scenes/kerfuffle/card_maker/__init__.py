"""Making a deck and its cards, and trying a card out."""
