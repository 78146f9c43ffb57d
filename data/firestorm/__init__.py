"""The vocabulary in which Firestorm's cards are written, and our own starter set."""
