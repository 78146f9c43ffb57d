"""Working a thing out once for as long as the game does not change."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

Reader = TypeVar("Reader", bound=Callable[..., Any])

CROSS_CHECKING = ContextVar("cross_checking", default=False)


class Stale(Exception):
    """What was kept differs from what the game gives now."""


@contextmanager
def cross_checking() -> Iterator[None]:
    """Have all that is remembered or indexed worked out again at each use, and compared."""
    token = CROSS_CHECKING.set(True)
    try:
        yield
    finally:
        CROSS_CHECKING.reset(token)


@dataclass(slots=True, eq=False)
class Standstill:
    """The time between two changes of a game. Whoever enters it only reads the game, and shares what is known of it.

    A step may enter it before it changes anything. Answers and orders are no change, so no fact may depend on them.
    """

    game: object
    facts: dict[Hashable, Any] = field(default_factory=dict)
    readers: int = 0

    def __enter__(self) -> None:
        self.readers += 1

    def __exit__(self, *_error: object) -> None:
        self.readers -= 1


def remembered(work_out: Reader) -> Reader:
    """In a standstill, a function of the game runs once for each set of arguments. Its result is only to be read."""

    @wraps(work_out)
    def recall(game: Any, /, *args: Hashable) -> Any:
        standstill = game.now.standstill
        if standstill is None or not standstill.readers or standstill.game is not game:
            return work_out(game, *args)

        facts, key = standstill.facts, (work_out, args)
        if key not in facts:
            facts[key] = work_out(game, *args)
        elif CROSS_CHECKING.get() and facts[key] != work_out(game, *args):
            raise Stale(f"{work_out.__name__}{args} has changed during a standstill")

        return facts[key]

    return cast(Reader, recall)
