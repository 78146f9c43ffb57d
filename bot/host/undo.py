"""A player's undo of their own last step."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.host.host import Change, Host
from bot.host.loader import Sitting, seat_of
from bot.store.games import GameRecord
from bot.store.history import Kind, Step
from engine.core.command import Outcome, take_back
from engine.core.question import Refusal
from engine.core.table import Entry, Table
from engine.core.text import _


def line_of_play(steps: Mapping[int, Step], latest: int) -> Iterator[Step]:
    """The steps that have led to a position, newest first, without those that were undone."""
    while latest:
        step = steps[latest]
        yield step
        latest = step.restores or latest - 1


async def undo_own_step(host: Host, sitting: Sitting) -> list[Entry]:
    """Take back a seat's last command, if it has learnt nothing by it and nobody has answered since.

    `sitting` is the game as the player last saw it, so that two clicks at once go back only one step.
    Returns what the seat is told of its orders and of what it had confirmed.
    """
    seat, user_id = sitting.seat, sitting.record.seated[sitting.seat].user_id
    async with host.changing(sitting.record.id) as record:
        steps = await host.history.steps(record.id)
        if seat_of(record, user_id or 0) != seat:
            raise Refusal(_("You have no seat in this game."))

        if unseen := [step for step in list(steps.values())[sitting.record.step :] if step.kind is not Kind.ORDERS]:
            raise await _overtaken(host, record, unseen)

        line = line_of_play(steps, record.step)
        last = next(step for step in line if step.kind not in (Kind.UNDO, Kind.ORDERS))
        if last.kind is not Kind.COMMAND or last.seat != seat or last.irreversible:
            # One reason for all cases: which it is could show that someone has given a sealed answer.
            raise Refusal(
                _(
                    "There is nothing that you can undo. Dice, a card drawn or shown, a chance to react and another"
                    " player's answer are all final. The game's host can go further back with `/admin undo`."
                )
            )

        present, earlier = await host.loader.load(record), await position_after(host, record, last.number - 1)
        take_back(earlier, present.game, keep_orders=True)

        news = [Entry(_("↩️ {player} takes back their last step.", player=seat))] if last.public else []
        outcome = Outcome([*news, *earlier.now.entries], irreversible=False, milestone=last.milestone)
        change = Change(Kind.UNDO, earlier, outcome, present.game.awaited, seat, user_id, restores=last.number - 1)
        await host.store(record, present.snapshot, change)

    return [entry for entry in outcome.entries if entry.audience == seat]


async def _overtaken(host: Host, record: GameRecord, unseen: list[Step]) -> Refusal:
    logs = await host.history.entries(record.id, [step.number for step in unseen])
    lines = [entry.text for log in logs.values() for entry in log if entry.audience is None]
    if not lines:
        return Refusal(_("Nothing was undone, since an answer has just been given or taken back."))

    return Refusal(_("Nothing was undone, since this has just come in between: {line}", line=lines[0]))


async def position_after(host: Host, record: GameRecord, step: int) -> Table:
    return (await host.loader.load(replace(record, step=step))).game
