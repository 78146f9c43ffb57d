"""Political cards."""
