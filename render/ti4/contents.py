"""What a system shows, as small frozen values. Equal contents look the same, so they key the caches."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from data.ti4 import Anomaly, PlanetId, TechColour, Trait, UnitKind, Wormhole
from engine.core.text import _
from render.galactic.emblems import Emblem


class Marker(Enum):
    """A token or a sign that belongs to no player's colour. Its value names it."""

    FRONTIER = _("Frontier token")
    STORM = _("Ion storm")
    LEGENDARY = _("Legendary")
    SLEEPER = _("Sleeper")


@dataclass(frozen=True)
class Stack:
    kind: UnitKind
    count: int
    damaged: int = 0


class Force(NamedTuple):
    """One player's units in one place, the biggest first."""

    owner: Emblem
    stacks: tuple[Stack, ...]


class World(NamedTuple):
    """A planet as it stands. In an invasion it has two forces, the owner's first."""

    planet: PlanetId
    name: str
    resources: int
    influence: int
    traits: tuple[Trait, ...] = ()
    specialty: TechColour | None = None
    owner: Emblem | None = None
    exhausted: bool = False
    attachments: int = 0
    forces: tuple[Force, ...] = ()
    markers: tuple[Marker, ...] = ()
    commodities: int = 0


@dataclass(frozen=True)
class Custodians:
    taken_by: Emblem | None = None


class System(NamedTuple):
    """In a battle there are two fleets, the attacker's first."""

    label: str
    caption: str = ""
    worlds: tuple[World, ...] = ()
    fleets: tuple[Force, ...] = ()
    tokens: tuple[Emblem, ...] = ()
    wormholes: tuple[Wormhole, ...] = ()
    anomalies: tuple[Anomaly, ...] = ()
    markers: tuple[Marker, ...] = ()
    custodians: Custodians | None = None
    home_of: Emblem | None = None
    activated_by: Emblem | None = None
    last_visitor: Emblem | None = None
    """Whoever made the last move, if it led here."""

    @property
    def holder(self) -> Emblem | None:
        """Whose territory this is. A contested system is nobody's."""
        present = {fleet.owner for fleet in self.fleets}
        present |= {world.owner for world in self.worlds if world.owner}
        present |= {force.owner for world in self.worlds for force in world.forces}
        return present.pop() if len(present) == 1 else None
