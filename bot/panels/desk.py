"""A player's panel within one interaction: it loads and stores their drafts, and submits what they confirm."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, Self

from bot.discord.replies import Interaction, sitting_of
from bot.host.host import Host
from bot.host.loader import Sitting
from bot.host.undo import undo_own_step
from bot.language.markup import clipped, worded
from bot.panels.catching_up import news_for, told_since
from bot.panels.message import Address, Slot, embed_of, view_of
from bot.panels.panel import Panel
from bot.panels.rehearsal import Stage, damage_to, mended
from bot.panels.screen import Screen
from bot.panels.sketch import Sketch
from bot.panels.voice import Voice
from bot.store import drafts
from engine.core.command import Command
from engine.core.draft import Draft
from engine.core.question import Answer, Question, Seat
from engine.core.table import Entry, Table
from engine.core.text import Text, _

SCREENS_REMEMBERED = 64


@dataclass(frozen=True)
class _Sight:
    facts: Hashable
    """All that the screen depends on."""
    work_out: Callable[[], Screen] = field(compare=False)


@lru_cache(SCREENS_REMEMBERED)
def _screen_for(sight: _Sight) -> Screen:
    """A click begins by working out the screen that it was made on, which rehearses the whole draft."""
    return sight.work_out()


@dataclass
class Desk:
    """To be used within `answering`."""

    interaction: Interaction
    sitting: Sitting

    @classmethod
    async def of(cls, interaction: Interaction, game_id: int | None = None) -> Self:
        return cls(interaction, await sitting_of(interaction, game_id))

    @property
    def host(self) -> Host:
        return self.interaction.client.host

    @property
    def game(self) -> Table:
        return self.sitting.game

    @property
    def seat(self) -> Seat:
        return self.sitting.seat

    @property
    def game_id(self) -> int:
        return self.sitting.record.id

    @property
    def stage(self) -> Stage:
        return Stage(self.game, self.seat, (self.sitting.snapshot.state, self.host.ruleset))

    async def reload(self) -> None:
        self.sitting = await sitting_of(self.interaction, self.game_id)

    async def draft(self) -> Draft[Any] | None:
        sketch = await self.sketch()
        return self.stage.rehearse(sketch).draft if sketch else None

    async def sketch(self) -> Sketch | None:
        """As much as is still legal of the draft for the open question, or else of the plan or order in the making."""
        sketch = await self._current()
        return mended(self.stage, sketch)[0] if sketch else None

    async def damage(self) -> Text | None:
        """What that leaves out, and why."""
        sketch = await self._current()
        return damage_to(self.stage, sketch) if sketch else None

    async def screen(self, slot: Slot) -> Screen:
        sketch = await self._stored(slot)
        facts = self.stage, sketch and sketch.model_dump_json(), self.sitting.say.language
        return _screen_for(_Sight(facts, partial(self._panel.screen, sketch)))

    async def open(self, slot: Slot = Slot.TURN, notice: Text | str | None = None) -> None:
        """Show the stored draft, with a few words above it."""
        screen = await self.screen(slot)
        view = view_of(screen, Address(self.game_id, self.seat, slot))
        await self.interaction.edit_original_response(
            content=clipped(notice if isinstance(notice, str) else self.sitting.say(notice)) if notice else None,
            embed=embed_of(screen),
            view=view,
        )
        # A view and its controls hold each other, and would otherwise wait for a search for garbage.
        view.clear_items()

    async def sit_down(self) -> None:
        """Show the panel under what has happened since the player last acted."""
        await self.open(notice=await news_for(self.host, self.sitting))

    async def catch_up(self, slot: Slot) -> None:
        """Answer a click on a panel that no longer shows the game as it is."""
        refused = self.sitting.say(
            _("That panel was out of date, so the click changed nothing. This is how it stands.")
        )
        await self.open(slot, f"{refused}\n{await news_for(self.host, self.sitting)}".strip())

    async def keep(self, sketch: Sketch, notice: Text | str | None = None) -> None:
        """Store a draft and show it."""
        await self.host.drafts.save(self.game_id, self.seat, Slot.of(sketch.opening), sketch)
        await self.open(Slot.of(sketch.opening), notice)

    async def show(self, draft: Draft[Any], picks: Answer | None = None, notice: Text | str | None = None) -> None:
        await self.keep(Sketch(opening=draft.opening, answers=draft.answers, picks=picks or {}), notice)

    async def submit(self, command: Command, shown: Slot = Slot.TURN) -> None:
        """Go straight on to the seat's next question, or back to its orders if it was there and has only given one."""
        asked, seen = self.game.question_for(self.seat), self.sitting.record.step
        used_up = [drafts.discard(self.game_id, self.seat, shown)] if shown is Slot.of(command.question) else []
        played = await self.host.submit(self.sitting, command, *used_up)
        await self.reload()

        told = [entry for entry in played.entries if entry.audience]
        notice = self._receipt(told)
        if shown is Slot.ORDERS and _id_of(asked) == _id_of(played.game.question_for(self.seat)):
            await self.open(Slot.ORDERS, notice)
            return

        await self.open(notice=notice)
        if self.sitting.record.computers_due:
            await self._follow_computers(seen)

    async def undo(self) -> None:
        told = await undo_own_step(self.host, self.sitting)
        await self.reload()
        lines = [_("Your last step is taken back."), *(entry.text for entry in told)]
        await self.open(notice="\n".join(map(self.sitting.say, lines)))

    async def _follow_computers(self, seen: int) -> None:
        """They may have answered at once, and upset part of what was confirmed."""
        step = self.sitting.record.step
        await self.host.computers_finished(self.game_id)
        await self.reload()
        if self.sitting.record.step != step:
            await self.open(notice=self._receipt(await told_since(self.host, self.sitting, seen)))

    def _receipt(self, told: list[Entry]) -> str:
        """Setbacks come first, where a long reply does not cut them off."""
        setbacks, others = [e for e in told if e.is_setback], [e for e in told if not e.is_setback]
        heading = _("Your answer is in, but not everything goes as you confirmed.") if setbacks else _("✓ Confirmed.")
        return "\n".join([self.sitting.say(heading), *(worded(entry, self.sitting.say) for entry in setbacks + others)])

    @property
    def _panel(self) -> Panel:
        say = self.sitting.say
        assert say.glossary
        return Panel(self.stage, Voice(say.glossary, say.language), self.host.ruleset)

    async def _current(self) -> Sketch | None:
        slot = Slot.TURN if self.game.question_for(self.seat) else Slot.ORDERS
        return self._panel.current(await self._stored(slot))

    async def _stored(self, slot: Slot) -> Sketch | None:
        stored = await self.host.drafts.load(self.game_id, self.seat, slot, Sketch)
        return stored or (None if slot is Slot.TURN else Sketch(opening=slot))


def _id_of(question: Question[Any] | None) -> str | None:
    return question.id if question else None
