"""Twilight Imperium 3, as the bot and the simulation know it."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType

from engine.core.edition import Edition
from engine.core.rules import Invariants, Level, Rules
from engine.ti3.computer import command_for
from engine.ti3.editions import LARGER_GALAXY, OFFERING, box_of
from engine.ti3.glossary import Names
from engine.ti3.setup import game_by_lot
from engine.ti3.simulation.invariants import census, violations
from engine.ti3.simulation.playtesting import AtTheTable
from engine.ti3.state import Game


class TwilightImperium3(Rules[Game]):
    id = "ti3"
    offering = OFFERING
    state = Game
    policies = MappingProxyType({Level.EASY: command_for})
    playtesting = AtTheTable()

    def seat_counts(self, edition: Edition) -> Sequence[int]:
        return sorted(players for players, large in box_of(edition).layouts if large == LARGER_GALAXY.is_in(edition))

    def glossary(self, game: Game | None) -> Names:
        return Names(game)

    def set_up(self, edition: Edition, players: int, seed: int) -> Game:
        return game_by_lot(edition, players, seed)

    def invariants(self, start: Game) -> Invariants[Game]:
        return partial(violations, dealt=census(start))

    def usable(self, edition: Edition) -> set[str]:
        return set(box_of(edition).cards)


RULES = TwilightImperium3()
