"""The games: their rules, their AI and their files. `catalogue.py` lists them."""
