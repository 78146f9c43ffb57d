"""An attack action: roll, add extra hits, resolve point defence, then apply the hits singly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from data.okima.components import Item
from data.okima.vocabulary import Family, Keyword
from engine.okima.combat.battle import Arena, Piece, Prize
from engine.okima.combat.damage import Blow, suffer
from engine.okima.combat.grid import apart
from engine.okima.combat.gunnery import Aim, Gunner, blow_of, hits_of, is_guided, is_in_rear, reach
from engine.okima.combat.replay import Shot


@dataclass(frozen=True, slots=True)
class Order:
    """One weapon's targets."""

    weapon: Item
    aims: Sequence[Aim]


def strike(arena: Arena, target: Piece, blow: Blow) -> int:
    """One hit. Excess is lost, except within a swarm. Returns the hull points that it costs."""
    before = target.hull_left
    if target.is_exposed and blow.projectile:
        target.is_exposed, blow = False, replace(blow, projectile=blow.projectile + 1)

    while target.members and blow.size:
        if softened := suffer(target.condition, target.whole, blow):
            arena.uses(target, softened)

        target.regenerates &= target.condition.armour > 0
        excess = -target.condition.hull
        if excess < 0:
            break

        arena.battle.sides[target.side].fallen.append(target.members.pop())
        target.condition = target.whole.intact
        blow = Blow(projectile=excess) if blow.projectile else Blow(energy=excess)

    if not target.members:
        target.square = None

    check_takeover(arena, target)
    return before - target.hull_left


def check_takeover(arena: Arena, piece: Piece) -> None:
    """With more boarders than hull left, the ship changes sides for good (280)."""
    if piece.members and piece.boarded_by and piece.boarders > piece.hull_left:
        arena.battle.prizes.append(Prize(piece.boarded_by, piece.owner, piece.build))
        piece.side, piece.owner, piece.boarders, piece.boarded_by = 1 - piece.side, piece.boarded_by, 0, None


