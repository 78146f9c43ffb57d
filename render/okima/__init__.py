"""The pictures of Gates of Okima, each drawn from a view."""
