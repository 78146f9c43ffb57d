"""Laying out the map, and placing the pieces: largest first, from the middle outwards, front row first."""

from collections.abc import Iterable, Sequence
from random import Random

from data.okima.components import Item
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Terrain
from engine.core.question import Seat
from engine.okima.combat.battle import BACK_ROW, DEFENDER, FORWARDS, Arena, Battle, Piece
from engine.okima.combat.grid import MIDDLE, OPEN_SQUARES, PLANET, SIZE, Square, surrounding
from engine.okima.sheets import Build, sheet_from
from engine.okima.state.units import Unit

COLUMNS = sorted(range(SIZE), key=lambda column: abs(column - MIDDLE))


def lay_terrain(battle: Battle, terrain: Terrain | None, lots: Random) -> None:
    kinds = [terrain] * NUMBERS.terrain_squares if terrain else [*Terrain] * NUMBERS.scattered_terrain
    battle.terrain = list(zip(lots.sample(OPEN_SQUARES, len(kinds)), kinds, strict=True))


def enter(battle: Battle, side: int, ships: Iterable[tuple[Unit, Build]]) -> list[Piece]:
    """Small ships form full swarms."""
    pieces: list[Piece] = []
    for unit, build in ships:
        sheet = sheet_from(build)
        swarms = (
            each
            for each in pieces
            if (each.build, each.owner) == (build, unit.owner) and Keyword.SWARM in sheet.keywords
        )
        if swarm := next((each for each in swarms if len(each.members) < NUMBERS.largest_swarm), None):
            swarm.members.append(unit)
        else:
            piece = _add(battle, side, unit.owner, build)
            piece.members, piece.condition = [unit], unit.condition or piece.condition
            piece.repairs = NUMBERS.repair_charges * sheet.keywords.get(Keyword.REPAIR, 0)
            pieces.append(piece)

    battle.sides[side].hull_at_start += sum(piece.hull_left for piece in pieces if piece.is_warship)
    return pieces


def emplace(battle: Battle, side: int, owner: Seat, build: Build) -> Piece:
    piece = _add(battle, side, owner, build)
    piece.square, piece.is_emplaced = battle.planet or PLANET, True
    return piece


def _add(battle: Battle, side: int, owner: Seat, build: Build) -> Piece:
    condition = sheet_from(build).intact
    piece = Piece(number=len(battle.pieces), side=side, owner=owner, build=build, members=[], condition=condition)
    piece.facing = FORWARDS[side]
    battle.pieces.append(piece)
    return piece


def deploy(arena: Arena, lots: Random) -> None:
    battle = arena.battle
    for piece in battle.pieces:
        sheet = piece.whole
        arena.note(
            sheet.build.design, sheet.base.id, *sheet.boosts, *(item.id for item in sheet.items if _is_plain(item))
        )
        for _mine in range(NUMBERS.mines_laid * arena.uses(piece, Keyword.MINES)):
            battle.mines.append(
                lots.choice([square for square in OPEN_SQUARES if square not in battle.mines] or OPEN_SQUARES)
            )

    _assign_hangars(battle)
    _place(arena)


def _is_plain(item: Item) -> bool:
    """It has its effect merely by being there."""
    return bool(item.shield or item.armour or item.tactical or item.initiative) and not item.keywords


def bring_in_reserves(arena: Arena) -> None:
    """Units that did not fit enter as squares free up. That is their move."""
    for piece in _place(arena):
        piece.has_moved = True


def _assign_hangars(battle: Battle) -> None:
    room = {piece: piece.whole.keywords.get(Keyword.HANGAR, 0) for piece in battle.pieces}
    for swarm in battle.pieces:
        carriers = [piece for piece in room if piece.owner == swarm.owner and room[piece] > 0]
        if Keyword.SMALL in swarm.whole.keywords and carriers:
            carrier = max(carriers, key=room.__getitem__)
            room[carrier] -= len(swarm.members)
            swarm.carrier = carrier.number


def _place(arena: Arena) -> list[Piece]:
    battle = arena.battle
    waiting = [piece for piece in battle.pieces if piece.members and not piece.square and not piece.has_left]
    waiting.sort(key=lambda piece: (piece.side, piece.carrier is not None, not piece.is_warship, -piece.whole.rank))
    for piece in waiting:
        taken = {battle.planet, *(other.square for other in battle.on_board)}
        piece.square = next((square for square in _squares_for(arena, piece) if square not in taken), None)

    return [piece for piece in waiting if piece.square]


def _squares_for(arena: Arena, piece: Piece) -> Sequence[Square]:
    """Civil ships go behind. Small ships launch next to their hangar, and with a ramp ahead of the zone too (357)."""
    back = BACK_ROW[piece.side]
    front = back + (1 if piece.side == DEFENDER else -1)
    zone = [(x, y) for y in ((front, back) if piece.is_warship else (back, front)) for x in COLUMNS]
    carrier = None if piece.carrier is None else arena.battle.pieces[piece.carrier]
    if carrier is None or carrier.square is None:
        return zone

    arena.uses(carrier, Keyword.HANGAR)
    beside = sorted(surrounding(carrier.at), key=lambda square: (-abs(square[1] - back), abs(square[0] - MIDDLE)))
    if arena.uses(carrier, Keyword.RAMP):
        return [*beside, *zone]

    return [square for square in beside if square in zone or arena.battle.round]
