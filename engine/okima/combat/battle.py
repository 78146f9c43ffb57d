"""The state of a space battle. It can be saved between any two turns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from data.okima.vocabulary import Keyword, Terrain
from engine.core.question import Seat
from engine.okima.combat.grid import DOWN, SIZE, UP, Square
from engine.okima.combat.replay import Frame, Shot, Token
from engine.okima.sheets import Build, Sheet, sheet_from
from engine.okima.state.units import BattlePlan, Condition, Unit

DEFENDER, ATTACKER = 0, 1
BACK_ROW = (0, SIZE - 1)
FORWARDS = (DOWN, UP)


@dataclass(kw_only=True, eq=False)
class Piece:
    """A unit or a swarm on the grid."""

    number: int
    side: int
    owner: Seat
    build: Build
    members: list[Unit]
    """Empty for a building that fires from the planet, and once it is destroyed."""
    condition: Condition
    """Of the member that is hit next."""
    square: Square | None = None
    facing: int = UP
    is_emplaced: bool = False
    has_left: bool = False
    carrier: int | None = None

    is_cloaked: bool = False
    is_stabilised: bool = False
    shows_hologram: bool = False
    is_jamming: bool = False
    is_muted: bool = False
    """Its components are out, by an EMP or a jammer."""
    is_stunned: bool = False
    emp: int = 0
    is_overloaded: bool = False
    was_overloaded: bool = False
    boarders: int = 0
    boarded_by: Seat | None = None
    repairs: int = 0
    regenerates: bool = True
    guardian: int | None = None
    """The piece that makes it untouchable."""
    has_guarded: bool = False

    # For this round.
    is_marked: bool = False
    is_designated: bool = False
    is_exposed: bool = False
    has_moved: bool = False
    intercepts: list[int] = field(default_factory=list)
    """The weapons that have served as point defence, once for each time."""

    @cached_property
    def whole(self) -> Sheet:
        return sheet_from(self.build)

    @property
    def sheet(self) -> Sheet:
        return self.whole.stripped if self.is_muted else self.whole

    @property
    def at(self) -> Square:
        assert self.square is not None
        return self.square

    @property
    def is_warship(self) -> bool:
        return bool(self.members) and not self.has_left and Keyword.CIVIL not in self.whole.keywords

    @property
    def hull_left(self) -> int:
        return self.condition.hull + (len(self.members) - 1) * self.whole.hull if self.members else 0

    @property
    def damage(self) -> int:
        sheet, condition = self.whole, self.condition
        return (
            sheet.hull + sheet.armour + sheet.shield - condition.hull - condition.armour - condition.shield + self.emp
        )


@dataclass(kw_only=True)
class Side:
    seats: list[Seat]
    """The first leads it."""
    can_retreat: bool
    stays: bool = False
    """Neutrals that outlast the battle stay where they are."""
    hull_at_start: int = 0
    fallen: list[Unit] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Prize:
    """A ship that has been boarded and taken."""

    captor: Seat
    loser: Seat
    build: Build


@dataclass(kw_only=True)
class Battle:
    sides: list[Side]
    plans: dict[Seat, BattlePlan]
    pieces: list[Piece] = field(default_factory=list)
    terrain: list[tuple[Square, Terrain]] = field(default_factory=list)
    planet: Square | None = None
    mines: list[Square] = field(default_factory=list)
    round: int = 0
    queue: list[int] = field(default_factory=list)
    """The pieces that have yet to act in this round."""
    prizes: list[Prize] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)

    def known_to(self) -> list[Seat]:
        return [seat for side in self.sides for seat in side.seats]

    @property
    def on_board(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.square and not piece.is_emplaced]

    def has_warships(self, side: int) -> bool:
        return any(piece.side == side and piece.is_warship for piece in self.pieces)

    @property
    def is_decided(self) -> bool:
        return not (self.has_warships(DEFENDER) and self.has_warships(ATTACKER))

    def picture(self) -> Frame:
        tokens = (
            Token(piece.owner, piece.build.design, piece.at, piece.facing, len(piece.members), piece.hull_left)
            for piece in self.on_board
        )
        return Frame(tuple(tokens), tuple(self.shots), tuple(self.mines))

    def keep_frame(self) -> None:
        self.frames.append(self.picture())
        self.shots = []


@dataclass
class Arena:
    """A battle with its dice."""

    battle: Battle
    roll: Callable[[], int]
    note: Callable[..., None]
    """Is told the components that make a difference."""

    @cached_property
    def terrain(self) -> dict[Square, Terrain]:
        return dict(self.battle.terrain)

    def uses(self, piece: Piece, keyword: Keyword) -> int:
        """The keyword's value, where it makes a difference."""
        sheet = piece.sheet
        if keyword in sheet.sources:
            self.note(sheet.sources[keyword])

        return sheet.keywords.get(keyword, 0)

    def friends(self, piece: Piece) -> list[Piece]:
        return [other for other in self.battle.on_board if other.side == piece.side and other is not piece]

    def enemies(self, piece: Piece) -> list[Piece]:
        return [other for other in self.battle.on_board if other.side != piece.side]

    def plan(self, piece: Piece) -> BattlePlan:
        return self.battle.plans[piece.owner]
