"""A game comes in sets: the base game, and its expansions."""

from typing import NewType

SetId = NewType("SetId", str)

BASE = SetId("base")
