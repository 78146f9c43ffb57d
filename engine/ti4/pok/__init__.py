"""Prophecy of Kings."""
