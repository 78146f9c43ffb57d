"""The eight original strategy cards."""
