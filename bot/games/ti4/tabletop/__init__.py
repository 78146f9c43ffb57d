"""Twilight Imperium 4 on the web table."""
