"""The public and secret objectives, by what they ask for."""
