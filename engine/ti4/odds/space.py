"""The battle for the space of a system: cannon fire, and a space combat (rules 63 and 87)."""

from functools import partial
from math import inf

import numpy as np

from data.ti4 import CardId, UnitKind
from engine.core.abilities.queries import settle
from engine.ti4.odds.attrition import fought_out
from engine.ti4.odds.battle import AttackStep, Battle, Unworkable
from engine.ti4.odds.effort import MOST_EFFORT, TooLarge
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import ATTACKER, SIDES, Forces, Pairs, Truths
from engine.ti4.odds.models import Model
from engine.ti4.odds.opening import Opening
from engine.ti4.odds.relevance import unit_of
from engine.ti4.odds.roster import kinds_of
from engine.ti4.odds.sample import sampled
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Score, Volley, Volleys
from engine.ti4.rules.capacity import FighterBulk, load_of
from engine.ti4.rules.command_tokens import fleet_limit
from engine.ti4.rules.roles import is_structure, takes_capacity
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.units import Cause, sheet_of, sheets_of
from engine.ti4.state import Game


class Space(Theatre):
    def __init__(self, battle: Battle) -> None:
        super().__init__(Field(battle, None))
        self.start = Spread.certain(*(self._force(side) for side in SIDES))
        self.simulated_for: tuple[CardId, ...] = ()
        """The cards that made the rounds of the combat too many to work out, if any did."""

        self._self_repairing, self._exploding = map(self._units_with, (Model.REPAIRS_ITSELF, Model.EXPLODES))
        self._raiders = self.field.holders(Model.BARRAGE_DAMAGES)

    def _force(self, side: int) -> int:
        roster, is_enlisted = self.field.rosters[side], side in self.field.enlisted
        return self.layout.force_of(roster.fighting, roster.passengers) + self.layout.enlisted.times(int(is_enlisted))

    def _units_with(self, model: Model) -> dict[int, UnitKind]:
        return {side: unit_of(self.battle.game.box, ability) for side, ability in self.field.holders(model).items()}

    def fight(self) -> Spread:
        battle, spread = self.battle, self.start
        for side, enlister in self.field.enlisters.items():
            # A force does not tell the damage of troops aboard from that of troops ashore.
            if any(unit.kind in self.layout.sturdy for unit in self.field.troops(side)):
                raise Unworkable(enlister.card)

        for side, strafer in self.field.holders(Model.STRAFES_PASSENGERS).items():
            may_land = 1 - side == ATTACKER and battle.game.planets_in(battle.system)
            has_infantry = UnitKind.INFANTRY in kinds_of(self.field.rosters[1 - side].passengers)
            if has_infantry and (may_land or 1 - side in self.field.enlisters):
                raise Unworkable(strafer.card)

        if battle.stage is AttackStep.CANNON_OFFENSE:
            for gunner in battle.game.clockwise_from(battle.attacker):
                if cannons(battle.game, gunner, battle.system):
                    spread = self._within_limits(self.cannon_fire(spread, gunner))

        if battle.stage is AttackStep.LATER_SPACE_ROUNDS:
            spread = spread.changed(self.as_round_begins)
        else:
            spread = Opening(self).resolve(spread.changed(self.aged))
            spread = spread.branch(self.field.both_remain(spread.pairs), self._barrage)

        spread = self.special_round(spread)
        return spread.branch(self.field.both_remain(spread.pairs), self._rounds)

    def _within_limits(self, spread: Spread) -> Spread:
        return spread.changed(self.trimmed) if self.battle.keeps_limits else spread

    def trimmed(self, side: int, forces: Forces) -> Forces:
        """Without the fighters, and then the cheapest ground forces, for which there is no room (43.3)."""
        game, seat, layout = self.battle.game, self.field.seats[side], self.layout
        sheets = sheets_of(game, seat)
        docks = [unit for unit in game.units_in(self.field.system, seat) if is_structure(game, unit)]

        holds = (sheets[kind].capacity * layout.count[kind].of(forces) for kind in self.field.kinds[side])
        room = load_of(game, seat, docks).capacity + sum(holds, np.zeros_like(forces))
        has_hold = room > 0
        riders = {unit.kind for unit in self.field.rosters[side].passengers if not takes_capacity(game, unit)}
        for kind, aboard in reversed(layout.passengers.items()):
            kept = aboard.of(forces) * has_hold if kind in riders else np.minimum(aboard.of(forces), room)
            forces, room = aboard.set(forces, kept), room if kind in riders else room - kept

        room += sum(sheet_of(game, dock).free_fighters for dock in docks)
        if sheets[UnitKind.FIGHTER].move:
            spare_fleet = np.maximum(fleet_limit(game, seat) - layout.size(forces, layout.non_fighters), 0)
            room += (spare_fleet / settle(game, FighterBulk(seat)).ships).astype(np.int64)

        fighters = layout.count[UnitKind.FIGHTER]
        return fighters.set(forces, np.minimum(fighters.of(forces), room))

    def victors(self, fleets: Forces) -> Forces:
        """The attacker's fleets once the combat is over. Of enlisted troops, those aboard have fallen first."""
        layout, ashore = self.layout, kinds_of(self.field.ashore(ATTACKER))
        for kind in kinds_of(self.field.troops(ATTACKER)):
            returning = np.maximum(layout.count[kind].of(fleets) - ashore[kind], 0)
            fleets = layout.without(fleets, [kind]) + layout.passengers[kind].times(returning)

        return self.trimmed(ATTACKER, fleets)

    def _barrage(self, spread: Spread) -> Spread:
        field, cause = self.field, Cause.ANTI_FIGHTER_BARRAGE

        def fire(side: int, game: Game) -> Volley:
            return self.arsenal.volley(game, field.combat.forces(game, field.seats[side]), 1 - side, cause)

        volleys = {
            1 - side: Volleys(*field.ask(partial(fire, side), self.arsenal.armed(side, spread.pairs, cause)))
            for side in SIDES
            if side in self._raiders or self.layout.kinds_in(spread.pairs[1 - side], [UnitKind.FIGHTER])
        }
        return spread.under(volleys, self._toll_of_barrage) if volleys else spread

    def _toll_of_barrage(self, side: int, own: Forces, enemy: Forces, score: Score) -> Forces:
        layout = self.layout
        if 1 - side in self._raiders:
            excess = np.maximum(score.hits - layout.count[UnitKind.FIGHTER].of(own), 0)
            armour = self.arsenal.armour[side][:, layout.pattern(enemy, self.arsenal.piercing[side])]
            for kind, cancels in reversed(list(zip(layout.sturdy, armour, strict=True))):
                struck = np.minimum(layout.count[kind].of(own) - layout.damaged[kind].of(own), excess) * (cancels > 0)
                own, excess = own + layout.damaged[kind].times(struck), excess - struck

            # It is no damage that has been sustained in this round.
            own = self.aged(side, own)

        return self.toll(side, own, enemy, score, [UnitKind.FIGHTER])

    def _rounds(self, spread: Spread) -> Spread:
        branching = self._branching()
        try:
            return fought_out(self, spread, MOST_EFFORT if branching else inf)
        except TooLarge:
            self.simulated_for = branching
            return sampled(self, spread)

    def _branching(self) -> tuple[CardId, ...]:
        """Losses follow one fixed order, except where these cards multiply the forces that a side can come to."""
        self.exchanges(self.start.pairs)  # The dice show which cards bind their hits.
        repairing = [ability.card for side, ability in self.repairers.items() if self.arsenal.armour[side].any()]
        return tuple(dict.fromkeys([*repairing, *self.arsenal.binding]))

    def aftermath(self, side: int, before: Forces, after: Forces) -> Forces:
        if side not in self._exploding:
            return after

        bombs = self.layout.count[self._exploding[side]]
        return np.where(bombs.of(after) < bombs.of(before), self.layout.exploded.times(1), after)

    def as_round_begins(self, side: int, forces: Forces) -> Forces:
        if side in self._self_repairing:
            forces = self.layout.repaired(forces, self._self_repairing[side])

        return super().as_round_begins(side, forces)

    def remain(self, pairs: Pairs) -> Truths:
        return (self.layout.only(pairs, self.layout.kinds) > 0) & ~self.layout.exploded.of(pairs).any(axis=0)
