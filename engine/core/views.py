"""Cutting a game down to what one viewer may see, by the declarations on its fields."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, Literal, TypeAlias, TypeVar, get_args, get_origin

from pydantic import BaseModel

from engine.core.copying import model_with, shallow_copier
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.visibility import (
    FACE_DOWN,
    Circle,
    Declaration,
    Viewer,
    Visibility,
    alternatives,
    bare,
    declarations,
    is_record,
    parts,
    without_none,
)

R = TypeVar("R")

Veil: TypeAlias = Callable[[Any, Viewer, Circle], Any]
"""What a viewer sees of a value, given the circle of its owners that they are in."""

SEQUENCES = (list, tuple, set, frozenset)
ALWAYS = object()
"""Equal to no value."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What is done to each record of one class."""

    guarded: list[Declaration]
    veils: list[tuple[str, object, Veil]]
    """By the name of a field, with the value at which it has nothing to hide."""
    has_owners: bool
    changed: Callable[[Any, dict[str, Any]], Any]
    """Makes a copy in which some fields have other values."""


class Screen:
    """Hides things from viewers. Each class's plan is worked out once.

    The state has one screen, and procedures have another, behind which the `unmarked` types need no mark.
    """

    def __init__(self, unmarked: frozenset[object] | None, for_procedures: "Screen | None" = None) -> None:
        self._unmarked = unmarked
        self._for_procedures = for_procedures or self
        self._plans: dict[type, Plan] = {}
        self._declared: dict[type, list[Declaration]] = {}

    def for_class(self, record: type) -> "Screen":
        return self._for_procedures if issubclass(record, Procedure) else self

    def declarations(self, record: type) -> list[Declaration]:
        if record not in self._declared:
            self._declared[record] = declarations(record, self.for_class(record)._unmarked)

        return self._declared[record]

    def guarded(self, record: type) -> list[Declaration]:
        """The fields that are not public, or may hold something that is not."""
        return (self._plans.get(record) or self._plan(record)).guarded

    def undeclared(self, *records: type) -> set[str]:
        """The fields without a mark, in these classes and in all that their public fields may hold."""
        found, pending, done = set[str](), [(self, record) for record in records], set[tuple[Screen, type]]()
        while pending:
            screen, record = pending.pop()
            done.add((screen, record))
            for field in screen.declarations(record):
                if field.mark is None:
                    found.add(f"{record.__name__}.{field.name}")
                elif field.mark.circle is Circle.EVERYONE or field.mark.counted:
                    held = [(screen.for_class(record), part) for part in parts(field.kind) if is_record(part)]
                    pending += [each for each in held if each not in done]

        return found

    def seen(self, record: R, viewer: Viewer, circle: Circle = Circle.EVERYONE) -> R:
        """The record itself, if it has nothing to hide."""
        plan = self._plans.get(type(record)) or self._plan(type(record))
        changes = {}
        is_placed = not plan.has_owners
        for name, nothing, veil in plan.veils:
            value = getattr(record, name)
            if value is nothing or (not value and value == nothing):
                continue

            if not is_placed:
                circle, is_placed = viewer.circle(record.known_to()), True  # type: ignore[attr-defined]
            if (seen := veil(value, viewer, circle)) is not value:
                changes[name] = seen

        return plan.changed(record, changes) if changes else record

    def _plan(self, record: type) -> Plan:
        screen = self.for_class(record)
        veils = []
        for field in self.declarations(record):
            if field.visibility.circle is not Circle.EVERYONE:
                veils.append((field.name, _nothing(field.kind), _secret_veil(field)))
            elif screen._may_hide(field.kind, ()):
                veils.append((field.name, _nothing(field.kind), screen._public_veil(field)))

        veiled = {name for name, *_rest in veils}
        guarded = [field for field in self.declarations(record) if field.name in veiled]
        self._plans[record] = Plan(guarded, veils, _has_owners(record), _changer(record))
        return self._plans[record]

    def _may_hide(self, kind: Any, within: tuple[type, ...]) -> bool:
        """A class with subclasses may, since they can have further fields."""
        return any(
            record.__subclasses__()
            or any(
                field.visibility.circle is not Circle.EVERYONE
                or self.for_class(record)._may_hide(field.kind, (*within, record))
                for field in self.declarations(record)
            )
            for record in parts(kind)
            if is_record(record) and record not in within
        )

    def _public_veil(self, field: Declaration) -> Veil:
        kind, seen = without_none(field.kind), self.seen
        members = get_args(kind)

        def within(value: Any, viewer: Viewer, circle: Circle) -> Any:
            if isinstance(value, SEQUENCES):
                return type(value)([within(each, viewer, circle) for each in value])
            if isinstance(value, dict):
                return {key: within(each, viewer, circle) for key, each in value.items()}

            return seen(value, viewer, circle) if is_record(type(value)) else value

        # What holds records and nothing else is spared the asking.
        entry = seen if members and is_record(bare(members[-1])) else within
        if field.is_by_seat:
            return lambda value, viewer, _circle: {
                seat: entry(each, viewer, viewer.circle((seat,))) for seat, each in value.items()
            }

        if get_origin(kind) is dict:
            return lambda value, viewer, circle: {key: entry(each, viewer, circle) for key, each in value.items()}

        if get_origin(kind) is list:
            return lambda value, viewer, circle: [entry(each, viewer, circle) for each in value]

        return within


