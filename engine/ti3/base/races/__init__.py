"""The abilities of the races."""
