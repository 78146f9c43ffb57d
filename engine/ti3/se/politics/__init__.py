"""The political cards of Shattered Empire."""
