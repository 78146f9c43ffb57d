"""Going back: a player's own last step, and an admin's return to any earlier point."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from bot.host.host import Change, Host
from bot.host.lobby import Caller, require_admin
from bot.host.shelf import Sitting, seat_of
from bot.store.games import GameRecord
from bot.store.history import Kind, Step
from engine.core.command import Outcome, take_back
from engine.core.question import Refusal
from engine.core.table import Entry, Table
from engine.core.text import Text, _, _n


@dataclass(frozen=True)
class Return:
    """An earlier point that an admin can go back to."""

    step: int
    label: Text


def line_of_play(steps: Mapping[int, Step], latest: int) -> Iterator[Step]:
    """The steps that have led to a position, newest first, without those that were undone."""
    while latest:
        step = steps[latest]
        yield step
        latest = step.restores or latest - 1


async def undo_own_step(host: Host, sitting: Sitting) -> None:
    """Take back a seat's last command, if it has learnt nothing by it and nobody has answered since.

    `sitting` is the game as the player last saw it, so that two clicks at once go back only one step.
    """
    seat, user_id = sitting.seat, sitting.record.seated[sitting.seat].user_id
    async with host.changing(sitting.record.id) as record:
        if record.step != sitting.record.step or seat_of(record, user_id or 0) != seat:
            raise Refusal(_("The game has just changed. Have a look before you undo."))

        line = line_of_play(await host.history.steps(record.id), record.step)
        last = next(step for step in line if step.kind is not Kind.UNDO)
        if last.kind is not Kind.COMMAND or last.seat != seat:
            raise Refusal(_("The last step was not yours, so you cannot undo it. The host can, with `/admin undo`."))

        if last.irreversible:
            raise Refusal(
                _(
                    "Your last step rolled dice, showed a card or gave others a chance to react, so you cannot undo it."
                    " The host can, with `/admin undo`."
                )
            )

        present, earlier = await host.load(record), await _position(host, record, last.number - 1)
        others_plans = {other: plan for other, plan in earlier.plans.items() if other != seat}
        take_back(earlier, present.game).plans.update(others_plans)

        news = [Entry(_("↩️ {player} takes back their last step.", player=seat))] if last.public else []
        outcome = Outcome(news, irreversible=False, milestone=last.milestone)
        change = Change(Kind.UNDO, earlier, outcome, present.game.awaited, seat, user_id, restores=last.number - 1)
        await host.store(record, present.snapshot, change)


class Past:
    """What an admin may know of a game's history: only the steps that the table was told of.

    How many sealed answers lie between them depends on hidden cards, so those are neither counted nor shown.
    """

    def __init__(self, host: Host, record: GameRecord, steps: Mapping[int, Step]) -> None:
        self._host = host
        self._record = record
        self._steps = steps
        self._line = self._public_line(record.step)

    @classmethod
    async def of(cls, host: Host, record: GameRecord, caller: Caller) -> "Past":
        require_admin(record, caller)
        if not record.step:
            raise Refusal(_("This game has not started yet."))

        return cls(host, record, await host.history.steps(record.id))

    def steps_back(self, count: int) -> int:
        most = len(self._line) - 1
        if not 0 < count <= most:
            raise Refusal(_n("There is {count} step to undo.", "There are {count} steps to undo.", most))

        return self._line[count]

    def before_last_undo(self) -> int | None:
        undos = (step for step in reversed(list(self._steps.values())) if step.kind is Kind.ADMIN_UNDO)
        return next((step.number - 1 for step in undos), None)

    async def turn_starts(self) -> list[Return]:
        """The starts of turns and phases, newest first."""
        numbers = [number for number in self._line if self._steps[number].milestone]
        logs = await self._host.history.entries(self._record.id, numbers)

        starts = []
        for number, entries in logs.items():
            headings = [entry.text for entry in entries if entry.heading and entry.audience is None]
            starts.append(Return(number, headings[-1] if headings else _("Start of the game")))

        return starts[::-1]

    async def difference(self, target: int) -> tuple[list[Entry], list[Entry]]:
        """What the table was told of that would be undone, and what would be back again."""
        if target not in self._steps:
            raise Refusal(_("This game has no such step."))

        theirs = self._public_line(target)
        return await self._told(set(self._line) - set(theirs)), await self._told(set(theirs) - set(self._line))

    async def _told(self, numbers: set[int]) -> list[Entry]:
        logs = await self._host.history.entries(self._record.id, sorted(numbers))
        return [entry for entries in logs.values() for entry in entries if entry.audience is None]

    def _public_line(self, latest: int) -> list[int]:
        return [step.number for step in line_of_play(self._steps, latest) if step.public and not step.restores]


async def _position(host: Host, record: GameRecord, step: int) -> Table:
    return (await host.load(replace(record, step=step))).game
