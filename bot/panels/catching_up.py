"""What has happened since a player last acted."""

from itertools import takewhile

from bot.host.host import Host
from bot.host.loader import Sitting
from bot.host.undo import line_of_play
from bot.language.markup import clipped, fits, worded
from bot.store.history import Kind, Step
from engine.core.table import Entry
from engine.core.text import _, _n

MOST_LINES = 12
"""With more, the question would be off a phone's screen."""
LONGEST_LINE = 300


async def told_since(host: Host, sitting: Sitting, step: int) -> list[Entry]:
    """What the seat alone has been told after a step."""
    logs = await host.history.entries(sitting.record.id, range(step + 1, sitting.record.step + 1))
    return [entry for log in logs.values() for entry in log if entry.audience == sitting.seat]


async def news_for(host: Host, sitting: Sitting) -> str:
    """The latest lines, of the table's and the seat's own. A pass that the bot made for the player is not acting."""
    record, seat, say = sitting.record, sitting.seat, sitting.say

    def is_unseen(step: Step) -> bool:
        is_own = step.kind is Kind.COMMAND and step.seat == seat and step.user_id is not None
        return not is_own and step.kind is not Kind.START

    steps = takewhile(is_unseen, line_of_play(await host.history.steps(record.id), record.step))
    logs = await host.history.entries(record.id, [step.number for step in steps])
    entries = [entry for log in logs.values() for entry in log if entry.audience in (None, seat)]
    if not entries:
        return ""

    def account(lines: list[str]) -> list[str]:
        earlier = _n(
            "-# {count} earlier line is left out. `/log` has the whole game.",
            "-# {count} earlier lines are left out. `/log` has the whole game.",
            len(entries) - len(lines),
        )
        return [say(_("__Since you last acted__")), *([say(earlier)] if len(lines) < len(entries) else []), *lines]

    lines = [clipped(worded(Entry(e.text, heading=e.heading), say), LONGEST_LINE) for e in entries[-MOST_LINES:]]
    while not fits(account(lines)):
        del lines[0]

    return "\n".join(account(lines))
