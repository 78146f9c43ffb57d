"""The frontier cards and the relics of the Codices."""
