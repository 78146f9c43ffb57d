"""What the bot knows of Twilight Imperium 4."""
