"""How a game lies on the web table. Every member has a default, so a game supplies only what it has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Generic, TypeAlias

from engine.core.question import Option, Seat
from engine.core.rules import G
from engine.core.table import Entry
from engine.core.text import Text, Value
from engine.core.topics import BaseTopic
from render.colours import Colour
from render.picture import Picture
from render.regions import MappedPicture

Drawing: TypeAlias = Callable[[Any, Mapping[Seat, str], str], Picture]
"""Is handed the viewer's view, the players' names and the language. It has to pickle."""


@dataclass(frozen=True)
class LiveMap(Generic[G]):
    facts: object
    """It is drawn anew only if their `repr` has changed."""
    draw: Callable[[G, Mapping[Seat, str], str], MappedPicture]
    focus: Sequence[str] = ()
    """The regions in which something is going on, such as a battle."""
    home: str | None = None
    """The viewer's own region."""


@dataclass(frozen=True)
class Target:
    """Where an option is on the map."""

    regions: Sequence[str]
    """The first that the map has is taken."""
    is_obvious: bool = True
    """If not, it is lit faintly, and a tap shows it before it is chosen."""
    goal: str | None = None
    """The region that it goes to. An arrow leads there once it is taken."""


@dataclass(frozen=True)
class Badge:
    """A seat in the strip above the map. Without a score, it shows the presenter's `standing`."""

    colour: Colour | None = None
    score: int | None = None
    is_resting: bool = False
    """Whether it has passed, or is out."""


@dataclass(frozen=True)
class Amount:
    """Something that a seat has to spend. Its label is as short as can be."""

    figure: Value
    label: Text
    colour: Colour | None = None


@dataclass(frozen=True)
class Die:
    face: int
    hits: bool | None = None
    """None for a die that neither hits nor misses."""


@dataclass(frozen=True)
class Roll:
    label: Value
    dice: Sequence[Die]


@dataclass(frozen=True)
class Card:
    title: Value
    text: Value = ""
    note: Value = ""
    colour: Colour | None = None
    is_spent: bool = False
    marks: Mapping[Seat, Value] = field(default_factory=dict)
    """How each seat stands with it."""
    deeds: Sequence[tuple[Text, Mapping[str, str]]] = ()
    """In the answer of a verb: buttons that use the verb again, with these values."""


@dataclass(frozen=True)
class Section:
    heading: Text | None = None
    cards: Sequence[Card] = ()
    lines: Sequence[Text] = ()
    drawing: Drawing | None = None


class Icon(StrEnum):
    TARGET = auto()
    FLASK = auto()
    SCALES = auto()
    DICE = auto()
    CARDS = auto()


@dataclass(frozen=True)
class Sheet:
    """A page beside the map, with a button of its own. It has sections, or the fields and the answer of a verb."""

    id: str
    title: Text
    icon: Icon = Icon.CARDS
    sections: Callable[[], Sequence[Section]] = tuple
    verb: str | None = None


class Tabletop(Generic[G]):
    """It is handed the view of whoever is looking, whose seat is None for an onlooker."""

    def at(self, view: G) -> "Tabletop[Any]":
        """The one for this table, in a game that is prepared at a table of another kind."""
        return self

    def map(self, view: G, seat: Seat | None) -> LiveMap[G] | None:
        """The view has the seat's draft played out. Without a map, the page shows the presenter's `illustration`."""
        return None

    def targets(self, view: G, seat: Seat, topic: BaseTopic, options: Sequence[Option[Any]]) -> list[Target]:
        """By default an option lights up the region of its own id, or else that of the last part of its id."""
        return [Target([option.id, *reversed(option.parts)]) for option in options]

    def badge(self, view: G, seat: Seat) -> Badge:
        return Badge()

    def purse(self, view: G, seat: Seat) -> list[Amount]:
        """One line below the question. Without any, it shows the presenter's `holdings`."""
        return []

    def player_sheet(self, view: G, seat: Seat) -> list[Section]:
        """What a tap on a seat's badge shows. By default, its standing."""
        return []

    def sheets(self, view: G, seat: Seat | None) -> list[Sheet]:
        return []

    def review(self, view: G) -> list[Section]:
        """What is shown below the standings once the game is over."""
        return []

    def rolls(self, entry: Entry) -> list[Roll]:
        """The dice of a line of the log. By default, its `{face}`."""
        face = entry.text.values.get("face")
        return [Roll("", [Die(face)])] if isinstance(face, int) else []

    def hint(self, topic: BaseTopic) -> Text | None:
        """What a newcomer is told when they first meet such a question."""
        return None
