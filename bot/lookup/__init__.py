"""Ranks passages by the words of a question. It knows no particular game."""
