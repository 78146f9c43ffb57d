"""Typed battles of Twilight Imperium 4, and the odds of an attack in words."""
