"""The rules of the games, with no knowledge of Discord, a database or a clock."""
