"""What the participants of a space battle get to see of it afterwards."""

from dataclasses import dataclass
from typing import NamedTuple

from data.cards import CardId
from data.okima.vocabulary import Terrain
from engine.core.question import Seat
from engine.hexes import Position
from engine.okima.combat.grid import Square


class Token(NamedTuple):
    owner: Seat
    design: CardId
    square: Square
    facing: int
    members: int
    hull: int


class Shot(NamedTuple):
    owner: Seat
    origin: Square
    target: Square
    hits: int


@dataclass(frozen=True, slots=True)
class Frame:
    """The board after the deployment, or after a round with that round's shots."""

    tokens: tuple[Token, ...]
    shots: tuple[Shot, ...]
    mines: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Replay:
    at: Position
    round: int
    defender: Seat
    attacker: Seat
    winner: Seat | None
    terrain: tuple[tuple[Square, Terrain], ...]
    planet: Square | None
    frames: tuple[Frame, ...]
