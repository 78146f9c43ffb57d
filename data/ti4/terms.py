"""The game's closed vocabularies."""

from enum import StrEnum, auto
from typing import NewType

PlanetId = NewType("PlanetId", str)


class Role(StrEnum):
    """What the rules take a unit for. It may have several."""

    SHIP = auto()
    GROUND_FORCE = auto()
    STRUCTURE = auto()
    CARGO = auto()
    """It can be transported, and in space it needs a ship that has capacity."""
    TAKES_CAPACITY = auto()
    TAKES_FLEET_POOL = auto()


class UnitKind(StrEnum):
    """The shape of a piece. A game has the kinds for which its box has a sheet."""

    WAR_SUN = auto()
    FLAGSHIP = auto()
    DREADNOUGHT = auto()
    CARRIER = auto()
    CRUISER = auto()
    DESTROYER = auto()
    FIGHTER = auto()
    MECH = auto()
    INFANTRY = auto()
    PDS = auto()
    SPACE_DOCK = auto()

    @property
    def usual_roles(self) -> frozenset[Role]:
        """For a sheet that names none. A rule asks the sheet."""
        return _ROLES.get(self, _LARGE_SHIP)

    @property
    def pieces(self) -> int:
        """Plastic pieces per colour. Tokens let fighters and infantry go beyond theirs (rule 52)."""
        return _PIECES[self]


_LARGE_SHIP = frozenset({Role.SHIP, Role.TAKES_FLEET_POOL})
_TROOPS = frozenset({Role.GROUND_FORCE, Role.CARGO, Role.TAKES_CAPACITY})
_ROLES = {
    UnitKind.FIGHTER: frozenset({Role.SHIP, Role.CARGO, Role.TAKES_CAPACITY}),
    UnitKind.MECH: _TROOPS,
    UnitKind.INFANTRY: _TROOPS,
    UnitKind.PDS: frozenset({Role.STRUCTURE}),
    UnitKind.SPACE_DOCK: frozenset({Role.STRUCTURE}),
}
_PIECES = {
    UnitKind.WAR_SUN: 2,
    UnitKind.FLAGSHIP: 1,
    UnitKind.DREADNOUGHT: 5,
    UnitKind.CARRIER: 4,
    UnitKind.CRUISER: 8,
    UnitKind.DESTROYER: 8,
    UnitKind.FIGHTER: 10,
    UnitKind.MECH: 4,
    UnitKind.INFANTRY: 12,
    UnitKind.PDS: 6,
    UnitKind.SPACE_DOCK: 3,
}


class Rank(StrEnum):
    """The three types of leader."""

    AGENT = auto()
    COMMANDER = auto()
    HERO = auto()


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
    GAMMA = auto()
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
    RELICS = "relics"
    CULTURAL = "cultural exploration"
    HAZARDOUS = "hazardous exploration"
    INDUSTRIAL = "industrial exploration"
    FRONTIER = "frontier exploration"


class Terrain(StrEnum):
    """What an exploration deck is for: the planets of one trait, or frontier tokens."""

    CULTURAL = auto()
    HAZARDOUS = auto()
    INDUSTRIAL = auto()
    FRONTIER = auto()

    @property
    def deck(self) -> DeckId:
        return DeckId[self.name]


class Shape(StrEnum):
    """Which of the rulebook's layouts for one number of players."""

    USUAL = auto()
    HYPERLANES = auto()
    """For seven and eight players, the rulebook calls it the alternate one."""
    LARGE = auto()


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
    STRATEGY_CARD = auto()
    HIDDEN_AGENDA = auto()
    """Whatever another agenda elects, which only the speaker sees."""
