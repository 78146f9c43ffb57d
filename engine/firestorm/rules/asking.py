"""Questions about cards in play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from engine.core.question import Answer, Choose, Option, Refusal
from engine.core.text import Text, _
from engine.firestorm.pieces import Piece, Thing
from engine.firestorm.state import Firestorm

T = TypeVar("T")


@dataclass(kw_only=True)
class Combine(Choose[T]):
    """Pick several options, which have to go together."""

    clash: Callable[[list[T]], Text | None] | None = field(default=None, compare=False)
    lack: Callable[[list[T]], Text | None] | None = field(default=None, compare=False)

    def excess(self, answer: Answer) -> Refusal | None:
        return super().excess(answer) or self._refusal_by(self.clash, answer)

    def shortfall(self, answer: Answer) -> Refusal | None:
        return super().shortfall(answer) or self._refusal_by(self.lack, answer)

    def _refusal_by(self, test: Callable[[list[T]], Text | None] | None, answer: Answer) -> Refusal | None:
        reason = test and test(list(self.read(answer)))
        return Refusal(reason, self.rule) if reason else None


def options_for(game: Firestorm, things: Iterable[Piece | Thing]) -> list[Option[Thing]]:
    ids = [thing.id if isinstance(thing, Piece) else thing for thing in things]
    return [Option(thing, thing, game.label(thing), _whose(game, thing)) for thing in ids]


def _whose(game: Firestorm, thing: Thing) -> Text | None:
    piece = game.piece(thing)
    return _("{thing}", thing=piece.owner) if piece else None


def pairs_of(game: Firestorm, pairs: Iterable[tuple[Thing, Thing]]) -> list[Option[tuple[Thing, Thing]]]:
    return [
        Option(f"{one}/{other}", (one, other), _("{one} → {other}", one=game.label(one), other=game.label(other)))
        for one, other in pairs
    ]


def each_once(game: Firestorm) -> Callable[[Sequence[tuple[Any, ...]]], Text | None]:
    """For options that begin with a card which can do one thing only."""

    def clash(chosen: Sequence[tuple[Any, ...]]) -> Text | None:
        firsts = [each[0] for each in chosen]
        twice = next((thing for thing in firsts if firsts.count(thing) > 1), None)
        return _("{thing} can be chosen only once.", thing=game.label(twice)) if twice else None

    return clash


def all_of(things: Iterable[str]) -> Answer:
    return dict.fromkeys(things, 1)


def yes(label: Text) -> list[Option[bool]]:
    return [Option("yes", True, label)]


YES = {"yes": 1}
