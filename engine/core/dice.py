"""Dice and shuffles, drawn from a secret seed and from what they are for."""

import re
from collections.abc import Iterable
from hashlib import blake2b, sha256
from typing import TypeVar

from pydantic import Field
from pydantic_core import from_json

from engine.core.procedure import Record

Card = TypeVar("Card", bound=str)

SIDES = 10
"""Those of a die whose name says nothing else."""

MARKED = re.compile(r"\|d([1-9][0-9]{0,5})\|[0-9]+\Z")


def number(seed: str, purpose: str) -> int:
    return int.from_bytes(blake2b(f"{seed}|{purpose}".encode(), digest_size=16).digest())


def sides_of(die: str) -> int:
    """
    >>> sides_of("turn 3|attack|d6|1"), sides_of("turn 3|attack|1")
    (6, 10)
    """
    marked = MARKED.search(die)
    return int(marked[1]) if marked else SIDES


def face(seed: str, die: str) -> int:
    return number(seed, die) % sides_of(die) + 1


def fingerprint(seed: str) -> str:
    """Published as a game starts, so that its seed cannot be exchanged for another."""
    return sha256(seed.encode()).hexdigest()


def seed_in(saved: bytes) -> str:
    """The seed of a saved game, even of one that no longer loads."""
    return Chance.model_validate(from_json(saved)["chance"]).seed


class Chance(Record):
    """The same purpose always gives the same result: an undo rerolls nothing, and one more die changes no other."""

    seed: str = Field(repr=False)
    occasion: str = ""
    rolled: dict[str, int] = Field(default_factory=dict)
    shuffled: dict[str, int] = Field(default_factory=dict)
    seen: list[tuple[str, str]] = Field(default_factory=list)
    """The cards that an undo has put back into a deck, each with the player who saw it. Nobody else draws them."""

    def begin(self, occasion: str) -> None:
        """Start a turn or a phase. Its name must be new to the game."""
        self.occasion = occasion
        self.rolled = {}

    def next_die(self, purpose: str, sides: int) -> str:
        """The name of the next die for a purpose: the occasion, the purpose, its sides, and a count from 1."""
        if sides != SIDES or MARKED.search(f"|{purpose}|1"):
            purpose = f"{purpose}|d{sides}"

        self.rolled[purpose] = self.rolled.get(purpose, 0) + 1
        return f"{self.occasion}|{purpose}|{self.rolled[purpose]}"

    def face_of(self, die: str) -> int:
        return face(self.seed, die)

    def shuffle(self, deck: str, cards: Iterable[Card]) -> list[Card]:
        self.shuffled[deck] = self.shuffled.get(deck, 0) + 1
        places = sorted(
            enumerate(sorted(cards)),
            key=lambda place: number(self.seed, f"{deck}|{self.shuffled[deck]}|{place[0]}"),
        )
        return [card for _place, card in places]
