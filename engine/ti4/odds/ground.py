"""The battle for a planet: bombardment, cannon defence and a ground combat (rules 18, 20 and 25)."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from data.ti4 import PlanetId, UnitKind
from engine.ti4.abilities import Ability
from engine.ti4.odds.attrition import fought_out
from engine.ti4.odds.battle import AttackStep, Battle, Unworkable
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import ATTACKER, DEFENDER, Forces, Pairs, Truths
from engine.ti4.odds.models import Model
from engine.ti4.odds.roster import kinds_of
from engine.ti4.odds.space import Space
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Exchange, Score, Volley, Volleys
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
        self.start = Spread.certain(
            *(self.layout.force_of([*each.above, *each.fighting]) for each in self.field.rosters)
        )

        self._answering = self.field.holders(Model.ANSWERS_HITS)
        self._bombarding = self.field.holders(Model.BOMBARDS_AGAIN).get(ATTACKER)

    def landing(self, space: Space, won: Spread) -> Spread:
        """The invasion that follows these ends of the battle in space."""
        fleets, beaten = won.pairs
        if self.battle.stage < AttackStep.BOMBARDMENT:
            fleets = space.victors(fleets)

        invaders, invader = np.zeros_like(fleets), self.field.rosters[ATTACKER]
        for kind in kinds_of(invader.above):
            invaders += self.layout.count[kind].times(space.layout.count[kind].of(fleets))
        for kind in kinds_of(invader.reserves):
            invaders += self._landed(kind, space, fleets) * self._may_land(kind, space, fleets)

        # A garrison that has been enlisted for the space combat, and lost it, is gone.
        called_up = self.layout.force_of(unit for unit in space.field.ashore(DEFENDER) if unit.planet == self.planet)
        garrisons = self.start.pairs[DEFENDER] - space.layout.enlisted.of(beaten) * called_up
        return Spread.joined([Spread(np.array([invaders, garrisons]), won.chances)])

    def _landed(self, kind: UnitKind, space: Space, fleets: Forces) -> Forces:
        """Of the passengers, the damaged ones have been the first to be left behind."""
        aboard = space.layout.passengers[kind].of(fleets)
        units = self.layout.count[kind].times(aboard + space.layout.count[kind].of(fleets))
        if kind not in self.layout.sturdy:
            return units

        troops = [*space.field.rosters[ATTACKER].passengers, *space.field.enlisted.get(ATTACKER, ())]
        whole = sum(unit.kind is kind and not unit.damaged for unit in troops)
        damaged = space.layout.damaged[kind].of(fleets) + np.maximum(aboard - whole, 0)
        return units + self.layout.damaged[kind].times(damaged)

    def _may_land(self, kind: UnitKind, space: Space, fleets: Forces) -> Truths:
        def lands(game: Game) -> bool:
            return any(unit.kind is kind for unit in landers(game, self.battle.attacker, self.battle.system))

        sketches = space.layout.up_to(1, fleets, [kind, *space.field.telling[ATTACKER]])
        return space.field.whether(lands, np.array([sketches, np.zeros_like(fleets)]))

    def fight(self, spread: Spread) -> Spread:
        field, stage = self.field, self.battle.stage
        if stage <= AttackStep.BOMBARDMENT:
            spread = spread.under({DEFENDER: self._bombardment(spread.pairs)}, self._toll_before_landing)

        if stage <= AttackStep.CANNON_DEFENSE and cannons(
            self.battle.game, self.battle.holder, field.system, self.planet
        ):
            spread = self.cannon_fire(spread, self.battle.holder)

        if self._bombarding and not self._takes_hits_alike(DEFENDER):
            raise Unworkable(self._bombarding.card)

        spread = self.special_round(self._opening(spread.changed(self.aged)))
        if not self._bombarding:
            idle = [kind for kind in self.layout.kinds if kind not in (*field.fighting, *field.telling[ATTACKER])]
            spread = spread.changed(lambda _side, forces: self.layout.without(forces, idle))

        return spread.branch(field.both_remain(spread.pairs), partial(fought_out, self))

    def _opening(self, spread: Spread) -> Spread:
        """In either order these come to the same."""
        for model, outcome in ((Model.ADDS_AN_INFANTRY, self._reinforced), (Model.HITS_A_TROOP, self._struck)):
            ability = self.field.holders(model).get(DEFENDER)
            if ability and ability.key not in self.battle.used:
                spread = spread.branch(self._is_usable(ability, spread), outcome)

        return spread

    def _is_usable(self, ability: Ability, spread: Spread) -> Truths:
        present = self.layout.up_to(1, spread.pairs, self.layout.kinds)
        return self.field.whether(lambda game: ability.is_usable(game, self.field.next_round), present)

    def _reinforced(self, spread: Spread) -> Spread:
        return spread.replaced(DEFENDER, spread.pairs[DEFENDER] + self.layout.one_of_each([UnitKind.INFANTRY]))

    def _struck(self, spread: Spread) -> Spread:
        layout, (invaders, garrison) = self.layout, spread.pairs
        one_hit, left = Score(np.ones_like(invaders), np.zeros_like(invaders)), invaders
        dearest_first = self.field.fighting[::-1]
        for kind in dearest_first:
            left = np.where(
                layout.count[kind].of(invaders), self.toll(ATTACKER, invaders, garrison, one_hit, [kind]), left
            )
        for kind in dearest_first:
            left = np.where(layout.damaged[kind].of(invaders), layout.after_losses(invaders, 1, [kind])[0], left)

        return Spread.joined([spread.replaced(ATTACKER, left)])

    def _takes_hits_alike(self, side: int) -> bool:
        """Whether it is all one to a side if hits come together or a little apart."""
        armour, arsenal = self.arsenal.armour[side], self.arsenal
        is_armour_plain = not armour.any() or not (armour.max() > 1 or side in self.repairers or arsenal.piercing[side])
        return is_armour_plain and not (arsenal.shielding(side) or self.field.telling[side])

    def _toll_before_landing(self, side: int, own: Forces, enemy: Forces, score: Score) -> Forces:
        return self.toll(side, own, self.layout.without(enemy, self.field.fighting), score)

    def _bombardment(self, pairs: Pairs, fighting_on: PlanetId | None = None) -> Volleys:
        """Units that are in a ground combat take no part."""
        invader = self.battle.attacker

        def fire(game: Game) -> Volley:
            ships = bombers(game, invader, self.battle.system) if may_bombard(game, invader, self.planet) else []
            free = [unit for unit in ships if not fighting_on or unit.planet != fighting_on]
            return self.arsenal.volley(game, free, DEFENDER, Cause.BOMBARDMENT)

        return Volleys(*self.field.ask(fire, self.arsenal.armed(ATTACKER, pairs, Cause.BOMBARDMENT)))

    def exchanges(self, pairs: Pairs, using: Sequence[Ability] = ()) -> list[Exchange]:
        exchanges = super().exchanges(pairs, using)
        if self._answering:
            exchanges = self._answered(*exchanges[0])

        if self._bombarding:
            bombardment = self._bombardment(pairs, self.planet)
            exchanges = [(by_attacker + bombardment, by_defender) for by_attacker, by_defender in exchanges]

        return exchanges

    def _answered(self, by_attacker: Volleys, by_defender: Volleys) -> list[Exchange]:
        """Any hit is answered with one more, even a hit that is itself such an answer."""
        if len(self._answering) == 1:
            (side,) = self._answering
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
        return self.layout.only(pairs, [kind for kind in self.field.fighting if kind is not UnitKind.FIGHTER]) > 0


def _missing(volley: Volley) -> Volley:
    return Volley(volley.free[:1])


def _hitting(volley: Volley) -> Volley:
    return Volley(np.append(0, volley.free[1:]))


def _one_more(volley: Volley) -> Volley:
    return Volley(np.append(0, volley.free))
