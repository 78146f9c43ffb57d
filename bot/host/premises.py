"""A button does what its message said, or nothing. It carries a stamp of the facts that the message rested on."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NewType

from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _

Stamp = NewType("Stamp", str)

STAMP = r"(?P<stamp>[0-9a-f.]{1,44})"
"""Its place in the template of a button's id. It holds up to five premises."""


@dataclass(frozen=True)
class Premise:
    fact: object
    """Compared by its `repr`. It must be public, since a stamp can be matched against guesses."""
    if_changed: Text
    """How things stand, for someone who was shown otherwise."""


def stamp_of(premises: Sequence[Premise]) -> Stamp:
    return Stamp(".".join(map(_digest, premises)))


def require_unchanged(premises: Sequence[Premise], stamp: Stamp, command: str) -> None:
    """Call it under the game's lock. `command` is the slash command that asks afresh."""
    shown = dict(enumerate(stamp.split(".")))
    for place, premise in enumerate(premises):
        if shown.get(place) != _digest(premise):
            raise outdated(premise.if_changed, command)


def outdated(change: Text, command: str) -> Refusal:
    return Refusal(
        _(
            "Nothing was done, since that message is out of date. {change}\n-# `/{command}` starts afresh.",
            change=change,
            command=Verbatim(command),
        )
    )


def _digest(premise: Premise) -> str:
    return blake2b(repr(premise.fact).encode(), digest_size=4).hexdigest()
