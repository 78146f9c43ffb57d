"""All that the engine offers of one game. The bot and the simulation know a game by this alone."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from types import MappingProxyType
from typing import Protocol, TypeAlias, TypeVar

from engine.core.command import Command
from engine.core.edition import Edition
from engine.core.leads import Lead
from engine.core.offering import Offering
from engine.core.playtesting import Playtesting
from engine.core.question import Seat
from engine.core.table import Table
from engine.core.text import Glossary

G = TypeVar("G", bound=Table)

Policy: TypeAlias = Callable[[G, Seat], Command | None]
"""A computer player: what it does next in a seat, if anything. It decides by the seat's view alone."""

Invariants: TypeAlias = Callable[[G], Iterable[str]]
"""Says all that is wrong with a position."""


class Level(StrEnum):
    """How well a computer player plays."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def take_suggestion(game: Table, seat: Seat) -> Command | None:
    """The simplest policy, for any game: it takes what each question suggests."""
    question = game.question_for(seat)
    return Command(seat=seat, question=question.id, answer=question.suggest()) if question else None


class Rules(Protocol[G]):
    """A game inherits from this, and its package's `game.py` holds an instance as `RULES`."""

    id: str
    offering: Offering
    """Players are offered the game once its first set is offered."""
    state: type[G]
    """It knows the game's procedures, formats and dice."""
    policies: Mapping[Level, Policy[G]] = MappingProxyType({Level.EASY: take_suggestion})
    """Every game has an easy one."""
    playtesting: Playtesting[G] = Playtesting()

    @abstractmethod
    def seat_counts(self, edition: Edition) -> Sequence[int]:
        """In rising order."""

    def read(self, saved: str | bytes) -> G:
        """No rule is run, so the game asks nothing. Raises a `ValueError` if it is no saved game."""
        return self.state.model_validate_json(saved)

    def load(self, saved: str | bytes) -> G:
        game = self.read(saved)
        game.run()
        return game

    @abstractmethod
    def glossary(self, game: G | None) -> Glossary: ...

    def lead(self, view: G, seat: Seat) -> Lead | None:
        """What a seat's visit leads on to. If the seat has an open question, this is put before it."""
        return None

    @abstractmethod
    def set_up(self, edition: Edition, players: int, seed: int) -> G:
        """A game without a lobby, not run yet. The seed decides all that players would choose."""

    @abstractmethod
    def invariants(self, start: G) -> Invariants[G]:
        """What has to hold after every answer, in a game that began like this."""

    @abstractmethod
    def usable(self, edition: Edition) -> set[str]:
        """The cards and abilities whose use a simulation counts, by their ids in `Moment.took_effect`."""
