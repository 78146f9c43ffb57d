"""Working a thing out once for as long as the game does not change."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast
from weakref import ref

Reader = TypeVar("Reader", bound=Callable[..., Any])

GROUNDS_REMEMBERED = 64
_UNKNOWN = object()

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

    A step may enter it before it changes anything. An answer is no change, so no fact may depend on one unawares.
    """

    game: ref[Any]
    """Weak, so that a view is freed as soon as nobody looks at it."""
    facts: dict[Hashable, Any] = field(default_factory=dict)
    readers: int = 0
    index: Any = None
    """Of the game's abilities. It is asked for too often to be looked up among the facts."""

    def __enter__(self) -> None:
        self.readers += 1

    def __exit__(self, *_error: object) -> None:
        self.readers -= 1


def remembered(work_out: Reader) -> Reader:
    """In a standstill, a function of the game runs once for each set of arguments. Its result is only to be read."""

    @wraps(work_out)
    def recall(game: Any, /, *args: Hashable) -> Any:
        standstill = game.now.standstill
        if standstill is None or not standstill.readers or standstill.game() is not game:
            return work_out(game, *args)

        facts, key = standstill.facts, (work_out, args)
        fact = facts.get(key, _UNKNOWN)
        if fact is _UNKNOWN:
            fact = facts[key] = work_out(game, *args)
        elif CROSS_CHECKING.get() and fact != work_out(game, *args):
            raise Stale(f"{work_out.__name__}{args} has changed during a standstill")

        return fact

    return cast(Reader, recall)


def surveying(read: Reader) -> Reader:
    """A function that only reads the game, and may be called in mid-step, has a standstill of its own meanwhile."""

    @wraps(read)
    def survey(game: Any, /, *args: Any, **named: Any) -> Any:
        now = game.now
        outer = now.standstill
        if outer is not None and outer.readers and outer.game() is game:
            return read(game, *args, **named)

        now.standstill = Standstill(ref(game), readers=1)
        try:
            return read(game, *args, **named)
        finally:
            now.standstill = outer

    return cast(Reader, survey)


def prepared(method: Reader) -> Reader:
    """A method that a step calls before it changes anything. It runs once, however often the step starts again."""

    @wraps(method)
    def recall(procedure: object, game: Any, /) -> Any:
        with game.standstill():
            return _prepared(game, method, Same(procedure))

    return cast(Reader, recall)


@dataclass(slots=True, eq=False)
class Same:
    """Stands for one very procedure among the arguments of a remembered function."""

    procedure: Any

    def __hash__(self) -> int:
        return id(self.procedure)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.procedure is self.procedure


@remembered
def _prepared(game: Any, method: Callable[..., Any], asker: Same) -> Any:
    return method(asker.procedure, game)


def depends_on(ground: Callable[[Any], Hashable]) -> Callable[[Reader], Reader]:
    """A function of the game runs once for all positions, in any game, of which `ground` gives the same."""

    def decorate(work_out: Reader) -> Reader:
        @lru_cache(maxsize=GROUNDS_REMEMBERED)
        def results(_ground: Hashable) -> list[Any]:
            return []

        @wraps(work_out)
        def recall(game: Any, /) -> Any:
            known = results(ground(game))
            if not known:
                known.append(work_out(game))
            elif CROSS_CHECKING.get() and known[0] != work_out(game):
                raise Stale(f"{work_out.__name__} depends on more than {ground.__name__}")

            return known[0]

        return cast(Reader, recall)

    return decorate
