"""Units, and the plans under which they fight."""

from dataclasses import dataclass
from enum import StrEnum, auto

from data.cards import CardId
from data.okima.vocabulary import Keyword
from engine.core.question import Seat
from engine.core.visibility import Owners, Private, Public
from engine.hexes import Position

NEUTRAL = Seat("neutral")


class Service(StrEnum):
    REGULAR = auto()
    MERCENARY = auto()
    LENT = auto()
    """By the Kosme, for this round."""
    HIRED = auto()
    """A pirate, for this round."""


class Cargo(StrEnum):
    GOODS = "trade_goods"
    CONTRABAND = auto()
    GOLD = "gold_contraband"


@dataclass(slots=True)
class Condition:
    """What is left of a unit's defences."""

    shield: Public[int]
    armour: Public[int]
    hull: Public[int]


@dataclass(slots=True, kw_only=True, eq=False)
class Unit:
    """A ship or a ground unit. Ground units stand on their owner's colony if there is one, and are aboard otherwise."""

    owner: Public[Seat]
    design: Public[CardId]
    at: Public[Position]
    since: Public[int] = 0
    """The round in which it came."""
    service: Public[Service] = Service.REGULAR
    cargo: Public[Cargo | None] = None
    condition: Public[Condition | None] = None
    """None while it is undamaged."""
    rests_until: Public[int] = 0
    """The last round in which it cannot move any more."""
    slowed: Public[int] = 0
    known: Public[bool] = False
    """Whether it has shown that it carries a character."""
    knacks: Private[tuple[Keyword, ...]] = ()
    """Keywords that it has for this round only."""
    deeds: Public[tuple[CardId, ...]] = ()
    """Its institution actions of this round."""

    def known_to(self) -> Owners:
        return (self.owner,)


class Stance(StrEnum):
    CLOSE_IN = auto()
    STAND_OFF = auto()
    HOLD = "hold_position"


class Quarry(StrEnum):
    WEAKEST = auto()
    LARGEST = auto()
    SMALL = "small_ships"
    CARRIERS = auto()


class Retreat(StrEnum):
    AT_HALF = auto()
    NEVER = auto()
    AT_ONCE = auto()


class Siege(StrEnum):
    STORM = auto()
    LAND = "land_only"
    RAZE = auto()
    LEAVE = "leave_alone"


class Tactic(StrEnum):
    BOARD = auto()
    REPEL = auto()
    STABILISE = auto()
    HOLOGRAM = "use_hologram"
    JAM = auto()
    CLEAR_MINES = auto()
    BUY_MERCENARIES = auto()
    DESTROY_COLONY = auto()
    BY_HAND = auto()


@dataclass(slots=True, frozen=True)
class BattlePlan:
    stance: Stance = Stance.CLOSE_IN
    quarry: Quarry = Quarry.WEAKEST
    retreat: Retreat = Retreat.AT_HALF
    siege: Siege = Siege.STORM
    tactics: tuple[Tactic, ...] = ()
