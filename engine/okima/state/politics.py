"""Treaties, wars and laws. All of it is public, but for the answers that are still sealed."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from data.cards import CardId
from data.okima.vocabulary import Resource
from engine.core.question import Seat
from engine.core.visibility import Public
from engine.hexes import Position


class Pact(StrEnum):
    ALLIANCE = auto()
    INTELLIGENCE = "intelligence_pact"
    TRADE = "trade_pact"
    ARMS = "arms_pact"
    FEDERATION = auto()


@dataclass(slots=True, frozen=True)
class Treaty:
    kind: Public[Pact]
    proposer: Public[Seat]
    partner: Public[Seat]
    terms: Public[tuple[Resource, ...]] = ()
    """Of a trade pact: what the proposer gives, and what they get."""

    @property
    def parties(self) -> tuple[Seat, Seat]:
        return self.proposer, self.partner

    def other(self, seat: Seat) -> Seat:
        return self.partner if seat == self.proposer else self.proposer


class Aim(StrEnum):
    CONQUEST = auto()
    TRIBUTE = auto()
    PURGE = auto()


@dataclass(slots=True, frozen=True)
class WarGoal:
    aim: Public[Aim]
    colony: Public[Position | None] = None

    @property
    def id(self) -> str:
        return f"{self.aim}/{self.colony}" if self.colony else self.aim


@dataclass(slots=True, frozen=True)
class Capture:
    colony: Public[Position]
    loser: Public[Seat]


@dataclass(slots=True)
class Camp:
    """One side of a war. Its first seat leads it."""

    seats: Public[list[Seat]]
    weariness: Public[int] = 0


@dataclass(slots=True, kw_only=True, eq=False)
class War:
    attackers: Public[Camp]
    defenders: Public[Camp]
    goals: Public[tuple[WarGoal, ...]]
    captures: Public[list[Capture]] = field(default_factory=list)
    """By the attackers."""

    def camp_of(self, seat: Seat) -> Camp | None:
        return next((camp for camp in (self.attackers, self.defenders) if seat in camp.seats), None)

    def enemies_of(self, seat: Seat) -> list[Seat]:
        if seat in self.attackers.seats:
            return self.defenders.seats

        return self.attackers.seats if seat in self.defenders.seats else []


@dataclass(slots=True, frozen=True)
class Ground:
    """A ground for war."""

    holder: Public[Seat]
    against: Public[Seat]
    until: Public[int]
    purge: Public[bool] = False


@dataclass(slots=True, frozen=True)
class Truce:
    parties: Public[tuple[Seat, Seat]]
    until: Public[int]


@dataclass(slots=True, frozen=True)
class Proposal:
    """It waits for an answer: a treaty, a war without a ground if it has a `bid`, or else a peace."""

    proposer: Public[Seat]
    partner: Public[Seat]
    treaty: Public[Treaty | None] = None
    goals: Public[tuple[WarGoal, ...]] = ()
    bid: Public[int] = 0


class Motion(StrEnum):
    """The always-laws (57)."""

    SANCTION = auto()
    REPEAL = auto()
    SOVEREIGN = auto()


@dataclass(slots=True, frozen=True)
class Bill:
    proposer: Public[Seat]
    law: Public[str]
    """A motion or a card."""
    target: Public[str | None] = None
    """A seat, or the law to repeal."""

    @property
    def id(self) -> str:
        return f"{self.law}/{self.target}" if self.target else self.law


@dataclass(slots=True, frozen=True)
class Ballot:
    accepted: tuple[int, ...] = ()
    """The proposals agreed to, and the wars bought off, by their places."""
    bought: int = 0
    votes: tuple[tuple[str, int], ...] = ()
    rewards: tuple[tuple[Resource, int], ...] = ()


@dataclass(slots=True, frozen=True)
class Cube:
    """One of a player's cubes that another has put on a card, by pressure (415) or influence (417)."""

    holder: Public[Seat]
    owner: Public[Seat]
    card: Public[str]


@dataclass(slots=True, frozen=True)
class Bribe:
    briber: Public[Seat]
    victim: Public[Seat]
    ability: Public[CardId]
