"""The technologies that every faction can research."""
