"""Making levels: designs, writing them out, sharing them and judging them. None of it needs a window."""
