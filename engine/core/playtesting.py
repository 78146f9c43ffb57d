"""What a simulation may know of a game beyond its rules, so as to play it as people do and to report on it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from engine.core.command import ORDERS, Command
from engine.core.draft import Draft
from engine.core.immutable import immutable
from engine.core.leads import Lead
from engine.core.question import Answer, Question, Seat
from engine.core.table import Entry, Table
from engine.core.variants import GameOption

G = TypeVar("G", bound=Table)

ACTS_ASIDE = 0.05


@immutable
class Progress:
    rounds: int
    turns: int


@dataclass(frozen=True)
class Whim:
    """A random player's wish to do something unasked."""

    seat: Seat
    deed: str = ""
    """How its id begins."""


class Playtesting(Generic[G]):
    """As it stands, it serves any game. A game overrides what it can say better."""

    varied: Sequence[GameOption[Any]] = ()
    """The options that a game's seed decides, unless they are given."""
    private_topics: Collection[str] = ()
    """Asked of a seat because of a hidden card, within a sealed step that it takes part in anyway."""

    def seats(self, game: G) -> Sequence[Seat]:
        """Those still in the game."""
        return list(game.asked)

    def progress(self, game: G) -> Progress | None:
        """Without it, each `Table.begin` counts as a turn."""
        return None

    def used_in_set_up(self, game: G) -> Iterable[str]:
        return ()

    def plays_a_card(self, entry: Entry) -> bool:
        return False

    def is_a_look(self, entry: Entry) -> bool:
        """Whether a line of the log lets a player see hidden cards that stay where they are, as the rules intend."""
        return False

    def follows(self, entry: Entry) -> bool:
        """Whether a line of the log says that somebody takes a secondary action."""
        return False

    def cause_of_wait(self, question: Question[Any]) -> str:
        return str(question.topic)

    def whim(self, game: G, lots: Random) -> Whim | None:
        return Whim(lots.choice(self.seats(game))) if lots.random() < ACTS_ASIDE else None

    def answer(self, view: G, question: Question[Any]) -> Answer:
        """A sensible one, to that question alone."""
        return question.suggest()

    def called_on(self, game: G) -> Iterable[Seat]:
        """Those who have something to settle although the game does not wait for them."""
        return ()

    def deed(self, game: G, seat: Seat) -> Command | None:
        """What a computer player does unasked."""
        return None

    def is_on_turn(self, game: G, seat: Seat) -> bool:
        return False

    def draft(self, game: G, seat: Seat, *, with_orders: bool) -> Command | None:
        """All that a computer player can answer in one visit. Without it, they answer one question at a time."""
        return None

    def follow_lead(self, view: G, seat: Seat, lead: Lead) -> Command | None:
        """The order that a computer player gives when the panel leads on to it. None if there is nothing in it."""
        draft = Draft.on(view, seat, ORDERS, lead.path)
        while draft.question:
            draft.add(self.answer(draft.view, draft.question))

        return draft.command() if draft.steps else None

    def parting_orders(self, game: G, seat: Seat, *, after_turn: bool) -> Iterable[Command]:
        """What a computer player who gives orders leaves behind."""
        return ()
