"""The action cards of Shattered Empire."""
