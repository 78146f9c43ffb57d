"""Boards outside any game: read from a map string, or generated."""

from random import Random
from typing import Protocol

from pydantic import JsonValue

from engine.core.edition import Edition
from render.picture import Picture


class Map(Protocol):
    def picture(self) -> Picture: ...

    def report(self) -> str:
        """Its map string, and how fair it is."""

    def facts(self) -> dict[str, JsonValue]: ...

    def details(self) -> dict[str, JsonValue]:
        """Further facts, for those who ask."""


class Maps(Protocol):
    def generated(self, edition: Edition, players: int | None, lots: Random) -> Map:
        """For the game's usual table, unless the players are given."""

    def read(self, edition: Edition, string: str, players: int | None, homes: str) -> Map:
        """Raises a `Refusal` that names the fault. `homes` lists positions, where the string leaves them open."""
