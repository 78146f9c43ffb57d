"""What one simulated game is made of. Its seed decides everything that is not given."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import Random
from typing import Any

from data.sets import SetId
from engine.core.command import advance
from engine.core.edition import Edition
from engine.core.offering import Chosen
from engine.core.question import Refusal
from engine.core.rules import Rules
from engine.games import DEFAULT_GAME, rules_of


class Style(StrEnum):
    COMPUTER = auto()
    RANDOM = auto()


class Manner(StrEnum):
    """How computer players use the bot."""

    ONE_BY_ONE = auto()
    """Everyone who could act is asked in turn, one question at a time."""
    NO_DRAFTS = auto()
    """They answer each question when the game has come to it, as a computer seat of the bot does."""
    DRAFTS = auto()
    ORDERS = auto()


@dataclass(frozen=True)
class Selection:
    """The sets and the options that are asked for. Those that players are not offered yet can be among them."""

    sets: Sequence[SetId] = ()
    options: Chosen = field(default_factory=dict)
    by_lot: bool = False
    """Whether the seed decides all other options, and not only those that the game likes to see varied."""

    def edition(self, rules: Rules[Any], players: int | None, seed: int) -> Edition:
        """Refuses what does not go together."""
        offering = rules.offering.including_unfinished()
        plain = [option for option in offering.offered_options if option not in rules.playtesting.varied]
        defaults = {} if self.by_lot else {option.id: option.default for option in plain}
        return offering.by_lot(Random(f"options {seed}"), self.sets, {**defaults, **self.options}, players)

    def seat_counts(self, rules: Rules[Any]) -> list[int]:
        """Refuses a selection that no number of players can play."""
        offering = rules.offering.including_unfinished()
        edition = offering.edition(self.sets, self.options)
        objections = {count: list(offering.objections(edition, count)) for count in rules.seat_counts(edition)}
        if all(objections.values()):
            raise Refusal(objections[max(objections)][0])

        return [count for count, found in objections.items() if not found]


@dataclass(frozen=True)
class Match:
    seed: int
    players: int
    style: Style = Style.COMPUTER
    checks: bool = True
    redeals: int = 0
    """At one position in so many, the redeal test is made. 0 is never."""
    manner: Manner = Manner.DRAFTS
    people: bool = False
    """Whether the computer players come only when they are pinged, and take their time."""
    game: str = DEFAULT_GAME
    edition: Edition | None = None
    """Left open, it is that of an empty `Selection`."""

    @classmethod
    def of(cls, seed: int, counts: Sequence[int], styles: Sequence[Style]) -> "Match":
        """The number of players and the style rotate with the seed, so that games in a row cover every combination."""
        turn, place = divmod(seed, len(counts))
        return cls(seed, counts[place], styles[turn % len(styles)])

    @property
    def rules(self) -> Rules[Any]:
        return rules_of(self.game)

    @property
    def played_edition(self) -> Edition:
        return self.edition or Selection().edition(self.rules, self.players, self.seed)

    @property
    def is_unwatched(self) -> bool:
        """Whether nothing but the course of the game matters: it is never saved, rehearsed or searched for leaks."""
        return self.manner is Manner.NO_DRAFTS and self.style is Style.COMPUTER and not (self.checks or self.redeals)

    def set_up(self) -> Any:
        """The game at its first question."""
        game = self.rules.set_up(self.played_edition, self.players, self.seed)
        advance(game)
        return game
