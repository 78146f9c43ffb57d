"""The pictures of Twilight Imperium 3, drawn from a view."""
