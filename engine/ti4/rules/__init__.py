"""The rules reference, a file to a topic. No rule names a card or a faction."""
