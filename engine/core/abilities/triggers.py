"""The moments at which an ability can be used."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.core.procedure import Procedure


class Timing(StrEnum):
    WHEN = auto()
    AFTER = auto()
    ACTION = auto()


@dataclass(frozen=True)
class Trigger:
    timing: Timing
    event: type[Procedure]


def When(event: type[Procedure]) -> Trigger:  # noqa: N802
    """The window as an event begins: "when", "before" and "at the start of"."""
    return Trigger(Timing.WHEN, event)


def After(event: type[Procedure]) -> Trigger:  # noqa: N802
    """The window once an event is over: "after" and "at the end of"."""
    return Trigger(Timing.AFTER, event)


ACTION = Trigger(Timing.ACTION, Procedure)
"""In place of a window: the ability is used as an action."""
