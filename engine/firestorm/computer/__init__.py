"""The computer player. It sees only its own view, and judges a card by its data."""
