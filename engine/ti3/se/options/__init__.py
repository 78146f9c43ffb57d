"""The options of Shattered Empire."""
