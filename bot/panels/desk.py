"""A player's panel for one request: it loads and stores their drafts, submits them, and says what to show."""

from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Self

from cachetools import LRUCache

from bot.delivery.panel_pictures import Commission
from bot.host.host import Host
from bot.host.loader import Sitting
from bot.host.undo import undo_own_step
from bot.panels.catching_up import news_for, receipt, told_since
from bot.panels.form import Form
from bot.panels.panel import Panel
from bot.panels.pictures import commission_for
from bot.panels.rehearsal import Rehearser, damage_to, mended
from bot.panels.screen import Screen
from bot.panels.sketch import Sketch, Slot
from bot.panels.voice import Voice
from bot.store import drafts, timers
from bot.store.games import GameRecord
from engine.core.command import ORDERS, Command
from engine.core.draft import Draft
from engine.core.leads import Lead
from engine.core.procedure import Interruption
from engine.core.question import Question, Seat
from engine.core.table import Table
from engine.core.text import Text, _

_screens: LRUCache[Hashable, Screen] = LRUCache(64)
"""By all that they depend on. A click begins with the screen that it was made on, which rehearses a whole draft."""


@dataclass(frozen=True)
class Address:
    """Whose panel it is."""

    game_id: int
    seat: Seat
    slot: Slot


@dataclass(frozen=True)
class Shown:
    """A panel for a front end to show, with a few words above it."""

    screen: Screen
    address: Address
    notice: str = ""
    after_computers: Callable[[], Awaitable["Shown | None"]] | None = None
    """Waits for the computer players, and gives what is to be shown instead if they have changed anything."""
    picture: Callable[[], Commission | None] | None = None
    """To be called once the words are out."""


