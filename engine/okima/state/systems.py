"""What lies on the map in the open."""

from dataclasses import dataclass, field

from data.cards import CardId
from data.okima.vocabulary import Resource, Works
from engine.core.question import Seat
from engine.core.visibility import Owners, Private, Public
from engine.hexes import Position


@dataclass(slots=True, frozen=True)
class System:
    tile: Public[CardId]
    planet: Public[CardId | None] = None
    level: Public[int] = 1
    event: Public[CardId | None] = None
    """The last that was found here."""


@dataclass(slots=True, kw_only=True, eq=False)
class Building:
    kind: Public[Works]
    level: Public[int] = 1
    resource: Public[Resource | None] = None
    """What a resource building gives, or what a capacity building adds to."""
    since: Public[int] = 0
    damage: Public[int] = 0


@dataclass(slots=True, kw_only=True, eq=False)
class Colony:
    at: Public[Position]
    owner: Public[Seat]
    founder: Public[Seat]
    since: Public[int] = 0
    """The round of its founding. It is 0 for a homeworld."""
    level: Public[int] = 1
    buildings: Public[list[Building]] = field(default_factory=list)
    event: Public[CardId | None] = None
    wonder: Public[CardId | None] = None
    wonder_stage: Public[int] = 0
    pips: Public[int] = 0
    """Of the smugglers' red die (420)."""
    drained: Public[int] = 0
    """The capacity that smugglers take from the coming economy phase."""
    supplied: Public[bool] = False
    """Whether it has had trade goods (322)."""

    @property
    def is_homeworld(self) -> bool:
        return self.since == 0

    def all_of(self, kind: Works) -> list[Building]:
        return [building for building in self.buildings if building.kind is kind]


@dataclass(slots=True, frozen=True)
class Structure:
    """A building that takes no slot."""

    kind: Public[Works]
    owner: Public[Seat]
    at: Public[Position]
    since: Public[int] = 0


@dataclass(slots=True, frozen=True)
class Mine:
    owner: Public[Seat]
    at: Public[Position]
    strength: Private[int]

    def known_to(self) -> Owners:
        return (self.owner,)
