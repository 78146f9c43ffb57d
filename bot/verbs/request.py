"""Who uses a verb and in which game, and what they get back."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeAlias

from bot.games.tabletop import Section
from bot.host.host import Host
from bot.host.loader import NO_GAME, Loaded
from bot.host.lobby import Caller
from bot.lookup.subject import Found
from bot.panels.desk import Desk, Shown
from bot.store.games import GameRecord
from bot.verbs.verb import Value
from engine.core.question import Refusal, Seat
from engine.core.text import Text, Wording
from render.picture import Picture


@dataclass(frozen=True)
class Told:
    """A private answer."""

    words: str
    pictures: Sequence[Picture] = ()

    @classmethod
    def lines(cls, say: Wording, *lines: Text) -> Self:
        return cls("\n".join(map(say, lines)))


@dataclass(frozen=True)
class Browsed(Told):
    """The web table shows these cards in place of the words."""

    sections: Sequence[Section] = ()


Reply: TypeAlias = Told | Shown | Found
"""Words, a panel, or an entry of the rules or cards."""


@dataclass(frozen=True)
class Request:
    host: Host
    game: GameRecord | None
    """The one that is played where the request was made."""
    caller: Caller
    language: str
    values: Mapping[str, Value] = field(default_factory=dict)
    """The fields that are filled in, by their names."""

    @property
    def record(self) -> GameRecord:
        if self.game is None:
            raise Refusal(NO_GAME)

        return self.game

    @property
    def seat(self) -> Seat | None:
        player = self.game.player(self.caller.id) if self.game else None
        return player.seat if player else None

    @property
    def say(self) -> Wording:
        """It knows the game's names, but not its position."""
        return replace(self.host.loader.wording(self.game), language=self.language)

    async def load(self) -> Loaded:
        """The game, and a wording in the caller's language."""
        return self._for_the_caller(await self.host.loader.load(self.record))

    async def salvage(self) -> Loaded:
        """The same for a game that may be stuck on a fault, as it is by now."""
        return self._for_the_caller(await self.host.loader.salvage(await self.host.loader.record(self.record.id)))

    async def desk(self) -> Desk:
        return await Desk.of(self.host, self.record, self.caller.id, self.language)

    def at_the_desk(self) -> AbstractAsyncContextManager[Desk]:
        """For whatever changes a draft."""
        return Desk.at(self.host, self.record, self.caller.id, self.language)

    async def picture(
        self,
        loaded: Loaded,
        words: Text,
        drawing: Callable[[Any, Mapping[Seat, str], str], Picture],
        seen_by: Seat | None = None,
    ) -> Told:
        """Drawn from the public view, or from a seat's."""
        return Told(loaded.say(words), [await self.host.illustrator.draw(loaded, drawing, seen_by)])

    def _for_the_caller(self, loaded: Loaded) -> Loaded:
        return replace(loaded, say=replace(loaded.say, language=self.language))
