"""Battles as people type and save them, and their odds in words, for any game."""
