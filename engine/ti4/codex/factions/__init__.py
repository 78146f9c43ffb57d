"""The Keleres, and the omega printings of the other factions' cards."""
