"""An admin's undo: back to any earlier point of a game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NewType, Self

from rapidfuzz.utils import default_process

from bot.admin.bulletins import to_each_player
from bot.admin.proposals import agreed_by, needs_a_witness, propose
from bot.games.registry import module_of
from bot.host.host import Change, Host
from bot.host.lobby import Caller, require_admin
from bot.host.premises import outdated
from bot.host.undo import line_of_play, position_after
from bot.store import drafts, outbox
from bot.store.games import GameRecord
from bot.store.history import Kind, Step
from engine.core.command import advance, take_back
from engine.core.drawing import keep_seen_cards
from engine.core.escaping import plain
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import Text, Wording, _, _n

LINES_AT_EACH_END = 3

Point = NewType("Point", int)
"""A step, counted among those that the table was told of. A step's own number would give away the others."""


class Past:
    """What an admin may know of a game's history. Admins play too, so sealed answers and orders are no part of it."""

    def __init__(self, host: Host, record: GameRecord, steps: Mapping[int, Step]) -> None:
        self._host = host
        self._record = record
        self._module = module_of(record.ruleset)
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

    async def named_starts(self, say: Wording) -> dict[str, Point]:
        """Newest first. They are numbered from the start of the game, since each player has many turns."""
        starts = await self.turn_starts()
        numbers = range(len(starts), 0, -1)
        return {f"{number}. {say(starts[point])}": point for number, point in zip(numbers, starts, strict=True)}

    async def target(self, steps: int | None, to: str | None, say: Wording) -> Point:
        """So many steps back, or at the start of the turn that is named."""
        if to is None:
            return self.steps_back(steps or 1)

        if steps is not None:
            raise Refusal(_("Give either `steps` or `to`, not both."))

        starts = await self.named_starts(say)
        if matching := turns_like(starts, to):
            return starts[matching[0]]

        raise Refusal(_("No turn or phase of this game goes by that name. Pick one of the suggestions."))

    async def difference(self, target: Point) -> tuple[list[Entry], list[Entry]]:
        """What the table was told of that would be undone, and what would be back again."""
        undone, restored = await self.all_that_differs(target)
        return _public(undone), _public(restored)

    async def all_that_differs(self, target: Point) -> tuple[list[Entry], list[Entry]]:
        """The same with the private lines of those steps, which are not for the admin's eyes."""
        now, then = set(self._line(self.present)), set(self._line(target))
        return await self._logged(now - then), await self._logged(then - now)

    async def preview(self, target: Point) -> list[Text]:
        undone, restored = await self.difference(target)
        lines = [_("**This would be undone**"), *_abridged(undone)] if undone else [_("Nothing public is undone.")]
        return [*lines, _("**This would be back again**"), *_abridged(restored)] if restored else lines

    async def at_stake(self, target: Point) -> Text | None:
        """What the players could know in advance after going there, by public facts alone."""
        undone, restored = await self.all_that_differs(target)
        if any(entry.dice for entry in (*undone, *restored)):
            return _("It goes past dice, which would come out the same again.")

        if any(map(self._module.referee.is_a_look, (*undone, *restored))) or await self._moves_hidden_cards(target):
            return _("It goes past a hidden card that someone has seen.")

        return None

    async def require_still_at(self, previewed_at: Point, command: str) -> None:
        if self.present != previewed_at:
            since = _public(await self._logged({self.step_at(Point(min(previewed_at + 1, self.present))).number}))
            raise outdated(_("The game has moved on, beginning with: {first}", first=since[0].text), command)

    async def _moves_hidden_cards(self, target: Point) -> bool:
        now, then = set(self._line(self.present)), set(self._line(target))
        known = []
        for number in sorted({max(now & then), *(now ^ then)}):
            with suppress(ValueError):
                state = (await self._host.history.snapshot(self._record.id, number)).state
                known.append(self._module.referee.face_down(self._module.rules.read(state).view(None)))

            if known and known[-1] != known[0]:
                return True

        return False

    async def _logged(self, numbers: set[int]) -> list[Entry]:
        logs = await self._host.history.entries(self._record.id, sorted(numbers))
        return [entry for entries in logs.values() for entry in entries]

    def _line(self, point: Point) -> list[int]:
        line = line_of_play(self._steps, self.step_at(point).number)
        return [step.number for step in line if step.public and not step.restores]


