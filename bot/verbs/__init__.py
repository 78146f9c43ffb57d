"""Commands as a game declares them. Any front end can list them, complete their fields and carry them out."""
