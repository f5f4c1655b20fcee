"""Files: levels, saved games, settings and profiles."""
