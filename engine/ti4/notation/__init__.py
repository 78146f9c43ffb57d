"""Galaxies and slices as players pass them around: in rows of tile numbers."""
