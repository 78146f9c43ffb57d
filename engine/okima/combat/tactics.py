"""What a piece does with its turn under its owner's plan."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import TypeAlias

from data.okima.components import Item
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import RANK, Keyword, ShipClass, Terrain
from engine.okima.combat.battle import BACK_ROW, FORWARDS, Arena, Piece
from engine.okima.combat.firing import Order
from engine.okima.combat.grid import Arc, Square, Stand, Track, apart, arc_of, manoeuvres
from engine.okima.combat.gunnery import Aim, Gunner, bears, reach
from engine.okima.state.units import Quarry, Retreat, Stance, Tactic

Worth: TypeAlias = tuple[float, float]
"""Expected damage to preferred targets, and to any."""
NOTHING: Worth = (0, 0)


class Attack(StrEnum):
    """What a piece does with its attack action."""

    FIRE = "fire_after_moving"
    FIRE_FIRST = "fire_before_moving"
    BOARD = "board_a_ship"
    REPEL = "fire_and_repel"
    SWITCH_STABILISERS = auto()
    CLEAR_MINES = "sweep_mines"
    RESIST = "fight_boarders"
    NONE = "hold_fire"


@dataclass(frozen=True, slots=True)
class Decision:
    stand: Stand | None
    """None leaves the battle."""
    attack: Attack
    target: Piece | None = None


def preferred(quarry: Quarry, enemies: list[Piece]) -> list[Piece]:
    enemies = [enemy for enemy in enemies if enemy.is_warship] or enemies
    match quarry:
        case Quarry.WEAKEST:
            least = min((enemy.hull_left for enemy in enemies), default=0)
            return [enemy for enemy in enemies if enemy.hull_left == least]
        case Quarry.LARGEST:
            largest = max((enemy.whole.rank for enemy in enemies), default=0)
            return [enemy for enemy in enemies if enemy.whole.rank == largest]
        case Quarry.SMALL:
            return [enemy for enemy in enemies if Keyword.SMALL in enemy.whole.keywords]
        case Quarry.CARRIERS:
            return [enemy for enemy in enemies if {Keyword.HANGAR, Keyword.TRANSPORT} & enemy.whole.keywords.keys()]


def is_retreating(arena: Arena, piece: Piece) -> bool:
    """Civil ships always are."""
    side, retreat = arena.battle.sides[piece.side], arena.plan(piece).retreat
    if not side.can_retreat or Keyword.STATION in piece.whole.keywords:
        return False

    if retreat is Retreat.AT_ONCE or not piece.is_warship:
        return True

    warships = (each for each in arena.battle.pieces if each.side == piece.side and each.is_warship)
    return retreat is Retreat.AT_HALF and 2 * sum(each.hull_left for each in warships) <= side.hull_at_start


def may_leave(arena: Arena, piece: Piece) -> bool:
    battle = arena.battle
    is_free = battle.sides[piece.side].can_retreat and not piece.is_stabilised and not piece.has_moved
    is_mobile = Keyword.STATION not in piece.whole.keywords
    return is_free and is_mobile and battle.round >= NUMBERS.first_retreat_round and piece.at[1] == BACK_ROW[piece.side]


@dataclass
class Captain:
    """Decides for one piece while nothing else moves."""

    arena: Arena
    piece: Piece
    target: Piece | None = None
    """It takes the place of the plan's."""
    any_range: bool = False
    _aims: dict[tuple[str, Square], list[tuple[Worth, Aim]]] = field(default_factory=dict)

    @cached_property
    def gunner(self) -> Gunner:
        return Gunner(self.arena, self.piece, self.any_range)

    @cached_property
    def favourites(self) -> list[Piece]:
        seen = [enemy for enemy in self.gunner.enemies if not enemy.is_cloaked]
        return [self.target] if self.target else preferred(self.arena.plan(self.piece).quarry, seen)

    @cached_property
    def weapons(self) -> list[Item]:
        """Those that have not served as point defence this round."""
        piece = self.piece
        if piece.is_stunned or (piece.shows_hologram and not piece.is_muted):
            return []

        return [weapon for place, weapon in enumerate(piece.whole.weapons) if place not in piece.intercepts]

    @cached_property
    def stands(self) -> dict[Stand, Track]:
        """A move goes through friends, and ends on a free square."""
        piece, sheet, start = self.piece, self.piece.sheet, (self.piece.at, self.piece.facing)
        if piece.is_stabilised or piece.has_moved or piece.is_emplaced:
            return {start: ()}

        turning = RANK[ShipClass.MAIN] if Keyword.STATION in sheet.keywords else sheet.rank
        barred = {*filter(None, [self.arena.battle.planet]), *(enemy.at for enemy in self.gunner.enemies)}
        is_large = sheet.rank >= RANK[ShipClass.MAIN]
        sticky = {square for square, terrain in self.arena.battle.terrain if is_large and terrain is Terrain.ROCKS}
        reached = manoeuvres(start, sheet.tactical, turning - (Keyword.ROTATION in sheet.keywords), barred, sticky)
        return {stand: track for stand, track in reached.items() if stand[0] not in self.gunner.others}

    def order(self, weapon: Item, stand: Stand) -> tuple[Worth, Order]:
        """The best that one weapon can do from a stand."""
        square, facing = stand
        if Keyword.LINE in weapon.keywords:
            chosen = [(self._worth(aim), aim) for aim in self.gunner.line(weapon, square, facing)]
        else:
            by_arc: dict[Arc, tuple[Worth, Aim]] = {}
            for worth, aim in self._aims_from(weapon, square):
                if arc := bears(self.piece.whole, weapon, square, facing, aim.target.at):
                    by_arc.setdefault(arc, (worth, aim))
                    if Keyword.BROADSIDE not in weapon.keywords:
                        break
            chosen = list(by_arc.values())

        return _sum(worth for worth, _aim in chosen), Order(weapon, [aim for _worth, aim in chosen])

    def worth(self, stand: Stand) -> Worth:
        if self.gap(stand[0]) > self._longest_reach:
            return NOTHING

        return _sum(self.order(weapon, stand)[0] for weapon in self.weapons)

    @cached_property
    def _longest_reach(self) -> int:
        return max((reach(self.piece, weapon) for weapon in self.weapons), default=0)

    def _aims_from(self, weapon: Item, square: Square) -> list[tuple[Worth, Aim]]:
        """The best first. Nobody fires where friends could be hit."""
        if (weapon.id, square) not in self._aims:
            gunner = self.gunner
            aims = filter(None, (gunner.aim(weapon, square, enemy) for enemy in gunner.enemies))
            rated = [
                (self._worth(aim), aim) for aim in aims if not gunner.endangers_friends(weapon, square, aim.target)
            ]
            self._aims[weapon.id, square] = sorted(rated, key=lambda each: each[0], reverse=True)

        return self._aims[weapon.id, square]

    def _worth(self, aim: Aim) -> Worth:
        expected = round(aim.expected, 6)
        return expected * (aim.target in self.favourites), expected

    @cached_property
    def _nearest(self) -> dict[Square, Square]:
        enemies = [enemy.at for enemy in self.gunner.enemies if enemy.is_warship] or [self.piece.at]
        squares = {self.piece.at, *(square for square, _facing in self.stands)}
        return {square: min([(apart(square, enemy), enemy) for enemy in enemies])[1] for square in squares}

    @cached_property
    def _gaps(self) -> dict[Square, int]:
        return {square: apart(square, enemy) for square, enemy in self._nearest.items()}

    def gap(self, square: Square) -> int:
        """To the nearest enemy warship."""
        return self._gaps[square]

    def boardable(self, square: Square) -> list[Piece]:
        """The preferred first."""
        if Keyword.BOARDING not in self.piece.sheet.keywords or self.piece.is_stunned:
            return []

        near = [enemy for enemy in self.gunner.enemies if apart(square, enemy.at) == 1 and not enemy.is_cloaked]
        ships = [enemy for enemy in near if enemy.guardian is None and Keyword.SWARM not in enemy.whole.keywords]
        return sorted(ships, key=lambda enemy: (-enemy.boarders, enemy not in self.favourites))

    def abilities(self, square: Square) -> Iterator[Attack]:
        """What it could do with its attack action there, besides firing."""
        piece, keywords = self.piece, self.piece.sheet.keywords
        if piece.is_stunned:
            return

        if piece.boarders and Keyword.BOARDING in keywords:
            yield Attack.RESIST
        if self.boardable(square):
            yield Attack.BOARD
        if Keyword.REPULSION in keywords and any(apart(square, enemy.at) == 1 for enemy in self.gunner.enemies):
            yield Attack.REPEL
        if Keyword.MINES in keywords and any(
            apart(square, at) <= NUMBERS.equipment_range for at in self.arena.battle.mines
        ):
            yield Attack.CLEAR_MINES
        if Keyword.STABILISERS in keywords or piece.is_stabilised:
            yield Attack.SWITCH_STABILISERS

    def decide(self) -> Decision:
        piece, plan = self.piece, self.arena.plan(self.piece)
        start = (piece.at, piece.facing)
        is_leaving, now = is_retreating(self.arena, piece), self.worth(start)
        if is_leaving and may_leave(self.arena, piece):
            return Decision(None, Attack.FIRE_FIRST)

        stand = self._way_out() if is_leaving else self._best_stand(now)
        wanted = {
            Attack.RESIST: True,
            Attack.BOARD: Tactic.BOARD in plan.tactics,
            Attack.REPEL: Tactic.REPEL in plan.tactics,
            Attack.CLEAR_MINES: Tactic.CLEAR_MINES in plan.tactics,
        }
        later = self.worth(stand)
        is_steady = Tactic.STABILISE in plan.tactics and not is_leaving and later > NOTHING
        wanted[Attack.SWITCH_STABILISERS] = is_steady != piece.is_stabilised
        ability = next((attack for attack in self.abilities(stand[0]) if wanted[attack]), None)
        return Decision(stand, ability or (Attack.FIRE_FIRST if now > later else Attack.FIRE))

    def _way_out(self) -> Stand:
        back, homewards = BACK_ROW[self.piece.side], FORWARDS[1 - self.piece.side]
        return min(
            self.stands, key=lambda stand: (abs(stand[0][1] - back), stand[1] != homewards, -self.gap(stand[0]), stand)
        )

    def _best_stand(self, now: Worth) -> Stand:
        """The greatest expected damage, firing before or after the move. Then by stance, facing, row and column."""
        plan = self.arena.plan(self.piece)
        stands = [stand for stand in self.stands if plan.stance is not Stance.HOLD or stand[0] == self.piece.at]
        if Tactic.BOARD in plan.tactics:
            stands = [stand for stand in stands if self.boardable(stand[0])] or stands

        worths = {stand: max(now, self.worth(stand)) for stand in stands}
        best = max(worths.values())
        outwards = -1 if plan.stance is Stance.STAND_OFF and best > NOTHING else 1

        def rank(stand: Stand) -> tuple[int, bool, int, int, int]:
            (x, y), facing = stand
            is_averted = arc_of((x, y), facing, self._nearest[x, y]) is not Arc.FRONT
            return outwards * self.gap((x, y)), is_averted, y, x, facing

        return min((stand for stand in stands if worths[stand] == best), key=rank)


def _sum(worths: Iterable[Worth]) -> Worth:
    favoured = total = 0.0
    for one, other in worths:
        favoured, total = favoured + one, total + other

    return favoured, total
