"""The battle for the space of a system: cannon fire, and a space combat (rules 63 and 87)."""

from collections.abc import Sequence
from functools import partial
from math import inf

import numpy as np

from data.ti4 import CardId, UnitKind
from engine.ti4.abilities import settle
from engine.ti4.cards.technologies.cybernetic import GravitonLaserSystem
from engine.ti4.cards.technologies.warfare import DuraniumArmor
from engine.ti4.factions.l1z1x import ZeroZeroOne
from engine.ti4.factions.letnev import ArcSecundus
from engine.ti4.factions.nekro import TheAlastor
from engine.ti4.factions.yin import VanHauge
from engine.ti4.odds.attrition import fought_out
from engine.ti4.odds.battle import Battle, Stage
from engine.ti4.odds.effort import MOST_EFFORT, TooLarge
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import (
    COUNT,
    DAMAGED,
    ENLISTED,
    EXPLODED,
    FIGHTERS,
    FLAGSHIP,
    KINDS,
    LARGE_SHIPS,
    OLD_DAMAGE,
    PASSENGERS,
    SIDES,
    STURDY,
    Forces,
    Pairs,
    Truths,
    facing,
    force_of,
    kinds_in,
    only,
    repaired,
    size,
)
from engine.ti4.odds.opening import Opening
from engine.ti4.odds.sample import sampled
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Score, Volley, Volleys
from engine.ti4.rules.capacity import FighterBulk, load_of
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.units import Cause, sheet_of, sheets_of, still_there
from engine.ti4.state import Game, Unit


