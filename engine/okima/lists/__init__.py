"""The sealed lists in which players submit their actions: composing, foreseeing and carrying them out."""
