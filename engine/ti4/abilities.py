"""What cards and factions do: act in a window, or modify what a rule asks (rules 27 and 54)."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntFlag, auto
from functools import cache
from typing import ClassVar

from data.ti4 import CATALOGUE, Box, CardId, Printing
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.queries import Query
from engine.ti4.odds.models import Model
from engine.ti4.state import Dealing, Game


class Stake(IntFlag):
    """What one ability may change for another of the same window, so that their order matters."""

    NOTHING = 0
    SHIPS = auto()
    REPAIRS = auto()
    GOODS = auto()
    PLANETS = auto()
    TOKENS = auto()
    TECHNOLOGIES = auto()
    TIME = auto()
    """That the window stays open."""


IMPLEMENTED: dict[Printing, list[type["Ability"]]] = defaultdict(list)


def printing_of(kind: type, card: CardId) -> Printing:
    printing = CATALOGUE.printing_for(card, kind.__module__)
    if printing is None:
        raise TypeError(f"{kind.__name__} belongs to no card: its set has no {card!r}")

    return printing


def abilities_of(box: Box, card: CardId) -> Sequence[type["Ability"]]:
    return IMPLEMENTED.get(box.printing(card), ()) if card in box.cards else ()


@cache
def _terms_of_dealing(kind: type["Ability"], box: Box) -> tuple[bool, str | None]:
    """Whether the box holds its card, and the faction without which that stays there."""
    if not box.holds(kind.printing):
        return False, None

    return True, None if kind.card in box.technologies else getattr(box.cards[kind.card], "faction", None)


@cache
def can_change(box: Box, query: type[Query]) -> bool:
    """Whether any card in a box modifies a query. One that is asked at every step is spared where none does."""
    modifiers = Game.repertoire.modifiers.get(query, ())
    return any(issubclass(kind, Ability) and box.holds(kind.printing) for kind, _name in modifiers)


class Ability(BaseAbility, abstract=True):
    """It is of the printing in the set that its package is named after, and acts only where the box holds that."""

    table = Game

    printing: ClassVar[Printing]
    needs: ClassVar[Stake] = Stake.NOTHING
    yields: ClassVar[Stake] = Stake.NOTHING
    harms: ClassVar[Stake] = Stake.NOTHING
    odds: ClassVar[Model | None] = None
    """What the exact odds take it to do. Without one, a battle in which it may act is simulated."""

    @classmethod
    def enrol(cls) -> None:
        cls.printing = printing_of(cls, cls.card)
        IMPLEMENTED[cls.printing].append(cls)
        super().enrol()
        can_change.cache_clear()

    @classmethod
    def is_dealt(cls, dealing: Dealing) -> bool:
        """A faction's cards are in the game only if the faction is. Technologies may be copied, or set by hand."""
        box, factions = dealing
        is_in_box, faction = _terms_of_dealing(cls, box)
        return is_in_box and (faction is None or faction in factions)
