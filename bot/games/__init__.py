"""All that the bot knows of each game, in a package of its own."""
