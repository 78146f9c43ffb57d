"""The cards of the Codices that belong to no faction."""