class Salvo:
    """One piece's attack action."""

    def __init__(self, arena: Arena, piece: Piece) -> None:
        self.arena, self.piece, self.origin = arena, piece, piece.at
        self._may_reroll = Keyword.VETERAN in piece.sheet.keywords
        self._has_magazine = Keyword.MAGAZINE in piece.sheet.keywords
        self._emp: dict[Piece, int] = {}
        self._holed: set[Piece] = set()
        self._return_fire: list[Blow] = []

    def fire(self, order: Order) -> None:
        arena, piece, weapon = self.arena, self.piece, order.weapon
        gunner = Gunner(arena, piece)
        arena.note(weapon.id)
        for leader in gunner.squadron_leaders:
            arena.uses(leader, Keyword.SQUADRON)
        if Family.ENERGY in weapon.families:
            arena.uses(piece, Keyword.MODULATOR)

        for aim in order.aims:
            splashed = gunner.splashed(aim.target) if Keyword.AREA in weapon.keywords and aim.target.square else []
            self._attack(weapon, aim)
            for other in splashed:
                if other.square and (splash := gunner.attack(weapon, self.origin, other)):
                    self._attack(weapon, replace(splash, blow=Blow(projectile=weapon.keywords[Keyword.AREA])))

    def finish(self) -> None:
        """Craft that point defence has hit carry on with their attack, and suffer afterwards (306)."""
        self.piece.is_cloaked = False
        for target in self._holed:
            target.is_exposed |= bool(self.arena.uses(self.piece, Keyword.ANALYSER))

        for target, pips in self._emp.items():
            _shock(self.arena, target, pips)

        for blow in self._return_fire:
            strike(self.arena, self.piece, blow)

    def _attack(self, weapon: Item, aim: Aim) -> None:
        arena, piece, target = self.arena, self.piece, aim.target
        if target.square is None:
            return

        hits = self._roll(weapon, aim)
        if Keyword.CLOSE in weapon.keywords or Keyword.CLOSE in piece.whole.keywords:
            hits = self._intercept(weapon, target, hits)

        arena.battle.shots.append(Shot(piece.owner, self.origin, target.at, hits))
        target.is_marked |= bool(hits) and Keyword.MARKER in weapon.keywords
        if hits and aim.blow.size and (pips := weapon.keywords.get(Keyword.EMP, 0) + arena.uses(piece, Keyword.EMP)):
            self._emp[target] = max(self._emp.get(target, 0), pips)

        if sum(strike(arena, target, aim.blow) for _hit in range(hits)):
            self._holed.add(target)

    def _roll(self, weapon: Item, aim: Aim) -> int:
        dice = aim.dice
        if self._has_magazine and is_guided(weapon):
            dice, self._has_magazine = dice + self.arena.uses(self.piece, Keyword.MAGAZINE), False

        hits = aim.sure_hits
        for _die in range(dice):
            scored = hits_of(self.arena.roll(), aim.roll, aim.extra_from)
            if not scored and self._may_reroll:
                self._may_reroll = not self.arena.uses(self.piece, Keyword.VETERAN)
                scored = hits_of(self.arena.roll(), aim.roll, aim.extra_from)
            hits += scored

        return hits

    def _intercept(self, weapon: Item, target: Piece, hits: int) -> int:
        """Point defence cancels hits first, and its spare hits damage the craft. Returns the hits that are left."""
        arena, piece = self.arena, self.piece
        is_craft = Keyword.CLOSE in piece.whole.keywords
        evasion = weapon.keywords.get(Keyword.EVASION, 0) + piece.sheet.keywords.get(Keyword.EVASION, 0)
        for defender, place, gun in self._point_defence(target):
            if not hits and not is_craft:
                break

            evades = evasion + (is_guided(weapon) and arena.uses(piece, Keyword.DECOYS))
            evades = 0 if Keyword.UNERRING in gun.keywords else evades - (Keyword.TRACKING in gun.keywords)
            defender.intercepts.append(place)
            stopped = self._flak(defender, gun, evades)
            if is_craft:
                self._return_fire += [blow_of(gun)] * max(0, stopped - hits)
            hits = max(0, hits - stopped)

        return hits

    def _point_defence(self, target: Piece) -> Iterator[tuple[Piece, int, Item]]:
        for defender in (target, *self.arena.friends(target)):
            for place, gun in enumerate(defender.whole.weapons):
                times = gun.keywords.get(Keyword.FLEET_DEFENCE, int(defender is target))
                is_ready = Keyword.POINT_DEFENCE in gun.keywords and defender.intercepts.count(place) < times
                is_near = is_ready and apart(defender.at, target.at) <= reach(defender, gun)
                if is_near and not is_in_rear(defender, self.origin):
                    yield defender, place, gun

    def _flak(self, defender: Piece, gun: Item, evasion: int) -> int:
        self.arena.note(gun.id)
        is_swarm = Keyword.SWARM in self.piece.whole.keywords
        hunts_swarms = is_swarm and Keyword.SWARM in gun.quarry
        is_quarry = hunts_swarms or Keyword.CLOSE in gun.quarry
        volley = gun.special if is_quarry else gun.volley
        assert volley

        roll = volley.roll + (is_swarm and not hunts_swarms)
        dice = (volley.dice + hunts_swarms * (len(self.piece.members) // 2)) * len(defender.members)
        hits = sum(hits_of(self.arena.roll(), roll) for _die in range(dice))
        again = max(0, min(hits, evasion))
        hits += sum(hits_of(self.arena.roll(), roll) for _die in range(again)) - again
        return hits + gun.keywords.get(Keyword.AUTO_HIT, 0) * is_quarry


def _shock(arena: Arena, target: Piece, pips: int) -> None:
    """Once the pips reach the hull left, each component costs 1 hull, once a battle (276)."""
    target.emp += pips
    if target.members and target.emp >= target.hull_left:
        target.is_overloaded = target.is_muted = True
        if not target.was_overloaded:
            target.was_overloaded = True
            strike(arena, target, Blow(hull=len(target.whole.machinery)))
