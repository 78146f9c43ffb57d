"""The cards, races and options of Shattered Empire."""
