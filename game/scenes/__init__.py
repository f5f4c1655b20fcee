"""The screens. They show states and send events, and hold no rules."""
