"""Works out the chances of a battle from the values that the rules give its units, in the order of rule 79."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from math import inf
from typing import TypeAlias

from data.ti4 import UnitKind
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.ti4.abilities import IMPLEMENTED, Ability, MayUse, settle
from engine.ti4.odds.battle import Battle, Odds, Result, Stage
from engine.ti4.odds.effort import MOST_EFFORT, Effort, TooLarge
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import ATTACKER, DEFENDER, SIDES, Force, Forces
from engine.ti4.odds.models import IN_FORCE, MODELS, Aftermath, Escalation, Exchange, Model, Opening, SelfRepair
from engine.ti4.odds.sample import SAMPLES, Sample
from engine.ti4.odds.spread import Fate, Spread
from engine.ti4.odds.volleys import Volley
from engine.ti4.rules.bombardment import bombers, may_bombard
from engine.ti4.rules.capacity import load_of
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.units import UNLIMITED, Cause, sheets_of

Method: TypeAlias = type[Spread] | type[Sample]
Cases: TypeAlias = list[tuple[Fate, Fate]]


def reckon(battle: Battle, share: float = 1) -> Odds:
    """Exact, unless that would take longer than this share of the time that one answer has."""
    try:
        return Odds.of(_results(battle, Spread, Effort(MOST_EFFORT * share)))
    except TooLarge:
        return Odds.of(_results(battle, Sample, Effort(inf)), SAMPLES)


def _results(battle: Battle, method: Method, effort: Effort) -> dict[Result, float]:
    space = Space(Field(battle, None, effort), method) if battle.stage < Stage.BOMBARDMENT else None
    if space:
        space.fight()
        if not battle.planet:
            return space.results()

    field = Field(battle, battle.planet, effort)
    invaders, garrison = field.opening
    landings = space.landings() if space else {invaders: 1}
    if not landings:
        return {Result.DEFENDER: 1}

    ground = Ground(field, method, {(force, garrison): chance for force, chance in landings.items()})
    ground.fight()
    results = ground.results()
    results[Result.DEFENDER] += max(0, 1 - sum(landings.values()))
    return results


class Theatre:
    """What a battle in space and one on the ground have in common."""

    def __init__(self, field: Field, method: Method, start: Mapping[Forces, float] | None = None) -> None:
        self.field, self.stage = field, field.battle.stage
        game = field.battle.game
        self.models: list[Model] = [
            model(ability, field, side)
            for model in MODELS
            for side, seat in enumerate(field.seats)
            for ability in model.of.held_by(game, seat)
            if settle(game, MayUse(ability))
        ]
        aftermaths = [] if field.planet else [model for model in self.models if isinstance(model, Aftermath)]
        self.spread = method(field, aftermaths, start or {field.opening: 1})

    def result(self, forces: Forces) -> Result:
        if any(force.exploded for force in forces):
            return Result.DRAW

        attackers, defenders = (force.size(*self.field.fighting) for force in forces)
        return Result.of(attacker_remains=bool(attackers), defender_remains=bool(defenders))

    def results(self) -> dict[Result, float]:
        results = dict.fromkeys(Result, 0.0)
        for forces, chance in self.spread:
            results[self.result(forces)] += chance

        return results

    def against(self, target: int, forces: Forces, fate: Fate) -> Cases:
        spared = {forces[1 - target]: 1.0}
        return [(fate, spared) if target == ATTACKER else (spared, fate)]

    def in_force(self, forces: Forces, event: Procedure) -> list[Ability]:
        fitting = (kind for kind in IN_FORCE if any(isinstance(event, window.event) for window in kind.triggers()))
        held = (ability for kind in fitting for ability in kind.copies(self.field.battle.game))
        return [ability for ability in held if ability.is_usable(self.field.suppose(forces), event)]

    def cannon_fire(self, gunner: Seat, forces: Forces) -> Cases:
        field = self.field
        target = DEFENDER if gunner == field.seats[ATTACKER] else ATTACKER
        using = self.in_force(forces, field.roll(gunner, field.seats[target], Cause.SPACE_CANNON))
        game = field.suppose(forces, using)
        battery = cannons(game, gunner, field.system, field.planet)
        return self.against(target, forces, field.volley(game, battery, target, Cause.SPACE_CANNON)) if battery else []

    def exchanges(self, forces: Forces) -> list[Exchange]:
        return [(self.field.combat_volley(ATTACKER, forces), self.field.combat_volley(DEFENDER, forces))]


class Space(Theatre):
    def fight(self) -> None:
        battle, step = self.field.battle, self.spread.step
        if self.stage is Stage.CANNON_OFFENSE:
            for gunner in battle.game.clockwise_from(battle.attacker):
                if cannons(battle.game, gunner, battle.system):
                    step(partial(self.cannon_fire, gunner))
                    step(self.keep_limits)

        if self.stage <= Stage.SPACE_COMBAT:
            for model in sorted(self.models, key=lambda model: model.side):
                if isinstance(model, Opening):
                    step(partial(self.open_with, model))

        for model in self.models:
            if isinstance(model, SelfRepair):
                step(partial(self.start_whole, model))

        if self.stage <= Stage.SPACE_COMBAT:
            step(self.barrage)

        self.spread.fight(self.exchanges)

    def keep_limits(self, forces: Forces) -> Cases:
        if not self.field.battle.keeps_limits:
            return []

        return [({self.trimmed(ATTACKER, forces): 1}, {self.trimmed(DEFENDER, forces): 1})]

    def trimmed(self, side: int, forces: Forces) -> Force:
        """Without the fighters, and then the infantry, that have no capacity."""
        force, seat = forces[side], self.field.seats[side]

        def stranded(cargo: Force) -> int:
            game = self.field.suppose((cargo, Force()) if side == ATTACKER else (Force(), cargo))
            return load_of(game, seat, game.units_in(self.field.system, seat)).stranded

        for kind in UNLIMITED:
            if excess := stranded(force):
                force = force.without(kind, excess - stranded(force.without(kind, force.size(kind))))

        return force

    def open_with(self, model: Opening, forces: Forces) -> Cases:
        if not self.field.both_remain(forces) or not model.applies(forces):
            return []

        struck = model.strike(forces)
        return self.against(1 - model.side, forces, struck if isinstance(struck, Volley) else {struck: 1})

    def start_whole(self, model: SelfRepair, forces: Forces) -> Cases:
        own = forces[model.side]
        return self.against(model.side, forces, {model.follow(own, own): 1})

    def barrage(self, forces: Forces) -> Cases:
        if not self.field.both_remain(forces):
            return []

        fates: list[dict[Force, float]] = [defaultdict(float) for _side in SIDES]
        for target in SIDES:
            volley = self.field.barrage(1 - target, forces)
            for hits, chance in enumerate(volley.free.tolist()):
                fates[target][forces[target].without(UnitKind.FIGHTER, hits)] += chance

        return [(fates[ATTACKER], fates[DEFENDER])]

    def landings(self) -> dict[Force, float]:
        """What the attacker invades with after a win: the troops, and the ships that may matter to them."""
        winners: dict[Force, float] = defaultdict(float)
        for forces, chance in self.spread:
            if self.result(forces) is Result.ATTACKER:
                winners[Force(forces[ATTACKER].units)] += chance

        sheets = sheets_of(self.field.battle.game, self.field.seats[ATTACKER])
        idle = [
            kind
            for kind, sheet in sheets.items()
            if kind.is_ship and not (sheet.bombardment or sheet.id in IMPLEMENTED)
        ]
        landings: dict[Force, float] = defaultdict(float)
        for winner, chance in winners.items():
            force = self.trimmed(ATTACKER, (winner, Force()))
            for kind in idle:
                force = force.without(kind, force.size(kind))
            landings[force] += chance

        return landings


class Ground(Theatre):
    def fight(self) -> None:
        step = self.spread.step
        if self.stage <= Stage.BOMBARDMENT:
            step(self.bombardment)

        if self.stage <= Stage.CANNON_DEFENSE:
            step(partial(self.cannon_fire, self.field.seats[DEFENDER]))

        step(self.first_round, in_round=True)
        self.spread.fight(self.exchanges)

    def bombardment(self, forces: Forces) -> Cases:
        field = self.field
        game, invader = field.suppose(forces), field.seats[ATTACKER]
        assert field.planet
        ships = bombers(game, invader, field.system) if may_bombard(game, invader, field.planet) else []
        return self.against(DEFENDER, forces, field.volley(game, ships, DEFENDER, Cause.BOMBARDMENT))

    def first_round(self, forces: Forces) -> Cases:
        """A round apart, if an ability is in force for it alone."""
        using = self.in_force(forces, self.field.combat_round()) if self.field.both_remain(forces) else []
        if not using:
            return []

        attackers, defenders = (self.field.combat_volley(side, forces, using) for side in SIDES)
        return [exchange[::-1] for exchange in self.escalated(forces, [(attackers, defenders)])]

    def exchanges(self, forces: Forces) -> list[Exchange]:
        return self.escalated(forces, super().exchanges(forces))

    def escalated(self, forces: Forces, exchanges: list[Exchange]) -> list[Exchange]:
        for model in self.models:
            if isinstance(model, Escalation):
                exchanges = [case for exchange in exchanges for case in model.escalate(forces, exchange)]

        return exchanges
