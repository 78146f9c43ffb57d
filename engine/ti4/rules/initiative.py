"""The orders in which players act (rule 40, and "Timing" before the glossary)."""

from dataclasses import dataclass

from data.ti4 import Phase
from engine.core.abilities.queries import Query, settle
from engine.core.question import Seat
from engine.core.standstill import remembered
from engine.ti4.state import Game

NO_CARD = 9


@dataclass
class Initiative(Query):
    numbers: dict[Seat, int]


def initiative_numbers(game: Game) -> dict[Seat, int]:
    printed, players = game.box.strategy_cards, game.players
    numbers = {
        seat: min([printed[card].initiative for card in players[seat].strategy_cards] or [NO_CARD])
        for seat in game.clockwise_from(game.speaker)
    }
    return settle(game, Initiative(numbers)).numbers


def initiative_order(game: Game) -> list[Seat]:
    """Lowest card first. Without strategy cards, clockwise from the speaker (68.7)."""
    numbers = initiative_numbers(game)
    return sorted(numbers, key=numbers.__getitem__)


@remembered
def timing_order(game: Game) -> list[Seat]:
    """The order in which abilities of one window resolve."""
    if game.phase not in (Phase.ACTION, Phase.STATUS):
        return game.clockwise_from(game.speaker)

    order = initiative_order(game)
    first = order.index(game.active_player) if game.active_player in order else 0
    return order[first:] + order[:first]
