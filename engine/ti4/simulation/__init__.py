"""What `engine.simulation` has to know of this game."""
