"""The variant objectives, and the secret ones of the expansion."""
