"""Firestorm's pictures: card faces, a hand, and the table."""
