"""What one simulated game is made of. Its seed decides everything that is not given."""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil
from random import Random

from data.ti4 import BASE_BOX, Box, Colour
from engine.core.command import advance
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.ti4.editions import BASE_EDITION, OFFERING, REVISED_DIPLOMACY, box_of
from engine.ti4.setup import Setup, new_game
from engine.ti4.state import Game

PLAYER_COUNTS = tuple(sorted(BASE_BOX.layouts))
FEATURED = min(PLAYER_COUNTS)


class Style(StrEnum):
    COMPUTER = auto()
    RANDOM = auto()


class Manner(StrEnum):
    """How computer players use the bot."""

    ONE_BY_ONE = auto()
    """Everyone who could act is asked in turn, one question at a time."""
    DRAFTS = auto()
    ORDERS = auto()


@dataclass(frozen=True)
class Match:
    seed: int
    players: int
    style: Style = Style.COMPUTER
    checks: bool = True
    redeals: int = 0
    """At one position in so many, the redeal test is made. 0 is never."""
    manner: Manner = Manner.DRAFTS
    edition: Edition | None = None
    """Left open, it is the base game with either Diplomacy."""

    @classmethod
    def of(cls, seed: int, players: int | None, style: Style | None) -> "Match":
        """What is left open rotates with the seed, so that eight games in a row cover every combination."""
        turn, place = divmod(seed, len(PLAYER_COUNTS))
        return cls(seed, players or PLAYER_COUNTS[place], style or list(Style)[turn % len(Style)])

    @property
    def box(self) -> Box:
        return box_of(self.edition or BASE_EDITION)

    def factions(self) -> list[Seat]:
        """Several seeds in a row share one shuffle and each feature three of it, so that every faction is dealt."""
        factions = sorted(self.box.factions)
        deal, place = divmod(self.seed, ceil(len(factions) / FEATURED))
        shuffled = Random(f"deal {deal}").sample(factions, len(factions))
        featured = shuffled[place * FEATURED :][:FEATURED]

        chance = Random(f"factions {self.seed}")
        others = chance.sample([name for name in shuffled if name not in featured], self.players - len(featured))
        return [Seat(name) for name in chance.sample([*featured, *others], self.players)]

    def set_up(self) -> Game:
        """The game at its first question."""
        revised = Random(f"options {self.seed}").choice([False, True])
        edition = self.edition or OFFERING.edition(options={REVISED_DIPLOMACY.id: revised})
        setup = Setup(colours=dict(zip(self.factions(), Colour, strict=False)), edition=edition)

        game = new_game(setup, f"simulation {self.seed}")
        advance(game)
        return game
