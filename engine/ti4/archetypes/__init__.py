"""What several cards or factions have in common, whichever set they are of."""
