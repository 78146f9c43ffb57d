"""Units that are neither in a system nor in the reinforcements: captured ones, and those on a card."""

from collections.abc import Iterable

from data.ti4 import CardId
from engine.core.question import Seat
from engine.ti4.state import Game, KeptUnit, Unit


def keep(game: Game, keeper: Seat, units: Iterable[Unit], card: CardId | None = None) -> None:
    """Give a player the pieces of units that have been removed or destroyed. Their owners cannot place those."""
    game.kept_units += [KeptUnit(owner=unit.owner, kind=unit.kind, keeper=keeper, card=card) for unit in units]


def kept_by(game: Game, keeper: Seat, card: CardId | None = None) -> list[KeptUnit]:
    """On one of a player's cards, or else on their faction sheet."""
    return [unit for unit in game.kept_units if (unit.keeper, unit.card) == (keeper, card)]


def give_back(game: Game, units: Iterable[KeptUnit]) -> None:
    """They return to their owners' reinforcements."""
    for unit in list(units):
        game.kept_units.remove(unit)
