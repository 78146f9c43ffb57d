"""What a weapon needs to hit a target, and what it can expect of it (228-328)."""

from dataclasses import dataclass
from functools import cached_property

from data.okima.components import Item, Volley
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import RANK, Calibre, Family, Keyword, ShipClass, Terrain
from engine.okima.combat.battle import Arena, Piece
from engine.okima.combat.damage import Blow
from engine.okima.combat.grid import Arc, Square, apart, arc_of, between, straight_ahead
from engine.okima.sheets import Sheet

BEST_FACE = 6
NEVER = BEST_FACE + 1
LARGE = RANK[ShipClass.CAPITAL]


@dataclass(frozen=True, slots=True)
class Aim:
    """One weapon's attack on one target, before the dice are rolled."""

    target: Piece
    dice: int
    roll: int
    blow: Blow
    extra_from: int = NEVER
    """The face from which a die scores a second hit."""
    sure_hits: int = 0

    @property
    def expected(self) -> float:
        """Damage beyond what the target can take counts for nothing."""
        blow, condition = self.blow, self.target.condition
        layers = (blow.projectile and condition.armour) + (blow.energy and condition.shield)
        chance = (NEVER - max(2, min(BEST_FACE, self.roll)) + NEVER - self.extra_from) / BEST_FACE
        damage = (blow.size * (1.5 if blow.breaks_hull else 1)) or 0.5
        return min((self.dice * chance + self.sure_hits) * damage, layers + self.target.hull_left)


def roll_for(volley: Volley, rank: int) -> int:
    if volley.easier_above:
        return volley.roll - max(0, rank - RANK[volley.easier_above])

    return volley.roll - max(0, RANK[volley.easier_below] - rank) if volley.easier_below else volley.roll


def hits_of(face: int, roll: int, extra_from: int = NEVER) -> int:
    """A natural 1 misses and a natural 6 hits."""
    return (face == BEST_FACE or (face > 1 and face >= roll)) + (face >= extra_from)


def blow_of(weapon: Item, factor: int = 1, less: int = 0) -> Blow:
    projectile = weapon.projectile and max(0, weapon.projectile - less)
    is_colossal = weapon.calibre is Calibre.COLOSSAL
    return Blow(projectile * factor, weapon.energy * factor, 0, is_colossal, Keyword.HULL_BREAKER in weapon.keywords)


def is_guided(weapon: Item) -> bool:
    return Family.MISSILE in weapon.families


def is_direct(weapon: Item) -> bool:
    return Family.ENERGY in weapon.families or Family.PROJECTILE in weapon.families


def reach(piece: Piece, weapon: Item) -> int:
    is_modulated = Family.ENERGY in weapon.families and Keyword.MODULATOR in piece.sheet.keywords
    return weapon.range + is_modulated + (piece.is_stabilised and is_direct(weapon))


def bears(sheet: Sheet, weapon: Item, origin: Square, facing: int, target: Square) -> Arc | None:
    """The arc in which a weapon can fire at a square. Nothing fires into its own rear."""
    arc = arc_of(origin, facing, target)
    if arc is Arc.REAR and Keyword.STATION not in sheet.keywords:
        return None

    return None if arc is Arc.FRONT and Keyword.BROADSIDE in weapon.keywords else arc


def is_in_rear(target: Piece, origin: Square) -> bool:
    return Keyword.STATION not in target.whole.keywords and arc_of(target.at, target.facing, origin) is Arc.REAR


