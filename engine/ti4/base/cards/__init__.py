"""The cards that belong to no faction."""
