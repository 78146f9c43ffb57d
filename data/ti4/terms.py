"""The game's closed vocabularies."""

from enum import StrEnum, auto
from typing import NewType

PlanetId = NewType("PlanetId", str)


class UnitKind(StrEnum):
    WAR_SUN = auto()
    FLAGSHIP = auto()
    DREADNOUGHT = auto()
    CARRIER = auto()
    CRUISER = auto()
    DESTROYER = auto()
    FIGHTER = auto()
    INFANTRY = auto()
    PDS = auto()
    SPACE_DOCK = auto()

    @property
    def is_ship(self) -> bool:
        return self in _SHIPS

    @property
    def is_ground_force(self) -> bool:
        return self is UnitKind.INFANTRY

    @property
    def is_structure(self) -> bool:
        return self in _STRUCTURES

    @property
    def pieces(self) -> int:
        """Plastic pieces per colour. Tokens let fighters and infantry go beyond theirs (rule 52)."""
        return _PIECES[self]


_STRUCTURES = frozenset({UnitKind.PDS, UnitKind.SPACE_DOCK})
_SHIPS = frozenset(UnitKind) - _STRUCTURES - {UnitKind.INFANTRY}
_PIECES = {
    UnitKind.WAR_SUN: 2,
    UnitKind.FLAGSHIP: 1,
    UnitKind.DREADNOUGHT: 5,
    UnitKind.CARRIER: 4,
    UnitKind.CRUISER: 8,
    UnitKind.DESTROYER: 8,
    UnitKind.FIGHTER: 10,
    UnitKind.INFANTRY: 12,
    UnitKind.PDS: 6,
    UnitKind.SPACE_DOCK: 3,
}


class Trait(StrEnum):
    CULTURAL = auto()
    HAZARDOUS = auto()
    INDUSTRIAL = auto()


class TechColour(StrEnum):
    BLUE = "propulsion"
    GREEN = "biotic"
    RED = "warfare_technology"
    YELLOW = "cybernetic"


class Anomaly(StrEnum):
    ASTEROID_FIELD = auto()
    NEBULA = auto()
    SUPERNOVA = auto()
    GRAVITY_RIFT = auto()


class Wormhole(StrEnum):
    ALPHA = auto()
    BETA = auto()
    DELTA = auto()


class Pool(StrEnum):
    TACTIC = auto()
    FLEET = auto()
    STRATEGY = auto()


class Phase(StrEnum):
    SETUP = "setup"
    STRATEGY = "strategy_phase"
    ACTION = "action_phase"
    STATUS = "status_phase"
    AGENDA = "agenda_phase"


class DeckId(StrEnum):
    """The common decks. Those of public objectives hold the cards that were not dealt."""

    STAGE_1 = "stage 1 objectives"
    STAGE_2 = "stage 2 objectives"
    SECRETS = "secret objectives"
    ACTION_CARDS = "action cards"
    AGENDAS = "agendas"


class Colour(StrEnum):
    """The colour of a player's pieces."""

    BLUE = auto()
    YELLOW = auto()
    ORANGE = auto()
    PURPLE = auto()
    GREEN = auto()
    WHITE = auto()


class Elect(StrEnum):
    """What the outcomes of an agenda are. A non-home planet is never Mecatol Rex."""

    FOR_AGAINST = auto()
    PLAYER = auto()
    PLANET = auto()
    CULTURAL_PLANET = auto()
    HAZARDOUS_PLANET = auto()
    INDUSTRIAL_PLANET = auto()
    NON_HOME_PLANET = auto()
    LAW = auto()
    SCORED_SECRET = auto()
