"""The SQLite file: games, their history, drafts, and the messages still owed."""