def turns_like(starts: dict[str, Point], typed: str) -> list[str]:
    """By number, or else by words."""
    words = default_process(typed).split()
    labels = {label: default_process(label).split() for label in starts}
    numbered = [label for label in starts if labels[label][:1] == words[:1]]
    return numbered or [label for label in starts if " ".join(words) in " ".join(labels[label][1:])]


async def go_back(host: Host, game_id: int, caller: Caller, target: Point, previewed_at: Point) -> bool:
    """False if it has been put to the table instead."""
    async with host.changing(game_id) as record:
        past = await Past.of(host, record, caller)
        await past.require_still_at(previewed_at, "admin undo")

        stake = await needs_a_witness(host, record, caller) and await past.at_stake(target)
        if not stake:
            await set_game_back(host, record, past, caller, target)
            return True

        earlier = await position_after(host, record, past.step_at(target).number)
        moment = module_of(record.ruleset).presenter.moment(earlier.view(None))
        heading = _("🗳️ {name} asks to set the game back: {moment}.", name=plain(caller.name), moment=moment)
        await propose(host, record, caller, past.present, [heading, stake, *await past.preview(target)], target=target)
        return False


async def set_game_back(
    host: Host, record: GameRecord, past: Past, caller: Caller, target: Point, *, witness: Caller | None = None
) -> None:
    """The lock is held. Everyone who is then awaited is asked afresh."""
    step = past.step_at(target)
    present, earlier = await host.loader.salvage(record), await position_after(host, record, step.number)
    sightings = present.module.referee.sightings
    undone, restored = await past.all_that_differs(target)
    keep_seen_cards(earlier, present.game, sightings(present.game, undone), sightings(earlier, restored))

    # Across a draft a seat passes to another player, who must get nothing that was meant for the last.
    reseats = present.module.setup.seating(earlier) != present.module.setup.seating(present.game)
    if reseats:
        present.game.orders, present.game.lapsed, present.game.plans, present.game.sealed = {}, {}, {}, {}

    outcome = advance(take_back(earlier, present.game))
    entries = [entry for entry in outcome.entries if entry.audience is None or not reseats]

    heading, *extent = await _announcement(past, caller, target, present.module.presenter.moment(earlier.view(None)))
    news = [heading, *agreed_by(witness), *extent]
    footnote = _(
        "-# Sealed answers and orders are cleared, but for plans that still hold. `/admin redo` takes this back."
    )
    outcome = replace(outcome, entries=[*map(Entry, [*news, footnote]), *entries], irreversible=True, milestone=True)
    change = Change(Kind.ADMIN_UNDO, earlier, outcome, user_id=caller.id, restores=step.number, reseats=reseats)
    left_behind = [drafts.discard_all(record.id), outbox.drop_for(record.id, record.seated)] if reseats else []
    await host.store(record, present.snapshot, change, to_each_player(host, record, caller.id, news), *left_behind)


async def _announcement(past: Past, caller: Caller, target: Point, moment: Text) -> list[Text]:
    undone, restored = await past.difference(target)
    lines = [_("↩️ {name} has set the game back to an earlier point: {moment}.", name=plain(caller.name), moment=moment)]
    if undone:
        lines.append(_("Undone is everything from: {first}", first=undone[0].text))

    if restored:
        lines.append(_("Back again is everything up to: {last}", last=restored[-1].text))

    return lines


def _abridged(entries: Sequence[Entry]) -> list[Text]:
    lines = [_("> {line}", line=entry.text) for entry in entries]
    left_out = len(lines) - 2 * LINES_AT_EACH_END
    if left_out > 0:
        lines[LINES_AT_EACH_END:-LINES_AT_EACH_END] = [_n("> … {count} more line", "> … {count} more lines", left_out)]

    return lines


def _public(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.audience is None]
