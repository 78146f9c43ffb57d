"""The options of the base game."""
