"""Who may see a field is declared with its type. Whatever is not declared is secret.

    points: Public[int]
    hand: InHand[list[CardId]]

A record with a method `known_to` belongs to the seats that it returns. Otherwise an entry of a field that is a
`dict[Seat, ...]` belongs to its seat, and any other record to whoever owns what holds it. Those who may see a field
that is not public see all of it. In a public field, each record's own declarations hold.

In a procedure, and in the records that it holds, numbers, flags, seats and the game's `public_types` need no mark.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, fields, is_dataclass
from enum import IntEnum, auto
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from engine.core.immutable import immutable
from engine.core.question import Seat
from engine.core.text import Text

T = TypeVar("T")

FACE_DOWN = "hidden"
"""Takes the place of an id that the viewer may not see. A number's place is taken by 0."""


class Circle(IntEnum):
    """Who sees something, from the widest circle to the narrowest."""

    EVERYONE = auto()
    TEAM = auto()
    OWNER = auto()
    NOBODY = auto()


@dataclass(frozen=True)
class Visibility:
    circle: Circle
    counted: bool = False
    """The others see how many things there are."""
    binding: bool = False
    """It names cards that lie elsewhere, and depends on their staying there."""


PUBLIC = Visibility(Circle.EVERYONE)
SECRET = Visibility(Circle.NOBODY)

Public: TypeAlias = Annotated[T, PUBLIC]
Secret: TypeAlias = Annotated[T, SECRET]
FaceDown: TypeAlias = Annotated[T, Visibility(Circle.NOBODY, counted=True)]
Private: TypeAlias = Annotated[T, Visibility(Circle.OWNER)]
InHand: TypeAlias = Annotated[T, Visibility(Circle.OWNER, counted=True)]
ForTeam: TypeAlias = Annotated[T, Visibility(Circle.TEAM)]
TeamHand: TypeAlias = Annotated[T, Visibility(Circle.TEAM, counted=True)]
Pending: TypeAlias = Annotated[T, Visibility(Circle.OWNER, binding=True)]
"""What its owner has said ahead."""
Shown: TypeAlias = Annotated[T, Visibility(Circle.OWNER, counted=True, binding=True)]
"""Cards that lie elsewhere, and that its owners are being shown."""


class Everyone:
    def __contains__(self, seat: object) -> bool:
        return True


Owners: TypeAlias = Container[Seat | None]
EVERYONE: Owners = Everyone()
"""What `known_to` returns for a thing that lies face up."""


@immutable
class Viewer:
    seat: Seat | None
    """None for the public."""
    teammates: frozenset[Seat] = frozenset()

    def circle(self, owners: Owners) -> Circle:
        """The narrowest that the viewer is in, for a thing with these owners."""
        if self.seat in owners:
            return Circle.OWNER

        return Circle.TEAM if self.teammates and any(mate in owners for mate in self.teammates) else Circle.EVERYONE


@dataclass(frozen=True)
class Declaration:
    name: str
    kind: Any
    mark: Visibility | None

    @property
    def visibility(self) -> Visibility:
        return self.mark or SECRET

    @cached_property
    def holds_records(self) -> bool:
        return any(map(is_record, parts(self.kind)))

    @cached_property
    def is_by_seat(self) -> bool:
        kind = without_none(self.kind)
        return get_origin(kind) is dict and get_args(kind)[0] is Seat


def declarations(record: type[Any], unmarked: Container[object] | None = None) -> list[Declaration]:
    """One for each saved field. A field is public without a mark if it is made of records and `unmarked` types."""
    declared = []
    for name, kind, notes in _fields(record):
        mark = next((note for note in notes if isinstance(note, Visibility)), None)
        if mark is None and unmarked is not None and all(part in unmarked or is_record(part) for part in parts(kind)):
            mark = PUBLIC

        declared.append(Declaration(name, kind, mark))

    return declared


def _fields(record: type[Any]) -> Iterator[tuple[str, Any, list[Any]]]:
    if issubclass(record, BaseModel):
        if not record.__pydantic_fields_complete__:
            record.model_rebuild()

        saved = {name: field for name, field in record.model_fields.items() if not field.exclude}
        yield from ((name, field.annotation, field.metadata) for name, field in saved.items())
        return

    hints = get_type_hints(record, include_extras=True)
    for field in fields(record):
        hint = hints[field.name]
        yield field.name, bare(hint), list(getattr(hint, "__metadata__", ()))


def is_record(kind: object) -> bool:
    """A text is one thing, whatever fills its gaps."""
    return isinstance(kind, type) and kind is not Text and (issubclass(kind, BaseModel) or is_dataclass(kind))


def bare(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def alternatives(kind: Any) -> list[Any]:
    kind = bare(kind)
    return [*map(bare, get_args(kind))] if get_origin(kind) in (Union, UnionType) else [kind]


def without_none(kind: Any) -> Any:
    """The first of the types that a value may have, if it has any."""
    return next(each for each in alternatives(kind) if each is not NoneType)


def parts(kind: Any) -> Iterator[Any]:
    """The records and the simple types that a type is made of."""
    for each in alternatives(kind):
        if get_origin(each) not in (None, Literal):
            yield from (part for inner in get_args(each) if inner is not Ellipsis for part in parts(inner))
        elif each is not NoneType:
            yield each
