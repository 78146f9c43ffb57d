"""The table while a galaxy is built or drafted."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from data.ti4 import Box, Colour, Rule
from engine.core.edition import Edition
from engine.core.formats import Formats
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat
from engine.core.registry import Registry
from engine.core.table import Dialogue, Table
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.editions import BASE_EDITION, box_of, playable
from engine.ti4.maps import Galaxy
from engine.ti4.setup import Setup, new_game, planet_cards
from engine.ti4.state import Game, System


class Preparation(Table):
    """Seats, and a galaxy in the making. Once nothing more is asked, its `sequel` is played."""

    turn_rule: ClassVar[str] = Rule.SETUP
    registry: ClassVar[Registry] = Game.registry
    formats: ClassVar[Formats] = Game.formats
    public_types: ClassVar[tuple[object, ...]] = Game.public_types
    title: ClassVar[Text]

    edition: Public[Annotated[Edition, AfterValidator(playable)]] = Field(frozen=True)
    colours: Public[dict[Seat, Colour]]
    """Those at the table."""

    @property
    def box(self) -> Box:
        return box_of(self.edition)

    @property
    def board(self) -> Game:
        """For whatever draws or names the systems and planets."""
        return bare_board(self.galaxy, self.edition)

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
    systems = {position: System(number=number) for position, number in sorted(galaxy.tiles.items())}
    for position in galaxy.flipped:
        systems[position].flipped = True

    return Game(
        edition=edition,
        chance=None,
        players={},
        speaker=Seat(""),
        systems=systems,
        planets=planet_cards(systems),
        hyperlanes=dict(galaxy.hyperlanes),
    )


def snake(seats: Sequence[Seat]) -> Iterator[Seat]:
    """There and back again without end, so that the first and the last take two turns in a row."""
    return cycle([*seats, *reversed(seats)])
