"""All that is saved of a game, and who may see it."""
