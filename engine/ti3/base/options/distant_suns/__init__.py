"""Distant Suns."""
