"""The markup and the length of messages."""

from collections.abc import Iterable

from engine.core.escaping import one_line
from engine.core.table import Entry
from engine.core.text import Verbatim, Wording

MESSAGE_LIMIT = 2000


def mention(user_id: int) -> Verbatim:
    return Verbatim(f"<@{user_id}>")


def channel_link(channel_id: int) -> Verbatim:
    return Verbatim(f"<#{channel_id}>")


def from_now(timestamp: int) -> Verbatim:
    """Each reader sees "2 hours ago" or "in 2 hours", in their own language."""
    return Verbatim(f"<t:{timestamp}:R>")


def worded(entry: Entry, say: Wording) -> str:
    """A log entry, with the effects of its cards quoted beneath."""
    sentence = say(entry.text)
    lines = [f"**{sentence}**" if entry.heading else sentence]

    effects = {card: say.glossary and say.glossary.effect(card) for card in entry.cards}
    lines += [f"> **{say(card)}**: {one_line(say(effect))}" for card, effect in effects.items() if effect]
    return "\n".join(lines)


def clipped(text: str, limit: int = MESSAGE_LIMIT) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def pages(text: str, limit: int = MESSAGE_LIMIT) -> list[str]:
    """A text cut between lines into as few messages as will hold it."""
    cut: list[str] = []
    for line in (clipped(line, limit) for line in text.split("\n")):
        if cut and fits([cut[-1], line], limit):
            cut[-1] += f"\n{line}"
        else:
            cut.append(line)

    return cut


def fits(lines: Iterable[str], limit: int = MESSAGE_LIMIT) -> bool:
    return len("\n".join(lines)) <= limit
