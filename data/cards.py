"""What cards have in common, in any game."""

from typing import NewType

CardId = NewType("CardId", str)
