"""Gates of Okima: a space 4X game, reconstructed from its player aid."""
