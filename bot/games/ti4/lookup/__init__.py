"""Looking up rules and cards. It needs neither Discord nor a game."""
