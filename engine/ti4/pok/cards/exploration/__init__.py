"""What exploring brings: the four decks, relics and legendary planets."""