@dataclass
class Gunner:
    """Works out one piece's shots while nothing else moves."""

    arena: Arena
    piece: Piece
    any_range: bool = False

    @cached_property
    def others(self) -> dict[Square, Piece]:
        return {other.at: other for other in self.arena.battle.on_board if other is not self.piece}

    @cached_property
    def enemies(self) -> list[Piece]:
        return [other for other in self.others.values() if other.side != self.piece.side]

    @cached_property
    def _screens(self) -> set[Square | None]:
        return {self.arena.battle.planet, *(at for at, other in self.others.items() if other.whole.rank >= LARGE)}

    @cached_property
    def squadron_leaders(self) -> list[Piece]:
        leaders = (each for each in self.arena.friends(self.piece) if Keyword.SQUADRON in each.sheet.keywords)
        return list(leaders) if Keyword.SMALL in self.piece.whole.keywords else []

    def aim(self, weapon: Item, origin: Square, target: Piece) -> Aim | None:
        """At a target of its choice. Whether the weapon bears on it is another matter."""
        if target.is_cloaked:
            return None

        if not self.any_range:
            if apart(origin, target.at) > reach(self.piece, weapon):
                return None
            if not self._screens.isdisjoint(between(origin, target.at)):
                return None

        return self.attack(weapon, origin, target)

    def line(self, weapon: Item, origin: Square, facing: int) -> list[Aim]:
        """At everything straight ahead, cloaked or not. Empty if a friend is among it."""
        ahead = straight_ahead(origin, facing, reach(self.piece, weapon))
        targets = [self.others[square] for square in ahead if square in self.others]
        if any(target.side == self.piece.side for target in targets):
            return []

        return [aim for place, target in enumerate(targets) if (aim := self.attack(weapon, origin, target, place))]

    def splashed(self, target: Piece) -> list[Piece]:
        return [other for other in self.others.values() if apart(other.at, target.at) == 1]

    def endangers_friends(self, weapon: Item, origin: Square, target: Piece) -> bool:
        if Keyword.AREA not in weapon.keywords:
            return False

        is_too_close = apart(origin, target.at) == 1 and Keyword.SMALL not in self.piece.whole.keywords
        return is_too_close or any(other.side == self.piece.side for other in self.splashed(target))

    def attack(self, weapon: Item, origin: Square, target: Piece, place: int = 0) -> Aim | None:
        """None where the weapon is ineffective. `place` counts the targets before it on a line of fire."""
        piece, sheet, keywords, victim = self.piece, self.piece.sheet, weapon.keywords, target.whole
        is_quarry = any(keyword in victim.keywords for keyword in weapon.quarry)
        volley = weapon.special if is_quarry else weapon.volley
        if volley is None or victim.base.size in weapon.harmless:
            return None

        if target.guardian is not None and weapon.calibre is not Calibre.COLOSSAL:
            return None

        roll = (
            roll_for(volley, victim.rank) - self._bonus(weapon, origin, target) + place * (Keyword.FADING in keywords)
        )
        if Keyword.LIGHT in keywords and self.arena.terrain:
            crossed = {self.arena.terrain.get(square) for square in (*between(origin, target.at), target.at)}
            if Terrain.CLOUDS in crossed:
                return None
            roll += Terrain.ROCKS in crossed

        hunts_swarms = is_quarry and Keyword.SWARM in weapon.quarry
        roll += Keyword.SWARM in victim.keywords and not hunts_swarms
        attackers = len(piece.members) or 1
        dice = (volley.dice + hunts_swarms * (len(target.members) // 2)) * attackers

        is_deadly = victim.base.size in weapon.deadly or victim.base.size in sheet.base.deadly
        blow = blow_of(weapon, 2 if is_deadly else 1, place * (Keyword.SLOWING in keywords))
        sure_hits = keywords.get(Keyword.AUTO_HIT, 0) * is_quarry * attackers
        return Aim(target, dice, roll, blow, self._extra_from(weapon, target), sure_hits)

    def _bonus(self, weapon: Item, origin: Square, target: Piece) -> int:
        piece = self.piece
        is_small = Keyword.SMALL in piece.whole.keywords
        is_under_its_guns = is_small and target.whole.rank >= LARGE and apart(origin, target.at) == 1
        return (
            (is_under_its_guns or is_in_rear(target, origin))
            + target.is_marked
            + piece.is_cloaked * NUMBERS.cloak_bonus
            + (piece.is_stabilised and is_direct(weapon))
            + any(apart(origin, leader.at) <= NUMBERS.equipment_range for leader in self.squadron_leaders)
            - (target.shows_hologram and not target.is_muted)
            - piece.is_overloaded
        )

    def _extra_from(self, weapon: Item, target: Piece) -> int:
        is_commanded = target.is_designated and self.piece.whole.rank <= RANK[ShipClass.SUPPORT]
        if Keyword.EXPLOSIVE in weapon.keywords:
            return BEST_FACE - (target.is_marked or is_commanded)

        return BEST_FACE - target.is_marked if is_commanded else NEVER
