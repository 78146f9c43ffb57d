"""The cards and factions of the base game. Each further set has such a package, named after it."""
