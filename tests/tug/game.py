"""Tug of War, as the bot and the simulation know it."""

from collections import Counter
from collections.abc import Iterator
from types import MappingProxyType

from engine.core.command import Command
from engine.core.dice import Chance
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.core.rules import Invariants, Level, Rules
from tests.tug.cards import DECK
from tests.tug.editions import OFFERING
from tests.tug.glossary import Names
from tests.tug.state import SEATS, Tug
from tests.tug.turns import Contest, Topic


def new_game(edition: Edition, players: int, seed: str) -> Tug:
    game = Tug(edition=edition, chance=Chance(seed=seed), hands={seat: [] for seat in SEATS[:players]})
    game.deck.cards = list(DECK)
    game.stack = [Contest()]
    return game


def eager_player(game: Tug, seat: Seat) -> Command | None:
    """Plays any card that it can, and rests when it has none."""
    question = game.question_for(seat)
    if question is None:
        return None

    if question.topic is Topic.EFFORT:
        answer = {"pull" if game.view(seat).hands[seat] else "rest": 1}
    else:
        answer = next(({card: 1} for card in question.by_id if card in DECK), {})

    return Command(seat=seat, question=question.id, answer=answer)


def steady_player(game: Tug, seat: Seat) -> Command | None:
    """Always leans, for a sure pace."""
    question = game.question_for(seat)
    if question and question.topic is Topic.EFFORT:
        return Command(seat=seat, question=question.id, answer={"lean": 1})

    return eager_player(game, seat)


def lost_cards(game: Tug) -> Iterator[str]:
    piles = [game.deck.cards, game.deck.discards, *game.hands.values()]
    if Counter(card for pile in piles for card in pile) != Counter(DECK):
        yield "a card is lost, or there twice"


class TugOfWar(Rules[Tug]):
    id = "tug"
    offering = OFFERING
    state = Tug
    policies = MappingProxyType({Level.EASY: eager_player, Level.NORMAL: steady_player})

    def seat_counts(self, edition: Edition) -> list[int]:
        return [2, 4]

    def glossary(self, game: Tug | None) -> Names:
        return Names()

    def set_up(self, edition: Edition, players: int, seed: int) -> Tug:
        return new_game(edition, players, str(seed))

    def invariants(self, start: Tug) -> Invariants[Tug]:
        return lost_cards

    def usable(self, edition: Edition) -> set[str]:
        return set(DECK)


RULES = TugOfWar()
