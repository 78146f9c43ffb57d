"""The records of a position: cards in play, players, the stack and a combat."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NewType

from data.cards import CardId
from data.firestorm.words import CardType, Colour, Deed, Duration, Keyword, Point
from engine.core.question import Seat
from engine.core.visibility import EVERYONE, FaceDown, ForTeam, Owners, Public, Shown, TeamHand

Thing = NewType("Thing", str)
"""What can be aimed at: a card in play by its number, a seat, `effect/<number>` or `scrap/<seat>/<card>`."""

LUCK_STONES = 6


class Phase(StrEnum):
    OPENING = auto()
    EVENT = auto()
    BUILD = auto()
    MAIN = auto()
    K1 = auto()
    K2 = auto()
    K3 = auto()
    COMBAT = auto()
    """Its steps outside the three effect phases."""
    END = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark:
    """A temporary effect on a card or a player."""

    by: Public[Seat]
    until: Public[Duration]
    source: Public[Thing | None] = None
    attack: Public[int] = 0
    defence: Public[int] = 0
    keyword: Public[Keyword | None] = None
    suppresses: Public[bool] = False
    forbids: Public[Deed | None] = None
    colours: Public[tuple[Colour, ...]] = ()


@dataclass(slots=True, kw_only=True)
class Stowed:
    """A card underneath another."""

    owner: Public[Seat]
    card: TeamHand[CardId]

    def known_to(self) -> Owners:
        return (self.owner,)


@dataclass(slots=True, kw_only=True)
class Piece:
    """A card in play."""

    id: Public[Thing]
    owner: Public[Seat]
    card: TeamHand[CardId]
    type: Public[CardType]
    """A ship that is loaded as cargo is an attachment."""
    cost: Public[int] = 0
    since: Public[int] = 0
    """The turn in which it came into play."""
    is_known: Public[bool] = True
    seen_by: Public[tuple[Seat, ...]] = ()
    is_shown: Public[bool] = True
    """An attachment counts only while it is."""
    is_unused: ForTeam[bool] = False
    is_tapped: Public[bool] = False
    host: Public[Thing | None] = None
    """What it is attached to."""
    site: Public[Thing | None] = None
    """The planet of an Alien-Tec."""
    dock: Public[Thing | None] = None
    target: Public[Thing | None] = None
    damage: Public[int] = 0
    shield: Public[int] = 0
    """How much more damage is prevented."""
    boosts: Public[int] = 0
    charges: Public[int] = 0
    marks: Public[tuple[Mark, ...]] = ()
    used: Public[tuple[int, ...]] = ()
    """Its abilities that have been used this turn."""
    underneath: Public[list[Stowed]] = field(default_factory=list)

    def known_to(self) -> Owners:
        return EVERYONE if self.is_known else (self.owner, *self.seen_by)

    @property
    def cards(self) -> list[tuple[Seat, CardId]]:
        """Itself and those underneath it, each with its owner."""
        return [(self.owner, self.card), *((stowed.owner, stowed.card) for stowed in self.underneath)]

    @property
    def is_face_down(self) -> bool:
        """It stands in for an attacker, which the game keeps elsewhere."""
        return self.type is CardType.SHIP and not self.is_known


@dataclass(slots=True, kw_only=True)
class Absence:
    """A card that is removed for a while, with its attachments."""

    pieces: Public[list[Piece]]
    mark: Public[Mark]


@dataclass(slots=True, kw_only=True)
class Player:
    colour: Public[Colour]
    planets: FaceDown[list[CardId]]
    """Top card first, as in `resources`."""
    resources: FaceDown[list[CardId]]
    hand: TeamHand[list[CardId]] = field(default_factory=list)
    drawn: TeamHand[list[CardId]] = field(default_factory=list)
    """A planet that may yet be rejected."""
    stake: FaceDown[list[CardId]] = field(default_factory=list)
    glimpse: Shown[list[CardId]] = field(default_factory=list)
    """The hand that they last looked at."""
    searched: Shown[list[CardId]] = field(default_factory=list)
    """The deck that they are looking through, in order of the ids."""
    scrap: Public[list[CardId]] = field(default_factory=list)
    """Both discard piles: planets, and the scrap heap."""
    removed: Public[list[CardId]] = field(default_factory=list)
    stones: Public[int] = LUCK_STONES
    tp: Public[int] = 0
    ep: Public[int] = 0
    marks: Public[tuple[Mark, ...]] = ()
    used_from_scrap: Public[list[str]] = field(default_factory=list)
    has_declared: Public[bool] = False
    """Their last turn."""
    protected_from: Public[tuple[Seat, int] | None] = None
    """Who has scored against them, and in which turn."""
    is_out: Public[bool] = False


@dataclass(slots=True, kw_only=True)
class Use:
    """One use of an ability, with all that was chosen for it."""

    number: Public[int] = 0
    player: Public[Seat]
    card: Public[CardId]
    ability: Public[int]
    block: Public[int] = 0
    source: Public[Thing | None] = None
    """None for a card from the hand."""
    targets: Public[list[list[Thing]]] = field(default_factory=list)
    subject: Public[Thing | None] = None
    owner: Public[Seat | None] = None
    """That of the first target, or of the subject."""
    victims: Public[list[Thing]] = field(default_factory=list)
    x: Public[int] = 0
    die: Public[int] = 0

    @property
    def id(self) -> Thing:
        return Thing(f"effect/{self.number}")


@dataclass(slots=True, kw_only=True)
class TimePoint:
    point: Public[Point]
    subjects: Public[list[Piece]] = field(default_factory=list)
    """As they were at that moment."""
    hits: Public[dict[Thing, int]] = field(default_factory=dict)
    """The damage that is about to be dealt."""
    by_combat: Public[bool] = False


@dataclass(slots=True, kw_only=True)
class Group:
    ships: Public[list[Thing]]
    blockers: Public[list[Thing]] = field(default_factory=list)
    is_blocked: Public[bool] = False


@dataclass(slots=True, kw_only=True)
class Combat:
    attacker: Public[Seat]
    defender: Public[Seat]
    planet: Public[Thing]
    attackers: Public[list[Thing]]
    declared: Public[list[CardId]] = field(default_factory=list)
    defenders: Public[list[Thing]] = field(default_factory=list)
    groups: Public[list[Group]] = field(default_factory=list)
    advancing: Public[list[Thing]] = field(default_factory=list)
    has_advanced: Public[bool] = False
    scanners: Public[list[Thing]] = field(default_factory=list)
    """The ships that have scanned."""
    escorts: Public[list[Thing]] = field(default_factory=list)
    """Those that have used formation flight."""
    jammed: Public[list[Thing]] = field(default_factory=list)
    tractored: Public[list[Thing]] = field(default_factory=list)
    shown: Public[list[Thing]] = field(default_factory=list)
    """The attachments that are hidden again afterwards."""

    def __contains__(self, thing: Thing) -> bool:
        return thing == self.planet or thing in self.attackers or thing in self.defenders

    def lists(self) -> list[list[Thing]]:
        """All that say where a ship fights."""
        sides = [side for group in self.groups for side in (group.ships, group.blockers)]
        return [self.attackers, self.defenders, self.advancing, *sides]

    def mates_of(self, ship: Thing) -> list[Thing]:
        sides = [self.advancing] if ship in self.advancing else self.lists()[3:]
        return [mate for side in sides if ship in side for mate in side if mate != ship]

    def foes_of(self, ship: Thing) -> list[Thing]:
        for group in self.groups:
            if ship in group.ships or ship in group.blockers:
                return group.blockers if ship in group.ships else group.ships

        return []
