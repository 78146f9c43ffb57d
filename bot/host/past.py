"""An admin's undo: back to any earlier point of a game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NewType, Self

from bot.host.host import Change, Host
from bot.host.lobby import Caller, require_admin
from bot.host.markup import plain
from bot.host.premises import outdated
from bot.host.undo import line_of_play, position_after
from bot.store.games import GameRecord
from bot.store.history import Kind, Step
from engine.core.command import advance, take_back
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import Text, _, _n

Point = NewType("Point", int)
"""A step, counted among those that the table was told of. A step's own number would give away the others."""


class Past:
    """What an admin may know of a game's history. Admins play too, so sealed answers and orders are no part of it."""

    def __init__(self, host: Host, record: GameRecord, steps: Mapping[int, Step]) -> None:
        self._host = host
        self._record = record
        self._steps = steps
        self._public = [step for step in steps.values() if step.public]
        self._points = {step.number: Point(point) for point, step in enumerate(self._public)}

    @classmethod
    async def of(cls, host: Host, record: GameRecord, caller: Caller) -> Self:
        require_admin(record, caller)
        if not record.step:
            raise Refusal(_("This game has not started yet."))

        return cls(host, record, await host.history.steps(record.id))

    @property
    def present(self) -> Point:
        return Point(len(self._public) - 1)

    def step_at(self, point: Point) -> Step:
        if not 0 <= point <= self.present:
            raise Refusal(_("This game has no such step."))

        return self._public[point]

    def steps_back(self, count: int) -> Point:
        line = self._line(self.present)
        most = len(line) - 1
        if not 0 < count <= most:
            raise Refusal(_n("There is {count} step to undo.", "There are {count} steps to undo.", most))

        return self._points[line[count]]

    def before_last_undo(self) -> Point | None:
        undos = [point for point, step in enumerate(self._public) if step.kind is Kind.ADMIN_UNDO]
        return Point(undos[-1] - 1) if undos else None

    async def turn_starts(self) -> dict[Point, Text]:
        """The starts of turns and phases, newest first, each with its heading."""
        numbers = [number for number in self._line(self.present) if self._steps[number].milestone]
        logs = await self._host.history.entries(self._record.id, numbers)

        starts = {}
        for number in numbers:
            headings = [entry.text for entry in logs[number] if entry.heading and entry.audience is None]
            starts[self._points[number]] = headings[-1] if headings else _("Start of the game")

        return starts

    async def difference(self, target: Point) -> tuple[list[Entry], list[Entry]]:
        """What the table was told of that would be undone, and what would be back again."""
        now, then = set(self._line(self.present)), set(self._line(target))
        return await self._told(now - then), await self._told(then - now)

    async def require_still_at(self, previewed_at: Point, command: str) -> None:
        if self.present != previewed_at:
            since = await self._told({self.step_at(Point(min(previewed_at + 1, self.present))).number})
            raise outdated(_("The game has moved on, beginning with: {first}", first=since[0].text), command)

    async def _told(self, numbers: set[int]) -> list[Entry]:
        logs = await self._host.history.entries(self._record.id, sorted(numbers))
        return [entry for entries in logs.values() for entry in entries if entry.audience is None]

    def _line(self, point: Point) -> list[int]:
        line = line_of_play(self._steps, self.step_at(point).number)
        return [step.number for step in line if step.public and not step.restores]


async def go_back(host: Host, game_id: int, caller: Caller, target: Point, previewed_at: Point) -> None:
    """Sealed answers, plans and orders are cleared, and everyone who is then awaited is asked afresh."""
    async with host.changing(game_id) as record:
        past = await Past.of(host, record, caller)
        await past.require_still_at(previewed_at, "admin undo")

        step = past.step_at(target)
        present, earlier = await host.salvage(record), await position_after(host, record, step.number)
        earlier.plans.clear()
        earlier.unseal(record.seated)
        outcome = advance(take_back(earlier, present.game))

        news = await _announcement(past, caller, target, host.ruleset.moment(earlier.view(None)))
        outcome = replace(outcome, entries=[*news, *outcome.entries], irreversible=True, milestone=True)
        change = Change(Kind.ADMIN_UNDO, earlier, outcome, user_id=caller.id, restores=step.number)
        await host.store(record, present.snapshot, change)


async def _announcement(past: Past, caller: Caller, target: Point, moment: Text) -> list[Entry]:
    undone, restored = await past.difference(target)
    lines = [_("↩️ {name} has set the game back to an earlier point: {moment}.", name=plain(caller.name), moment=moment)]
    if undone:
        lines.append(_("Undone is everything from: {first}", first=undone[0].text))

    if restored:
        lines.append(_("Back again is everything up to: {last}", last=restored[-1].text))

    lines.append(_("-# Sealed answers and orders are cleared. `/admin redo` takes this back."))
    return [Entry(line) for line in lines]
