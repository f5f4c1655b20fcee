"""Make the tables behind the handicaps, and prove them."""
