"""Twilight Imperium 3 on Discord and at the web table."""
