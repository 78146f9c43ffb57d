"""Looks up the rules and cards of any game, which supplies a `Library`."""
