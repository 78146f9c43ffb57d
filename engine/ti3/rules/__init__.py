"""The rulebook, a topic a file. No rule names a card or a race."""
