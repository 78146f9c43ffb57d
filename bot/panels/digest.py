"""A stretch of the log, cut down to what concerns one player. It says what it leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.presenter import Concern
from bot.language.markup import fits
from engine.core.text import Wording, _n

ROOM = 1400
"""Of a message's 2,000 characters. The rest is for what is said around the digest."""
LATEST = 3
"""So many lines are told whomever they concern, since the open question follows from them."""


@dataclass(frozen=True)
class Line:
    words: str
    concern: Concern


def digest(lines: Sequence[Line], most: int, say: Wording, room: int = ROOM) -> list[str]:
    """Up to `most` lines, and beyond that those of great concern for as long as there is room. The oldest go first."""
    latest = len(lines) - LATEST
    weights = [max(line.concern, Concern.SOME) if at >= latest else line.concern for at, line in enumerate(lines)]
    kept = sorted((at for at, weight in enumerate(weights) if weight), key=lambda at: weights[at])

    surplus = [at for at in kept if at < latest and weights[at] < Concern.GREAT][: max(0, len(kept) - most)]
    kept = [at for at in kept if at not in surplus]

    while kept and not fits((lines[at].words for at in kept), room):
        del kept[0]

    missed = [line.concern for at, line in enumerate(lines) if at not in kept]
    told = [lines[at].words for at in sorted(kept)]
    if great := missed.count(Concern.GREAT):
        note = _n(
            "⚠ {count} earlier line that concerns you did not fit. `/log` and `/hand` have more.",
            "⚠ {count} earlier lines that concern you did not fit. `/log` and `/hand` have more.",
            great,
        )
        told.append(say(note))

    if lesser := len(missed) - great:
        note = _n(
            "-# {count} other line is left out. `/log` has the whole game.",
            "-# {count} other lines are left out. `/log` has the whole game.",
            lesser,
        )
        told.append(say(note))

    return told
