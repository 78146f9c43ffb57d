"""Reads what players type, in any game. A game adds its names and short forms as a `Dialect`."""
