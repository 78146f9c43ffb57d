"""Firestorm, as the bot and the simulation know it."""

from collections.abc import Iterable, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from data.firestorm.reading import starter_set
from engine.core.command import ORDERS, Command
from engine.core.edition import Edition
from engine.core.playtesting import Playtesting, Progress, Whim
from engine.core.question import Answer, Question, Seat
from engine.core.rules import Invariants, Level, Rules
from engine.core.table import Entry
from engine.firestorm.catalogue import catalogue_of, starter_cards
from engine.firestorm.computer.advice import advice, computer_player
from engine.firestorm.decks import READY_COLOURS, ready_deck
from engine.firestorm.editions import OFFERING
from engine.firestorm.glossary import Names
from engine.firestorm.invariants import Checks
from engine.firestorm.orders import dialogue, standing  # noqa: F401
from engine.firestorm.orders.habits import Pace, Speed
from engine.firestorm.setup import new_game
from engine.firestorm.state import Firestorm


class Testing(Playtesting[Firestorm]):
    def seats(self, game: Firestorm) -> Sequence[Seat]:
        return game.seats

    def progress(self, game: Firestorm) -> Progress:
        return Progress(-(-game.turn // (2 if game.shares_turns else len(game.players))), game.turn)

    def plays_a_card(self, entry: Entry) -> bool:
        return bool(entry.cards) and entry.audience is None and "line" in entry.text.values

    def whim(self, game: Firestorm, lots: Random) -> Whim | None:
        """Nothing is done unasked."""
        return None

    def answer(self, view: Firestorm, question: Question[Any]) -> Answer:
        return advice(view, question)

    def parting_orders(self, game: Firestorm, seat: Seat, *, after_turn: bool) -> Iterable[Command]:
        """The pace that people are advised to take."""
        if any(pace.speed is not Speed.QUICK for pace in Pace.given_by(game, seat)):
            yield Command(seat=seat, question=ORDERS, answer={}, orders=[Pace(player=seat, speed=Speed.QUICK)])


class FirestormRules(Rules[Firestorm]):
    id = "firestorm"
    offering = OFFERING
    state = Firestorm
    policies = MappingProxyType({Level.EASY: computer_player})
    playtesting = Testing()

    def seat_counts(self, edition: Edition) -> list[int]:
        return [2, 3, 4]

    def glossary(self, game: Firestorm | None) -> Names:
        return Names(game.cards if game else catalogue_of(starter_cards()))

    def set_up(self, edition: Edition, players: int, seed: int) -> Firestorm:
        colours = Random(f"decks {seed}").sample(READY_COLOURS, players)
        return new_game(edition, starter_cards(), [ready_deck(colour) for colour in colours], str(seed))

    def invariants(self, start: Firestorm) -> Invariants[Firestorm]:
        return Checks(start)

    def usable(self, edition: Edition) -> set[str]:
        return {design.id for design in starter_set()}


RULES = FirestormRules()
