"""Reads what players type. Nothing here knows Discord."""
