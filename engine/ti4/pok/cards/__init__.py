"""The cards of Prophecy of Kings that belong to no faction."""
