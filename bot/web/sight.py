"""A game as one viewer sees it. Responses are built from its `view`, which has nothing that they may not see."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from bot.delivery.render_worker import Drawn
from bot.games.module import GameModule
from bot.games.tabletop import Tabletop
from bot.host.computers import STUCK
from bot.host.faults import Fault
from bot.host.host import Host
from bot.host.loader import Loaded, Sitting
from bot.panels.desk import Desk
from bot.panels.listing import ListForm
from bot.store.games import GameRecord
from bot.web.door import Viewer
from bot.web.gallery import Audience
from bot.web.markup import Markup
from engine.core.question import Refusal, Seat
from engine.core.table import Table
from engine.core.text import Text, _

NO_SEAT = _("You have no seat in this game.")


@dataclass(frozen=True)
class Sight:
    host: Host
    seat: Seat | None
    _loaded: Loaded
    _desk: Desk | None = None
    _fault: Text | None = None

    @classmethod
    async def of(cls, host: Host, viewer: Viewer, used: Desk | None = None) -> Self:
        """Even a game that is stuck on a fault can be looked at. A desk that is up to date is `used` again."""
        record = await host.loader.record(viewer.record.id)
        if used and used.sitting.record == record:
            return cls(host, used.seat, used.sitting, used)

        try:
            loaded, fault = await host.loader.load(record), None
        except Fault as failure:
            loaded, fault = await host.loader.salvage(record), failure.reason

        seat = replace(viewer, record=record).seat
        return cls(host, seat, replace(loaded, say=replace(loaded.say, language=viewer.language)), _fault=fault)

    async def after(self, step: int) -> Self:
        """As the game stood then. Before a draft has ended, its players had other seats."""
        game = self.module.rules.read((await self.host.history.snapshot(self.record.id, step)).state)
        players = {player.identity: player for player in self.record.players}
        seating = {identity: seat for seat, identity in self.module.setup.seating(game).items()}
        record = replace(self.record, players=tuple(replace(players[each], seat=seating[each]) for each in seating))

        say = replace(self.host.loader.wording(record, game), language=self.markup.say.language)
        seat = seating[self.record.seated[self.seat].identity] if self.seat else None
        return type(self)(self.host, seat, replace(self._loaded, record=record, game=game, say=say))

    @property
    def record(self) -> GameRecord:
        return self._loaded.record

    @property
    def trouble(self) -> Text | None:
        """Why the game cannot go on."""
        return self._fault or (STUCK if self.record.computers_stuck and self.record.computers else None)

    @property
    def audience(self) -> Audience:
        return self.record.id, self.record.seated[self.seat].identity if self.seat else None

    @property
    def module(self) -> GameModule[Any]:
        return self._loaded.module

    @cached_property
    def view(self) -> Table:
        return self.desk.rehearser.view if self.seat else self._loaded.game.view(None)

    @property
    def tabletop(self) -> Tabletop[Any]:
        return self.module.tabletop.at(self.view)

    @cached_property
    def markup(self) -> Markup:
        return Markup(self.record, self._loaded.say, self.host.now())

    @cached_property
    def desk(self) -> Desk:
        if self.seat is None:
            raise Refusal(NO_SEAT)

        loaded = self._loaded
        sitting = Sitting(loaded.record, loaded.game, loaded.say, loaded.snapshot, self.seat)
        return self._desk or Desk(self.host, sitting, ListForm)

    async def draw(self, drawing: Callable[[Any, Mapping[Seat, str], str], Drawn], view: Table | None = None) -> Drawn:
        """From the view, or from one with a draft played out on it."""
        return await self.host.illustrator.draw(replace(self._loaded, game=view or self.view), drawing, self.seat)
