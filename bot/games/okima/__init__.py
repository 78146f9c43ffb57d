"""All that the bot knows of Gates of Okima."""
