"""Getting what a game owes its table to the table: words, pictures and the notice of who is awaited."""
