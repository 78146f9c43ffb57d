"""The abilities of the four new races."""
