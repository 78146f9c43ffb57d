"""Dealing anew the cards that an observer cannot see. The observer is a seat, or None for the public.

The cards are found by the declarations on the fields of the state. Those with the same back are shuffled together.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Generic, Self, TypeAlias, TypeVar

from pydantic_core import to_json

from engine.core.dice import Chance
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.table import Table
from engine.core.views import Screen
from engine.core.visibility import Circle, Viewer, Visibility, is_record

G = TypeVar("G", bound=Table)
Card: TypeAlias = Any
"""An id: a string or a number."""


@dataclass(frozen=True)
class Place:
    """Where a value stands in a game."""

    value: Any
    put: Callable[[Any], None]
    holder: Seat | None = None

    def inside(self, *, by_seat: bool = False) -> Iterator["Place"]:
        value = self.value
        keys: Iterable[Any] = value if isinstance(value, dict) else range(len(value))
        for key in keys:
            put = partial(value.__setitem__, key) if isinstance(value, dict | list) else _unchangeable
            yield Place(value[key], put, key if by_seat else self.holder)

    def leaves(self) -> Iterator["Place"]:
        if isinstance(self.value, dict | list | tuple):
            yield from (leaf for place in self.inside() for leaf in place.leaves())
        elif self.value is not None:
            yield self


def _unchangeable(_value: object) -> None:
    raise TypeError("hidden cards have to lie in a list, not in a tuple")


@dataclass(frozen=True)
class Hidden:
    """A field that is not public, or one seat's entry in it."""

    place: Place
    visibility: Visibility
    is_seen: bool
    is_pile: bool
    """Cards lie here. Otherwise it can only name cards that lie elsewhere."""


def _hidden_in(place: Place, screen: Screen, viewer: Viewer, circle: Circle, *, in_state: bool) -> Iterator[Hidden]:
    record = place.value
    screen, in_state = screen.for_class(type(record)), in_state and not isinstance(record, Procedure)
    circle = viewer.circle(record.known_to()) if hasattr(record, "known_to") else circle

    for field in screen.guarded(type(record)):
        mark, holds_records = field.visibility, field.holds_records
        whole = Place(getattr(record, field.name), partial(object.__setattr__, record, field.name), place.holder)
        is_by_seat = field.is_by_seat and whole.value is not None

        for entry in whole.inside(by_seat=True) if is_by_seat else [whole]:
            inner = viewer.circle((entry.holder,)) if is_by_seat else circle
            if mark.circle is Circle.EVERYONE:
                held = (leaf for leaf in entry.leaves() if is_record(type(leaf.value)))
                for leaf in held:
                    yield from _hidden_in(leaf, screen, viewer, inner, in_state=in_state)
            elif holds_records:
                for leaf in entry.leaves():
                    own = viewer.circle(leaf.value.known_to()) if hasattr(leaf.value, "known_to") else inner
                    yield Hidden(leaf, mark, own >= mark.circle, is_pile=False)
            else:
                yield Hidden(entry, mark, inner >= mark.circle, is_pile=in_state and not mark.binding)


def _secrets(game: Table, observer: Seat | None) -> list[Hidden]:
    table = Place(game, _unchangeable)
    return list(_hidden_in(table, game.screen(), game.viewer(observer), Circle.EVERYONE, in_state=True))


def _unseen_places(game: Table, secrets: Sequence[Hidden]) -> list[Place]:
    piles = [secret.place for secret in secrets if secret.is_pile and not secret.is_seen]
    return [place for pile in piles for place in pile.leaves() if game.back_of(place.value) is not None]


def unseen(game: Table, observer: Seat | None) -> Counter[Card]:
    """The cards in the decks and in other players' hands, without those that the observer is being shown."""
    secrets = _secrets(game, observer)
    shown = [each.place for each in secrets if each.is_seen and each.visibility.binding and each.visibility.counted]
    cards = Counter(place.value for place in _unseen_places(game, secrets))
    return cards - Counter(leaf.value for place in shown for leaf in place.leaves())


def pile_sizes(view: Table) -> list[int]:
    """How many cards lie in each deck and each hand, as everyone can count."""
    piles = [each.place for each in _secrets(view, None) if each.is_pile and each.visibility.counted]
    return [len(list(pile.leaves())) for pile in piles]


def redeal(game: G, observer: Seat | None, seed: int) -> G:
    """A copy of the game that the observer should not be able to tell from it. The dice stay the same.

    A card stays where it is while a procedure or a binding field names it, or something private that the observer sees.
    """
    twin, lots = game.twin(), Random(seed)
    secrets = _secrets(twin, observer)
    naming = [each.place.value for each in secrets if each.visibility.binding or (each.is_seen and not each.is_pile)]
    named = set(re.findall(r"[\w/-]+", twin.model_dump_json(include={"stack"}) + to_json(naming).decode()))

    by_back = defaultdict(list)
    for place in _unseen_places(twin, secrets):
        if not (isinstance(place.value, str) and place.value in named):
            by_back[twin.back_of(place.value)].append(place)

    for places in by_back.values():
        _deal(twin, [place.value for place in places], places, lots)

    twin.complete_deal(observer, named, lots)
    twin.run()
    return twin


@dataclass(frozen=True)
class Knowledge(Generic[G]):
    """All that a computer player may search from: its view, the backs of the cards, and which cards are not in sight.

    Anyone can count those, provided that the game keeps cards that are set aside unseen in a `FaceDown` pile as well.
    """

    view: G
    seat: Seat
    backs: list[Hashable]
    """Of each card that lies face down in the view."""
    missing: dict[Hashable, list[Card]]
    """By their backs, in order of their ids."""

    @classmethod
    def of(cls, game: G, seat: Seat) -> Self:
        secrets = _secrets(game, seat)
        backs = [game.back_of(place.value) for place in _face_down(secrets)]
        cards = [place.value for place in _unseen_places(game, secrets)]
        missing = {back: sorted(card for card in cards if game.back_of(card) == back) for back in backs}
        return cls(game.view(seat), seat, backs, missing)

    def world(self, seed: int) -> G:
        """One way that the game might be, with dice of its own. It can be played to its end."""
        world, lots = self.view.twin(), Random(seed)
        places = list(zip(_face_down(_secrets(world, self.seat)), self.backs, strict=True))
        for back, cards in self.missing.items():
            if back is not None:
                _deal(world, cards, [place for place, its_back in places if its_back == back], lots)

        world.chance = Chance(seed=f"world {seed}")
        world.run()
        return world


def _face_down(secrets: Sequence[Hidden]) -> list[Place]:
    piles = [each.place for each in secrets if each.is_pile and each.visibility.counted and not each.is_seen]
    return [place for pile in piles for place in pile.leaves()]


def _deal(game: Table, cards: Sequence[Card], places: Sequence[Place], lots: Random) -> None:
    """A place for which no card is left that could lie there takes one from a place that can do with another."""
    shuffled = lots.sample(cards, len(cards))
    dealt: dict[int, Place] = {}
    fitting = {
        holder: [index for index, card in enumerate(shuffled) if game.might_lie_with(holder, card)]
        for holder in {place.holder for place in places}
    }

    def serve(place: Place, tried: set[int]) -> bool:
        for index in sorted(fitting[place.holder], key=dealt.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in dealt or serve(dealt[index], tried):
                    dealt[index] = place
                    return True

        return False

    for place in lots.sample(places, len(places)):
        if not serve(place, set()):
            raise ValueError(f"by public facts, {place.holder} could hold none of the hidden cards")

    for index, place in dealt.items():
        place.put(shuffled[index])
