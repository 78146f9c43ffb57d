"""What a simulation checks and counts."""
