"""The eight variant strategy cards."""
