"""The words of the game that are no components."""

from enum import StrEnum, auto
from typing import NewType

PlanetId = NewType("PlanetId", str)
TileId = NewType("TileId", str)


class UnitKind(StrEnum):
    """From the dearest to the cheapest."""

    WAR_SUN = auto()
    DREADNOUGHT = auto()
    SPACE_DOCK = auto()
    CARRIER = auto()
    CRUISER = auto()
    PDS = auto()
    DESTROYER = auto()
    SHOCK_TROOP = auto()
    GROUND_FORCE = auto()
    FIGHTER = auto()


class Colour(StrEnum):
    """The colour of a technology, or of a planet's specialty."""

    RED = auto()
    GREEN = auto()
    BLUE = auto()
    YELLOW = auto()


class Anomaly(StrEnum):
    """What makes a system special."""

    ASTEROID_FIELD = auto()
    NEBULA = auto()
    SUPERNOVA = auto()
    ION_STORM = auto()


class Wormhole(StrEnum):
    ALPHA = auto()
    BETA = auto()


class TileKind(StrEnum):
    REGULAR = auto()
    EMPTY = auto()
    WORMHOLE = auto()
    SPECIAL = auto()
    HOME = auto()
    MECATOL = auto()
    NEXUS = auto()


class Pool(StrEnum):
    COMMAND = "command_pool"
    FLEET = "fleet_supply"
    STRATEGY = "strategy_allocation"


class Phase(StrEnum):
    SETUP = "setup"
    STRATEGY = "strategy_phase"
    ACTION = "action_phase"
    STATUS = "status_phase"


class LeaderKind(StrEnum):
    SCIENTIST = auto()
    DIPLOMAT = auto()
    GENERAL = auto()
    ADMIRAL = auto()
    AGENT = auto()


class Facility(StrEnum):
    COLONY = auto()
    REFINERY = auto()


class Stage(StrEnum):
    """The back of an objective card."""

    ONE = auto()
    TWO = auto()
    SECRET = auto()
    SPECIAL = auto()


class Rule(StrEnum):
    """What a question or a refusal cites."""

    SETUP = auto()
    STRATEGY_PHASE = auto()
    ACTION_PHASE = auto()
    STRATEGIC_ACTION = auto()
    TACTICAL_ACTION = auto()
    TRANSFER_ACTION = auto()
    MOVEMENT = auto()
    SPECIAL_SYSTEMS = auto()
    CAPACITY = auto()
    PDS = auto()
    SPACE_BATTLE = auto()
    RETREAT = auto()
    LANDINGS = auto()
    BOMBARDMENT = auto()
    INVASION = auto()
    PRODUCTION = auto()
    PAYING = auto()
    FLEET_SUPPLY = auto()
    COMMAND_COUNTERS = auto()
    ACTION_CARDS = auto()
    COUNCIL = auto()
    TECHNOLOGY = auto()
    TRADE = auto()
    OBJECTIVES = auto()
    STATUS_PHASE = auto()
    ABILITIES = auto()
