"""The four new technologies, and those of the races."""
