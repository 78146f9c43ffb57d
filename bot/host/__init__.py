"""Runs games: applies commands, keeps the history, and sees that the table is told. It knows no particular game."""
