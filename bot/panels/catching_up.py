"""What has happened since a player last acted, and what has come of their answer."""

from collections.abc import Sequence
from itertools import takewhile

from bot.games.presenter import Concern
from bot.host.host import Host
from bot.host.loader import Sitting
from bot.host.undo import line_of_play
from bot.language.markup import clipped, worded
from bot.panels.digest import ROOM, Line, digest
from bot.store.history import Kind, Step
from engine.core.table import Entry
from engine.core.text import _

MOST_LINES = 12
"""With more, the question would be off a phone's screen."""
MOST_LINES_OF_A_RESULT = 40
"""A battle with its invasion has some thirty."""
LONGEST_LINE = 1000


async def told_since(host: Host, sitting: Sitting, step: int) -> list[Entry]:
    """What the table and the seat have been told after a step."""
    logs = await host.history.entries(sitting.record.id, range(step + 1, sitting.record.step + 1))
    return [entry for log in logs.values() for entry in log if entry.audience in (None, sitting.seat)]


async def news_for(host: Host, sitting: Sitting) -> str:
    """A digest of the table's lines and the seat's own. A pass that the bot made for the player is not acting."""
    record, seat, say = sitting.record, sitting.seat, sitting.say

    def is_unseen(step: Step) -> bool:
        is_own = step.kind is Kind.COMMAND and step.seat == seat and step.user_id is not None
        return not is_own and step.kind is not Kind.START

    steps = takewhile(is_unseen, line_of_play(await host.history.steps(record.id), record.step))
    logs = await host.history.entries(record.id, [step.number for step in steps])
    entries = [entry for log in logs.values() for entry in log if entry.audience in (None, seat)]
    if not entries:
        return ""

    concerns = sitting.module.presenter.concerns(sitting.view, seat, entries)
    lines = _lines(sitting, [Entry(entry.text, entry.audience, entry.heading) for entry in entries], concerns)
    return "\n".join(
        [say(_("__Since you last acted__")), *digest(lines, MOST_LINES, say), *_aftermath(sitting, entries)]
    )


def receipt(sitting: Sitting, told: Sequence[Entry]) -> str:
    """All that an answer has led to up to the next heading, and a digest of the rest. Setbacks come first."""
    say = sitting.say
    setbacks = [worded(entry, say) for entry in told if entry.is_warning]
    heading = _("Your answer is in, but not everything goes as you confirmed.") if setbacks else _("✓ Confirmed.")

    # The effects of the cards that the table has seen are in the channel.
    entries = [e if e.audience else Entry(e.text, heading=e.heading) for e in told if not e.is_warning]
    concerns = sitting.module.presenter.concerns(sitting.view, sitting.seat, [e for e in told if not e.is_warning])
    direct = len(list(takewhile(lambda entry: not entry.heading, entries)))
    concerns[:direct] = [max(concern, Concern.SOME) for concern in concerns[:direct]]

    lines = _lines(sitting, entries, concerns)
    room = ROOM - len("\n".join(setbacks))
    return "\n".join(
        [say(heading), *setbacks, *digest(lines, MOST_LINES_OF_A_RESULT, say, room), *_aftermath(sitting, told)]
    )


def _lines(sitting: Sitting, entries: Sequence[Entry], concerns: Sequence[Concern]) -> list[Line]:
    """What is told to the table and then to the seat in the same words, as an offer may be, stands once."""
    lines: list[Line] = []
    for entry, concern in zip(entries, concerns, strict=True):
        line = Line(clipped(worded(entry, sitting.say), LONGEST_LINE), concern)
        if lines and entry.audience and lines[-1].words == line.words:
            lines.pop()
        lines.append(line)

    return lines


def _aftermath(sitting: Sitting, told: Sequence[Entry]) -> list[str]:
    return [sitting.say(line) for line in sitting.module.presenter.aftermath(sitting.view, sitting.seat, told)]
