"""The Codices."""
