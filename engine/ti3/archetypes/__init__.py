"""Patterns that recur among the cards."""