class Space(Theatre):
    def __init__(self, battle: Battle) -> None:
        super().__init__(Field(battle, None))
        self.start = Spread.certain(*(self._force(side) for side in SIDES))
        self.simulated_for: tuple[CardId, ...] = ()
        """The cards that made the rounds of the combat too many to work out, if any did."""

        self._duranium, self._arc_secundus, self._van_hauge = map(self.holders, (DuraniumArmor, ArcSecundus, VanHauge))

    def _force(self, side: int) -> int:
        game, enlisted = self.battle.game, self._enlisted(side)
        aloft = [unit for unit in game.units_in(self.field.system, self.field.seats[side]) if not unit.planet]
        passengers = sum(unit.kind.is_ground_force and unit not in enlisted for unit in aloft)
        ships = [unit for unit in aloft if unit.kind.is_ship]
        return force_of([*ships, *enlisted], passengers) + ENLISTED.times(int(bool(enlisted)))

    def _enlisted(self, side: int) -> list[Unit]:
        """The infantry that have joined the combat already."""
        game, seat = self.battle.game, self.field.seats[side]
        called = [alastor for alastor in TheAlastor.in_force(game) if alastor.player == seat]
        return still_there(game, (unit for alastor in called for unit in alastor.joined))

    def ashore(self, side: int) -> list[Unit]:
        """The infantry on planets that fight in space if a force is `ENLISTED`."""
        units = self._enlisted(side) or self.battle.game.units_in(self.field.system, self.field.seats[side])
        return [unit for unit in units if unit.kind.is_ground_force and unit.planet]

    def fight(self) -> Spread:
        battle, spread = self.battle, self.start
        if battle.stage is Stage.CANNON_OFFENSE:
            for gunner in battle.game.clockwise_from(battle.attacker):
                if cannons(battle.game, gunner, battle.system):
                    spread = self._within_limits(self.cannon_fire(spread, gunner))

        if battle.stage is Stage.LATER_SPACE_ROUNDS:
            spread = spread.changed(self._next_round)
        else:
            for side in self._duranium:
                spread = spread.replaced(side, _aged(spread.pairs[side]))

            spread = Opening(self).resolve(spread)
            spread = spread.branch(self.field.both_remain(spread.pairs), self._barrage)

        return spread.branch(self.field.both_remain(spread.pairs), self._rounds)

    def _within_limits(self, spread: Spread) -> Spread:
        return spread.changed(self.trimmed) if self.battle.keeps_limits else spread

    def trimmed(self, side: int, forces: Forces) -> Forces:
        """Without the fighters, and then the infantry, for which there is no room (43.3)."""
        game, seat = self.battle.game, self.field.seats[side]
        sheets = sheets_of(game, seat)
        docks = [unit for unit in game.units_in(self.field.system, seat) if unit.kind.is_structure]

        holds = (sheets[kind].capacity * COUNT[kind].of(forces) for kind in kinds_in(forces))
        capacity = load_of(game, seat, docks).capacity + sum(holds)
        passengers = np.minimum(PASSENGERS.of(forces), capacity)
        room = capacity - passengers + sum(sheet_of(game, dock).free_fighters for dock in docks)
        if sheets[UnitKind.FIGHTER].move:
            spare_fleet = np.maximum(fleet_limit(game, seat) - size(forces, LARGE_SHIPS), 0)
            room += (spare_fleet / settle(game, FighterBulk(seat)).ships).astype(np.int64)

        return FIGHTERS.set(PASSENGERS.set(forces, passengers), np.minimum(FIGHTERS.of(forces), room))

    def _barrage(self, spread: Spread) -> Spread:
        field, cause = self.field, Cause.ANTI_FIGHTER_BARRAGE

        def fire(side: int, game: Game) -> Volley:
            return field.volley(game, game.ships_in(field.system, field.seats[side]), 1 - side, cause)

        volleys = {}
        for side in SIDES:
            gunships = only(spread.pairs[side], field.armed(side, cause))
            if gunships.any() and FIGHTERS.of(spread.pairs[1 - side]).any():
                pairs = np.array(facing(side, gunships, np.zeros_like(gunships)))
                volleys[1 - side] = Volleys(*field.ask(partial(fire, side), pairs))

        return spread.under(volleys, partial(self.toll, kinds=[UnitKind.FIGHTER])) if volleys else spread

    def _rounds(self, spread: Spread) -> Spread:
        branching = self._branching(spread.pairs)
        try:
            return fought_out(self, spread, MOST_EFFORT if branching else inf)
        except TooLarge:
            self.simulated_for = branching
            return sampled(self, spread)

    def _branching(self, pairs: Pairs) -> tuple[CardId, ...]:
        """Losses follow one fixed order, except where these cards multiply the forces that a side can come to."""
        aiming = [side for side in self.holders(ZeroZeroOne) if FLAGSHIP.of(pairs[side]).any()]
        is_at_work = {
            DuraniumArmor: any(self.field.armour[side].any() for side in self._duranium),
            GravitonLaserSystem: self.has_graviton_fired,
            ZeroZeroOne: any(FIGHTERS.of(pairs[1 - side]).any() for side in aiming),
        }
        return tuple(ability.card for ability, works in is_at_work.items() if works)

    def toll(self, side: int, own: Forces, enemy: Forces, score: Score, kinds: Sequence[UnitKind] = ()) -> Forces:
        return self.blasted(side, own, super().toll(side, own, enemy, score, kinds))

    def blasted(self, side: int, before: Forces, after: Forces) -> Forces:
        """Van Hauge takes every ship with it."""
        if side not in self._van_hauge:
            return after

        return np.where(FLAGSHIP.of(after) < FLAGSHIP.of(before), EXPLODED.times(1), after)

    def toll_of_round(self, side: int, own: Forces, enemy: Forces, score: Score) -> Forces:
        forces = self.toll(side, own, enemy, score)
        return self._next_round(side, _best_repaired(forces) if side in self._duranium else forces)

    def _next_round(self, side: int, forces: Forces) -> Forces:
        if side in self._arc_secundus:
            forces = repaired(forces, UnitKind.FLAGSHIP)

        return _aged(forces) if side in self._duranium else forces

    def remain(self, pairs: Pairs) -> Truths:
        return (only(pairs, KINDS) > 0) & ~EXPLODED.of(pairs).any(axis=0)


def _aged(forces: Forces) -> Forces:
    """As a round begins, all damage is old."""
    for kind in kinds_in(forces, STURDY):
        forces = OLD_DAMAGE[kind].set(forces, np.minimum(DAMAGED[kind].of(forces), 1))

    return forces


def _best_repaired(forces: Forces) -> Forces:
    """Duranium Armor repairs one unit that has not been damaged in this round."""
    best = forces
    for kind in kinds_in(forces, STURDY):
        best = np.where(OLD_DAMAGE[kind].of(forces), forces - DAMAGED[kind].times(1), best)

    return best
