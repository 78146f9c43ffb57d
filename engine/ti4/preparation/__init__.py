"""What players settle by turns before a game begins: the galaxy, and perhaps the factions and the speaker."""
