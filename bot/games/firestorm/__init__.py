"""All that the bot knows of Firestorm."""
