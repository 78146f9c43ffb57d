"""The web table of games that are played on Discord: its address, the way in, and who is at it."""
