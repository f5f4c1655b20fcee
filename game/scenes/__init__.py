"""The screens. `routes.py` knows which leads to which."""
