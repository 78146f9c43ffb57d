"""What each command means in Twilight Imperium."""