@dataclass
class Desk:
    host: Host
    sitting: Sitting
    form: type[Form[Any]] | None = None
    """The one for every question, if a front end has no need of Discord's."""

    @classmethod
    async def of(cls, host: Host, record: GameRecord, user_id: int, language: str) -> Self:
        """A desk to read from. Whatever changes a draft is done `at` one."""
        sitting = await host.loader.sitting(record.channel_id, user_id, record.id)
        return cls(host, replace(sitting, say=replace(sitting.say, language=language)))

    @classmethod
    @asynccontextmanager
    async def at(cls, host: Host, record: GameRecord, user_id: int, language: str) -> AsyncIterator[Self]:
        """Holds the player's drafts meanwhile, against a double click."""
        async with host.drafts.lock(record.id, user_id):
            yield await cls.of(host, record, user_id, language)

    @property
    def game(self) -> Table:
        return self.sitting.game

    @property
    def seat(self) -> Seat:
        return self.sitting.seat

    @property
    def game_id(self) -> int:
        return self.sitting.record.id

    @cached_property
    def rehearser(self) -> Rehearser:
        return Rehearser(self.game, self.seat, (self.sitting.snapshot.state, self.sitting.module))

    async def draft(self) -> Draft[Any] | None:
        sketch = await self.sketch()
        return self.rehearser.rehearse(sketch).draft if sketch else None

    async def sketch(self) -> Sketch | None:
        """As much as is still legal of the draft for the open question, or else of the plan or order in the making."""
        sketch = await self._current()
        return mended(self.rehearser, sketch)[0] if sketch else None

    async def draft_in(self, slot: Slot) -> Draft[Any] | None:
        """The one that the slot's screen shows, without its unfinished answer."""
        sketch = self._panel.current(await self._stored(slot))
        return mended(self.rehearser, sketch)[1].draft if sketch else None

    async def damage(self) -> Text | None:
        """What that leaves out, and why."""
        sketch = await self._current()
        return damage_to(self.rehearser, sketch) if sketch else None

    async def screen(self, slot: Slot) -> Screen:
        sketch = await self._stored(slot)
        reader = self.seat, self.sitting.say.language, self.form
        facts = self.rehearser.position, reader, sketch and sketch.model_dump_json()
        if facts not in _screens:
            await self._panel.reckon_odds(sketch)
            _screens[facts] = self._panel.screen(sketch)

        return _screens[facts]

    async def open(self, slot: Slot = Slot.TURN, notice: Text | str | None = None) -> Shown:
        """The stored draft."""
        words = self.sitting.say(notice) if isinstance(notice, Text) else notice or ""
        sketch = self._panel.current(await self._stored(slot))
        picture = partial(commission_for, self.host.illustrator, self.sitting, self.rehearser, sketch)
        return Shown(await self.screen(slot), Address(self.game_id, self.seat, slot), words, picture=picture)

    async def sit_down(self) -> Shown:
        """The panel under what has happened since the player last acted. An offer to them comes before any lead."""
        if self.game.find(Interruption):
            await self.host.database.commit(timers.call_again(self.game_id, self.seat))

        news = await news_for(self.host, self.sitting)
        has_offer = self.seat in self.game.open_offers().values()
        return await (self.open(notice=news) if has_offer else self.lead_on(news))

    async def lead_on(self, notice: str = "") -> Shown:
        """The order that the visit leads on to, or else the panel as it stands. No draft in the making is displaced."""
        lead, begun = self._lead(), await self._current()
        if lead is None or (begun and begun.opening != ORDERS and (begun.answers or begun.picks)):
            return await self.open(notice=notice)

        stored = await self._stored(Slot.ORDERS)
        if stored and stored.answers[:1] == lead.path:
            return await self.open(Slot.ORDERS, notice)

        if stored and stored.answers[1:] and not damage_to(self.rehearser, stored):
            return await self.open(notice=notice)

        return await self.keep(Sketch(opening=ORDERS, answers=lead.path), notice)

    async def catch_up(self, slot: Slot) -> Shown:
        """Answer a click on a panel that no longer shows the game as it is."""
        refused = self.sitting.say(
            _("That panel was out of date, so the click changed nothing. This is how it stands.")
        )
        return await self.open(slot, f"{refused}\n{await news_for(self.host, self.sitting)}".strip())

    async def keep(self, sketch: Sketch, notice: Text | str | None = None) -> Shown:
        """Store a draft."""
        await self.host.drafts.save(self.game_id, self.seat, Slot.of(sketch.opening), sketch)
        self.host.changes.announce(self.game_id)
        return await self.open(Slot.of(sketch.opening), notice)

    async def submit(self, command: Command, shown: Slot = Slot.TURN) -> Shown:
        """Go straight on to the seat's next question, or back to its orders if it was there and has only given one."""
        asked, seen = self.game.question_for(self.seat), self.sitting.record.step
        led_to = await self._lead_taken() if shown is Slot.ORDERS else None
        used_up = [drafts.discard(self.game_id, self.seat, shown)] if shown is Slot.of(command.question) else []
        played = await self.host.submit(self.sitting, command, *used_up)
        await self._reload()

        notice = receipt(self.sitting, played.entries)
        was_led = led_to is not None and led_to != self._lead()
        if shown is Slot.ORDERS and not was_led and _id_of(asked) == _id_of(played.game.question_for(self.seat)):
            return await self.open(Slot.ORDERS, notice)

        following = partial(self._follow_computers, seen) if self.sitting.record.computers_due else None
        return replace(await self.lead_on(notice), after_computers=following)

    async def undo(self) -> Shown:
        told = await undo_own_step(self.host, self.sitting)
        await self._reload()
        lines = [_("Your last step is taken back."), *(entry.text for entry in told)]
        return await self.open(notice="\n".join(map(self.sitting.say, lines)))

    def _lead(self) -> Lead | None:
        """Leads spare the others a wait, and at one screen nobody has to wait."""
        if self.host.has_one_screen:
            return None

        return self.sitting.module.rules.lead(self.rehearser.view, self.seat)

    async def _lead_taken(self) -> Lead | None:
        lead, stored = self._lead(), await self._stored(Slot.ORDERS)
        return lead if lead and stored and stored.answers[:1] == lead.path else None

    async def _reload(self) -> None:
        record = self.sitting.record
        user_id = record.seated[self.seat].user_id
        assert user_id is not None
        fresh = await self.of(self.host, record, user_id, self.sitting.say.language)
        self.sitting, self.rehearser = fresh.sitting, fresh.rehearser

    async def _follow_computers(self, seen: int) -> Shown | None:
        """They may have answered at once, and upset part of what was confirmed."""
        step = self.sitting.record.step
        await self.host.computers_finished(self.game_id)
        await self._reload()
        if self.sitting.record.step == step:
            return None

        return await self.lead_on(receipt(self.sitting, await told_since(self.host, self.sitting, seen)))

    @property
    def _panel(self) -> Panel:
        say = self.sitting.say
        assert say.glossary
        voice = Voice(say.glossary, say.language)
        return Panel(self.rehearser, voice, self.sitting.module.presenter, self._lead, self.form)

    async def _current(self) -> Sketch | None:
        slot = Slot.TURN if self.game.question_for(self.seat) else Slot.ORDERS
        return self._panel.current(await self._stored(slot))

    async def _stored(self, slot: Slot) -> Sketch | None:
        stored = await self.host.drafts.load(self.game_id, self.seat, slot, Sketch)
        return stored or (None if slot is Slot.TURN else Sketch(opening=slot))


def _id_of(question: Question[Any] | None) -> str | None:
    return question.id if question else None
