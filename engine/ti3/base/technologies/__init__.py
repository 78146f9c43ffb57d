"""Technologies, by colour."""