def _changer(record: Any) -> Callable[[Any, dict[str, Any]], Any]:
    if issubclass(record, BaseModel):
        return lambda model, changes: model_with(record, model.__dict__ | changes)

    if record.__dataclass_params__.frozen:
        return lambda thing, changes: replace(thing, **changes)

    copy_of = shallow_copier(record)

    def changed(thing: Any, changes: dict[str, Any]) -> Any:
        copy = copy_of(thing)
        for name, value in changes.items():
            setattr(copy, name, value)

        return copy

    return changed


@cache
def screen_for(public_types: Iterable[object]) -> Screen:
    return Screen(None, for_procedures=Screen(frozenset({int, bool, Seat, *public_types})))


def _secret_veil(field: Declaration) -> Veil:
    mark, kind = field.visibility, without_none(field.kind)
    needed, counted = mark.circle, mark.counted
    cover = _cover(field.kind, mark)

    def whole(value: Any, _viewer: Viewer, circle: Circle) -> Any:
        return value if circle >= needed else cover(value)

    def by_its_owners(value: Any, viewer: Viewer, _circle: Circle) -> Any:
        return value if viewer.circle(value.known_to()) >= needed else cover(value)

    if needed is Circle.NOBODY:
        return whole

    if field.is_by_seat:
        cover_entry = _cover(get_args(kind)[1], mark)
        return lambda value, viewer, _circle: {
            seat: each if sees else cover_entry(each)
            for seat, each in value.items()
            if (sees := viewer.circle((seat,)) >= needed) or counted
        }

    if get_origin(kind) is list and _has_owners(get_args(kind)[0]):
        cover_entry = _cover(get_args(kind)[0], mark)
        return lambda value, viewer, _circle: [
            each if sees else cover_entry(each)
            for each in value
            if (sees := viewer.circle(each.known_to()) >= needed) or counted
        ]

    return by_its_owners if _has_owners(kind) else whole


def _has_owners(kind: Any) -> bool:
    return hasattr(without_none(kind), "known_to")


def _cover(kind: Any, mark: Visibility) -> Callable[[Any], Any]:
    """What takes the place of a value for those who may not see it."""
    inner = without_none(kind)
    if not mark.counted:
        make_blank = _blank_maker(kind)
        return lambda _value: make_blank()

    if get_origin(inner) is dict:
        cover_entry = _cover(get_args(inner)[1], mark)
        return lambda value: {key: cover_entry(each) for key, each in value.items()}

    if get_origin(inner) is list and get_origin(without_none(entry := get_args(inner)[0])) is None:
        back = blank(without_none(entry))
        return lambda value: [back] * len(value)

    if get_origin(inner) is list:
        cover_entry = _cover(get_args(inner)[0], mark)
        return lambda value: [cover_entry(each) for each in value]

    return lambda _value: blank(inner)


def _nothing(kind: Any) -> object:
    if NoneType in alternatives(kind):
        return None

    origin = get_origin(without_none(kind))
    return origin() if origin in (list, dict) else ALWAYS


def blank(kind: Any) -> Any:
    """A value of a type that says nothing. A view has to be saved and loaded like a game."""
    return _blank_maker(kind)()


@cache
def _blank_maker(kind: Any) -> Callable[[], Any]:
    if NoneType in alternatives(kind):
        return lambda: None

    kind = without_none(kind)
    while hasattr(kind, "__supertype__"):
        kind = kind.__supertype__

    origin, members = get_origin(kind), get_args(kind)
    if origin is tuple and Ellipsis not in members:
        return lambda: tuple(map(blank, members))

    if is_record(kind):
        declared = declarations(kind)
        return lambda: kind(**{field.name: blank(field.kind) for field in declared})

    if constants := list(_constants(kind)):
        return lambda: constants[0]

    empty: Callable[[], Any] = origin or kind
    return empty


def _constants(kind: Any) -> Iterator[object]:
    if get_origin(kind) is Literal:
        yield from get_args(kind)
    elif isinstance(kind, type) and issubclass(kind, Enum):
        yield from kind
    elif kind is str:
        yield FACE_DOWN
    elif kind is Text:
        yield _("…")
