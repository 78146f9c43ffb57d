"""The cards, races and options of the base game."""
