"""Space battles on the grid. They know ships and plans, and nothing of the galaxy."""
