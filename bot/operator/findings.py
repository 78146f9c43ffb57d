"""The lines of `mecatol doctor`."""

from typing import NamedTuple

from engine.core.text import Text, _


class Finding(NamedTuple):
    line: Text
    is_problem: bool = False


def fine(words: Text) -> Finding:
    return Finding(_("ok       {words}", words=words))


def advice(words: Text) -> Finding:
    """Games can be played as things are."""
    return Finding(_("note     {words}", words=words))


def problem(words: Text) -> Finding:
    return Finding(_("PROBLEM  {words}", words=words), is_problem=True)
