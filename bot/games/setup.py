"""What is chosen in a game's lobby, and the table that comes of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic

from bot.store.database import Database
from bot.store.games import GameRecord, Player
from engine.core.edition import Edition
from engine.core.question import Refusal, Seat
from engine.core.rules import G
from engine.core.text import Text, _
from render.picture import Picture


class Setup(ABC, Generic[G]):
    """`options` are a lobby's choices as they are stored. Unless a game has more to choose, they are its edition."""

    advice: Sequence[Text] = ()
    """For whoever has opened a lobby."""
    ways: Mapping[str, Text] = MappingProxyType({})
    """If the table can be laid in several ways: the lobby's verb for each, by its path. The usual one is first."""
    first_faction: Seat | None = None
    """The one for a newcomer."""

    def options(self, edition: Edition, seats: int, so_far: str | None = None) -> str:
        """For a new lobby, or for one that changes its edition. It is called off the event loop."""
        return edition.model_dump_json()

    def edition(self, options: str) -> Edition:
        """Raises a `ValueError` if they are not this game's."""
        return Edition.model_validate_json(options)

    @abstractmethod
    def describe(self, options: str) -> Text:
        """The game and all that has been chosen, in a line."""

    def factions(self, edition: Edition) -> Sequence[Seat]:
        """The seats that a player can wish for, if they differ."""
        return ()

    def check_wishes(self, edition: Edition, factions: Sequence[Seat]) -> None:
        """Raises a `Refusal` if these cannot all be in one game."""
        return

    def colours(self, edition: Edition) -> Mapping[str, str]:
        """The colours that a player can wish for, if there are any, each with an emoji."""
        return {}

    def preview(self, options: str, language: str) -> list[Picture]:
        """What a lobby is shown of its choices. It is drawn where a presenter's pictures are."""
        return []

    def buttons(self, options: str) -> Mapping[str, Text]:
        """Further buttons of the lobby, by the word in their ids: `lobby:WORD:GAME`."""
        return {}

    def pressed(self, word: str, options: str, seats: int) -> str:
        """The options after one of those buttons. It is called off the event loop."""
        raise Refusal(_("That is no longer on offer, so nothing has changed."))

    async def supplied(self, database: Database, record: GameRecord) -> "Setup[G]":
        """The one that begins a lobby's game, with what is kept beside its options, such as the players' decks."""
        return self

    @abstractmethod
    def begin(self, options: str, players: Sequence[Player], seed: str) -> tuple[G, list[Player]]:
        """A new game, and its players in seating order, each with a seat and whatever else was left to chance."""

    def sequel(self, game: G) -> G | None:
        """The game itself, once a table that only prepares it, such as a draft, has come to its end."""
        return None

    @abstractmethod
    def seating(self, game: G) -> Mapping[Seat, str]:
        """The seats in order, each with its player's `identity`. A sequel may have other seats."""
