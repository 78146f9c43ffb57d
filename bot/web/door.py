"""Who is asking. Everything else in this package knows a request only by its viewer."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass

from aiohttp import web

from bot.host.lobby import Caller
from bot.store.games import GameRecord
from bot.verbs.verb import Verb
from bot.web.gallery import Audience
from bot.web.schema import Settings
from engine.core.question import Seat

ONLOOKER = Caller(-1, "")
"""No user has this id. A game whose host has had themselves forgotten has the host 0."""


@dataclass(frozen=True)
class Viewer:
    record: GameRecord
    """As it is at this request."""
    caller: Caller
    language: str
    key: Hashable
    """Requests with the same one share their limits."""

    @property
    def seat(self) -> Seat | None:
        player = self.record.player(self.caller.id)
        return player.seat if player else None

    @property
    def audience(self) -> Audience:
        player = self.record.player(self.caller.id)
        return self.record.id, player.identity if player else None


class Door(ABC):
    """The page of a viewer is at `table/<table>/`. What that word means is the door's affair."""

    verbs: Sequence[Verb] = ()
    """Commands of its own."""
    confirmations: Sequence[Verb] = ()
    """What their buttons carry out. These are not typed."""

    @property
    @abstractmethod
    def origins(self) -> Collection[str]:
        """Such as `https://mecatol.example`. A request for any other, or from any other, is refused."""

    @abstractmethod
    async def viewer(self, request: web.Request) -> Viewer:
        """It is asked again whenever a waiting page is to be told of a change. Raises `HTTPNotFound` for a stranger."""

    def routes(self) -> list[web.RouteDef]:
        """Its own, such as a way in."""
        return []

    async def settings(self, viewer: Viewer) -> Settings:
        return Settings()

    def other_seats(self, viewer: Viewer) -> Mapping[Seat, str]:
        """Those that the same screen may take, each with its `<table>`."""
        return {}
