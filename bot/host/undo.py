"""A player's undo of their own last step."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.host.host import Change, Host
from bot.host.shelf import Sitting, seat_of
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


async def undo_own_step(host: Host, sitting: Sitting) -> None:
    """Take back a seat's last command, if it has learnt nothing by it and nobody has answered since.

    `sitting` is the game as the player last saw it, so that two clicks at once go back only one step.
    """
    seat, user_id = sitting.seat, sitting.record.seated[sitting.seat].user_id
    async with host.changing(sitting.record.id) as record:
        steps = await host.history.steps(record.id)
        has_changed = any(step.kind is not Kind.ORDERS for step in list(steps.values())[sitting.record.step :])
        if has_changed or seat_of(record, user_id or 0) != seat:
            raise Refusal(_("The game has just changed. Have a look before you undo."))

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

        present, earlier = await host.load(record), await position_after(host, record, last.number - 1)
        others_plans = {other: plan for other, plan in earlier.plans.items() if other != seat}
        take_back(earlier, present.game, keep_orders=True).plans.update(others_plans)

        news = [Entry(_("↩️ {player} takes back their last step.", player=seat))] if last.public else []
        outcome = Outcome([*news, *earlier.now.entries], irreversible=False, milestone=last.milestone)
        change = Change(Kind.UNDO, earlier, outcome, present.game.awaited, seat, user_id, restores=last.number - 1)
        await host.store(record, present.snapshot, change)


async def position_after(host: Host, record: GameRecord, step: int) -> Table:
    return (await host.load(replace(record, step=step))).game
