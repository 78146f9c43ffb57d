"""Twilight Imperium 4, as the bot and the simulation know it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from data.ti4 import UnitSheet
from engine.core.command import Command
from engine.core.edition import Edition
from engine.core.leads import Lead
from engine.core.question import Seat
from engine.core.rules import Invariants, Level, Policy, Rules, take_suggestion
from engine.ti4.computer import command_for
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.glossary import Names
from engine.ti4.orders.leads import lead_for
from engine.ti4.preparation.any_table import AnyTable, board_of
from engine.ti4.preparation.saves import read_table
from engine.ti4.simulation.invariants import census, violations
from engine.ti4.simulation.playtesting import AtTheTable
from engine.ti4.simulation.seating import game_by_lot
from engine.ti4.state import Game


def easy_player(table: AnyTable, seat: Seat) -> Command | None:
    return command_for(table, seat) if isinstance(table, Game) else take_suggestion(table, seat)


class TwilightImperium4(Rules[Any]):
    """Its table is a `Game`, or before that a `Preparation`. The simulation meets only the former."""

    id = "ti4"
    offering = OFFERING
    state = Game
    playtesting = AtTheTable()

    def __init__(self) -> None:
        self.policies: Mapping[Level, Policy[Any]] = {Level.EASY: easy_player}

    def seat_counts(self, edition: Edition) -> Sequence[int]:
        return sorted(box_of(edition).layouts)

    def read(self, saved: str | bytes) -> AnyTable:
        return read_table(saved)

    def glossary(self, game: AnyTable | None) -> Names:
        return Names(board_of(game) if game else None)

    def lead(self, view: AnyTable, seat: Seat) -> Lead | None:
        return lead_for(view, seat) if isinstance(view, Game) else None

    def set_up(self, edition: Edition, players: int, seed: int) -> Game:
        return game_by_lot(edition, players, seed)

    def invariants(self, start: Game) -> Invariants[Game]:
        return partial(violations, dealt=census(start))

    def usable(self, edition: Edition) -> set[str]:
        """The plain units that everybody starts with are neither."""
        cards = box_of(edition).cards.values()
        return {card.id for card in cards if not isinstance(card, UnitSheet) or card.faction or card.technology}


RULES = TwilightImperium4()
