"""Facts about the games' components, in our own words."""
