"""The battle for a planet: bombardment, cannon defence and a ground combat (rules 18, 20 and 25)."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.ti4.abilities import Ability
from engine.ti4.cards.technologies.warfare import MagenDefenseGrid
from engine.ti4.factions.l1z1x import Harrow
from engine.ti4.factions.sardakk import ValkyrieParticleWeave
from engine.ti4.odds.attrition import fought_out
from engine.ti4.odds.battle import Battle, Stage
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import (
    ATTACKER,
    DEFENDER,
    ENLISTED,
    FIGHTERS,
    FLAGSHIP,
    INFANTRY,
    LARGE_SHIPS,
    PASSENGERS,
    Forces,
    Pairs,
    Truths,
    force_of,
    only,
)
from engine.ti4.odds.space import Space
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Exchange, Volley, Volleys
from engine.ti4.rules.bombardment import bombers, may_bombard
from engine.ti4.rules.invasion import landers
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game


class Ground(Theatre):
    """The invader's force is the troops on the planet, and the large ships above it."""

    def __init__(self, battle: Battle) -> None:
        assert battle.planet
        super().__init__(Field(battle, battle.planet))
        self.planet = battle.planet

        game = self.field.as_it_stands()
        landed, garrison = (self.field.first_round.forces(game, seat) for seat in self.field.seats)
        ships = [ship for ship in game.ships_in(battle.system, battle.attacker) if ship.kind in LARGE_SHIPS]
        self.start = Spread.certain(force_of([*ships, *landed]), force_of(garrison))

        self._weavers = self.holders(ValkyrieParticleWeave)
        self._harrows = ATTACKER in self.holders(Harrow)

    def landing(self, space: Space, won: Spread) -> Spread:
        """The invasion that follows these ends of the battle in space."""
        fleets, beaten = won.pairs
        if self.battle.stage < Stage.BOMBARDMENT:
            # Of the infantry that have fought beside the Alastor, those aboard have fallen first.
            returning = np.maximum(INFANTRY.of(fleets) - len(space.ashore(ATTACKER)), 0)
            fleets = space.trimmed(ATTACKER, INFANTRY.set(fleets, 0) + PASSENGERS.times(returning))

        fighters = FIGHTERS.of(fleets) * self._may_fighters_land(space, fleets)
        invaders = only(fleets, LARGE_SHIPS) + INFANTRY.times(PASSENGERS.of(fleets)) + FIGHTERS.times(fighters)

        # A garrison that has fought beside the Alastor, and lost, is gone.
        called_up = sum(unit.planet == self.planet for unit in space.ashore(DEFENDER))
        garrisons = self.start.pairs[DEFENDER] - INFANTRY.times(ENLISTED.of(beaten) * called_up)
        return Spread.joined([Spread(np.array([invaders, garrisons]), won.chances)])

    def _may_fighters_land(self, space: Space, fleets: Forces) -> Truths:
        def lands_a_fighter(game: Game) -> bool:
            return bool(landers(game, self.battle.attacker, self.battle.system))

        one_fighter = FLAGSHIP.times(FLAGSHIP.of(fleets)) + FIGHTERS.times(1)
        return space.field.whether(lands_a_fighter, np.array([one_fighter, np.zeros_like(fleets)]))

    def fight(self, spread: Spread) -> Spread:
        field, stage = self.field, self.battle.stage
        if stage <= Stage.BOMBARDMENT:
            spread = spread.under({DEFENDER: self._bombardment(spread.pairs)}, self.toll)

        if stage <= Stage.CANNON_DEFENSE and cannons(self.battle.game, self.battle.holder, field.system, self.planet):
            spread = self.cannon_fire(spread, self.battle.holder)

        if grid := self.holders(MagenDefenseGrid).get(DEFENDER):
            is_usable = field.whether(lambda game: grid.is_usable(game, field.first_round), self._ships(spread.pairs))
            spread = spread.branch(is_usable & field.both_remain(spread.pairs), partial(self._round, [grid]))

        if not self._harrows:
            spread = spread.changed(lambda _side, forces: only(forces, field.fighting))

        return spread.branch(field.both_remain(spread.pairs), partial(fought_out, self))

    def _ships(self, pairs: Pairs) -> Pairs:
        """Those that bombard, or that have a bearing on shields."""
        return only(pairs, self.field.armed(ATTACKER, Cause.BOMBARDMENT))

    def _bombardment(self, pairs: Pairs) -> Volleys:
        invader = self.battle.attacker

        def fire(game: Game) -> Volley:
            ships = bombers(game, invader, self.battle.system) if may_bombard(game, invader, self.planet) else []
            return self.field.volley(game, ships, DEFENDER, Cause.BOMBARDMENT)

        return Volleys(*self.field.ask(fire, self._ships(pairs)))

    def _round(self, using: Sequence[Ability], spread: Spread) -> Spread:
        return Spread.joined(
            spread.under({DEFENDER: by_attacker, ATTACKER: by_defender}, self.toll)
            for by_attacker, by_defender in self.exchanges(spread.pairs, using)
        )

    def exchanges(self, pairs: Pairs, using: Sequence[Ability] = ()) -> list[Exchange]:
        exchanges = super().exchanges(pairs, using)
        if self._weavers:
            exchanges = self._woven(*exchanges[0])

        if self._harrows:
            # Infantry fall one for each hit, so it is all one that the bombardment comes a little later.
            bombardment = self._bombardment(pairs)
            exchanges = [(by_attacker + bombardment, by_defender) for by_attacker, by_defender in exchanges]

        return exchanges

    def _woven(self, by_attacker: Volleys, by_defender: Volleys) -> list[Exchange]:
        """Valkyrie Particle Weave answers any hit with one more, even a hit from another weave."""
        if len(self._weavers) == 1:
            (side,) = self._weavers
            own, enemy = (by_attacker, by_defender) if side == ATTACKER else (by_defender, by_attacker)
            cases = [(own, enemy.changed(_missing)), (own.changed(_one_more), enemy.changed(_hitting))]
            return [(case[side], case[1 - side]) for case in cases]

        return [
            (by_attacker.changed(_missing), by_defender.changed(_missing)),
            (by_attacker.changed(_missing).changed(_one_more), by_defender.changed(_hitting).changed(_one_more)),
            (by_attacker.changed(_hitting).changed(_one_more), by_defender.changed(_one_more)),
        ]

    def remain(self, pairs: Pairs) -> Truths:
        """Fighters cannot hold a planet (FAQ)."""
        return INFANTRY.of(pairs) > 0


def _missing(volley: Volley) -> Volley:
    return Volley(volley.free[:1])


def _hitting(volley: Volley) -> Volley:
    return Volley(np.append(0, volley.free[1:]))


def _one_more(volley: Volley) -> Volley:
    return Volley(np.append(0, volley.free))
