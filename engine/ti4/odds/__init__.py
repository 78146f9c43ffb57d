"""The chance to win a battle."""
