"""The screens. `routes` knows which leads to which."""
