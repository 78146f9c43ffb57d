"""A seat's secrets in words. With them, a player needs no direct messages."""

from bot.delivery.notices import title
from bot.host.host import Host
from bot.host.loader import Sitting
from bot.host.undo import line_of_play
from bot.language.markup import worded
from bot.store.history import Kind
from engine.core.table import Entry
from engine.core.text import _

RECENT_STEPS = 200
RECENT_SECRETS = 4


async def hand_text(host: Host, sitting: Sitting) -> str:
    """What the seat holds, and what it was last told in private. It may need more than one message."""
    record, seat = sitting.record, sitting.seat
    steps = line_of_play(await host.history.steps(record.id), record.step)
    line = [step.number for step in steps if step.kind is not Kind.ORDERS or step.seat == seat]
    logs = await host.history.entries(record.id, line[:RECENT_STEPS])
    told = [entry for entries in logs.values() for entry in entries if entry.audience == seat][-RECENT_SECRETS:]

    entries = [Entry(_("{faction} in {title}", faction=seat, title=title(record)))]
    entries += sitting.module.presenter.hand(sitting.view, seat) or [Entry(_("You hold no cards."))]
    if told:
        entries += [Entry(_("Lately, for your eyes only"), heading=True), *(Entry(entry.text) for entry in told)]

    return "\n".join(worded(entry, sitting.say) for entry in entries)
