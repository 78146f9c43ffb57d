"""The Firestorm card game. Numbers in brackets are sections of its rulebook."""
