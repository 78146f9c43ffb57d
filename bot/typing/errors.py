"""The three ways in which typed words fail."""

from collections.abc import Sequence

from engine.core.question import Refusal
from engine.core.text import Text, _

MOST_NAMED = 8


class Unreadable(Refusal):
    """The words name nothing."""


class Ambiguous(Refusal):
    """The words fit more than one thing."""

    @classmethod
    def between(cls, typed: Text | str, candidates: Sequence[Text | str]) -> "Ambiguous":
        return cls(_("{typed} fits {candidates}. Say which you mean.", typed=typed, candidates=some_of(candidates)))


class Illegal(Refusal):
    """The words are clear, and the rules do not allow it."""

    @classmethod
    def of(cls, refusal: Refusal) -> "Illegal":
        return cls(refusal.reason, refusal.rule)


def some_of(things: Sequence[Text | str]) -> list[Text | str]:
    """A list that is short enough for one message."""
    if len(things) <= MOST_NAMED:
        return list(things)

    return [*things[: MOST_NAMED - 1], _("{count} more", count=len(things) - MOST_NAMED + 1)]
