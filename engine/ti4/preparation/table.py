"""The table while a galaxy is built or drafted."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import ClassVar

from pydantic import Field

from data.ti4 import Colour, PlanetId, Rule
from engine.core.command import Command
from engine.core.edition import Edition
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat
from engine.core.table import Dialogue
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.editions import BASE_EDITION
from engine.ti4.maps import Galaxy
from engine.ti4.setup import Setup, new_game, planet_cards
from engine.ti4.state import Game, PlanetCard, Player, System


class Preparation(Game):
    """A game with a board in the making and no `players` yet. Once nothing more is asked, its `sequel` is played."""

    turn_rule: ClassVar[str] = Rule.SETUP
    title: ClassVar[Text]

    colours: Public[dict[Seat, Colour]]
    """Those at the table."""
    players: Public[dict[Seat, Player]] = Field(default_factory=dict)
    systems: Public[dict[Position, System]] = Field(default_factory=dict)
    planets: Public[dict[PlanetId, PlanetCard]] = Field(default_factory=dict)

    @property
    @abstractmethod
    def galaxy(self) -> Galaxy:
        """As much of it as is settled."""

    @abstractmethod
    def agreed(self) -> tuple[dict[Seat, Colour], Seat]:
        """The factions in the order of the homes, and the speaker."""

    @abstractmethod
    def standing(self, seat: Seat) -> Text:
        """How far a seat has come, by public facts."""

    def hand(self, seat: Seat) -> list[Text]:
        """What a seat holds in secret."""
        return []

    def suggested(self, seat: Seat) -> Command | None:
        """What a computer player does."""
        question = self.question_for(seat)
        return Command(seat=seat, question=question.id, answer=question.suggest()) if question else None

    def sequel(self) -> Game:
        colours, speaker = self.agreed()
        setup = Setup(colours=colours, edition=self.edition, galaxy=self.galaxy, speaker=speaker)
        chance = self.reveal()
        game = new_game(setup, chance.seed)
        game.reveal().seen = list(chance.seen)

        # No question of the game may take an id that a panel still holds from here.
        game.asked = dict(self.asked)
        return game

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure:
        return TooEarly(player=seat, asked_for=kind is not Dialogue.BRIEFING)


class TooEarly(Procedure):
    player: Seat
    asked_for: bool

    @step
    def decline(self, game: Preparation) -> Next:
        if self.asked_for:
            prompt = _("That has to wait until the game has begun")
            self.ask(
                Choose(seat=self.player, topic=CoreTopic.ASIDE, prompt=prompt, rule=Rule.SETUP, options=[], secret=True)
            )

        return None


def bare_board(galaxy: Galaxy, edition: Edition = BASE_EDITION) -> Game:
    """A galaxy with nobody at the table, to be looked at."""
    board = Game(edition=edition, chance=None, players={}, speaker=Seat(""), systems={}, planets={})
    lay(board, galaxy)
    return board


def lay(game: Game, galaxy: Galaxy) -> None:
    game.systems = {
        position: System(number=number, flipped=position in galaxy.flipped)
        for position, number in sorted(galaxy.tiles.items())
    }
    game.planets = planet_cards(game.systems)
    game.hyperlanes = dict(galaxy.hyperlanes)


def snake(seats: Sequence[Seat]) -> Iterator[Seat]:
    """There and back again without end, so that the first and the last take two turns in a row."""
    return cycle([*seats, *reversed(seats)])
