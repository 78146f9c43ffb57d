"""The abilities at the start of a space combat, in the order in which their window resolves them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeAlias, cast

import numpy as np

from data.ti4 import UnitKind
from engine.core.abilities.precedence import in_usual_order
from engine.ti4.abilities import Ability, Stake
from engine.ti4.odds.forces import SIDES, Digit, Forces, Pairs, Truths, facing
from engine.ti4.odds.models import OPENERS, Model
from engine.ti4.odds.relevance import held, model_of, unit_of
from engine.ti4.odds.roster import kinds_of
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.tactics import SCREEN_AND_PRIZE, screening_ship
from engine.ti4.odds.theatre import Theatre
from engine.ti4.odds.volleys import Score, Volley, Volleys
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game, Unit

SKETCHED = 3
"""An ability of the opening tells up to so many units of a kind apart."""

Outcome: TypeAlias = Callable[[Theatre, Ability, int, Spread], Spread]
"""What becomes of the battles in which a side uses an ability."""


class FirstStrike(Protocol):
    def shooters(self, game: Game, fight: CombatRound) -> list[Unit]: ...


def repair_itself(space: Theatre, ability: Ability, side: int, spread: Spread) -> Spread:
    return spread.replaced(side, space.layout.repaired(spread.pairs[side], unit_of(space.battle.game.box, ability)))


def destroy_a_ship(space: Theatre, _ability: Ability, side: int, spread: Spread) -> Spread:
    enemy = spread.pairs[1 - side]
    left, _spared = space.layout.after_losses(enemy, 1, space.layout.non_fighters)
    return spread.replaced(1 - side, space.aftermath(1 - side, enemy, left))


def fire_first(space: Theatre, ability: Ability, side: int, spread: Spread) -> Spread:
    field = space.field

    def fire(game: Game) -> Volley:
        shooters = cast(FirstStrike, ability).shooters(game, field.next_round)
        return space.arsenal.volley(game, shooters, 1 - side, Cause.ABILITY)

    own = space.layout.up_to(SKETCHED, spread.pairs[side], field.fighting)
    enemy = space.arsenal.onlookers(spread.pairs)[1 - side]
    return spread.under({1 - side: Volleys(*field.ask(fire, np.array(facing(side, own, enemy))))}, space.toll)


def hit_best_ship(space: Theatre, _ability: Ability, side: int, spread: Spread) -> Spread:
    layout, own, enemy = space.layout, spread.pairs[side], spread.pairs[1 - side]
    one_hit, struck = Score(np.ones_like(own), np.zeros_like(own)), enemy
    for kind in layout.kinds_in(enemy, layout.kinds):
        struck = np.where(layout.count[kind].of(enemy), space.toll(1 - side, enemy, own, one_hit, [kind]), struck)

    return spread.replaced(1 - side, struck)


def enlist_troops(space: Theatre, _ability: Ability, side: int, spread: Spread) -> Spread:
    layout, own, ashore = space.layout, spread.pairs[side], kinds_of(space.field.ashore(side))
    for kind in kinds_of(space.field.troops(side)):
        aboard = layout.passengers[kind]
        own = aboard.set(own, 0) + layout.count[kind].times(aboard.of(own) + ashore[kind])

    return spread.replaced(side, layout.enlisted.set(own, 1))


OUTCOMES: dict[Model | None, Outcome] = {
    Model.REPAIRS_ITSELF: repair_itself,
    Model.DESTROYS_A_SHIP: destroy_a_ship,
    Model.FIRES_FIRST: fire_first,
    Model.HITS_A_CHOSEN_SHIP: hit_best_ship,
    Model.ENLISTS_TROOPS: enlist_troops,
}


class Opening:
    def __init__(self, space: Theatre) -> None:
        self.space, self.field, self.layout = space, space.field, space.layout

        battle = space.battle
        abilities = [in_usual_order(held(battle, seat, OPENERS)) for seat in self.field.seats]
        self._held = [[ability for ability in own if ability.key not in battle.used] for own in abilities]
        """By side, in the order that the game suggests."""

    def resolve(self, spread: Spread) -> Spread:
        """The players take turns of one ability each."""
        if not any(self._held):
            return spread

        for _turn in range(max(map(len, self._held))):
            for side in SIDES:
                spread = self._turn(side, spread)

        marks = sum(mark.times(1) for mark in self.layout.used)
        return spread.changed(lambda _side, forces: forces & ~marks)

    def _turn(self, side: int, spread: Spread) -> Spread:
        """Where no hit threatens, the order of a repair cannot matter. It is then made at once, and takes no turn."""
        for repair in self._with_model(side, Model.REPAIRS_ITSELF):
            spread = spread.branch(~self._is_threatened(side, spread), partial(self._first_of, [repair], side))

        as_suggested = partial(self._first_of, self._held[side], side)
        hits, blows = (self._with_model(side, model) for model in (Model.HITS_A_CHOSEN_SHIP, Model.DESTROYS_A_SHIP))
        if not (hits and blows):
            return as_suggested(spread)

        is_screened = self._is_due(hits[0], side, spread) & self._is_due(blows[0], side, spread)
        is_screened[is_screened] = self._is_screened(side, spread.pairs[:, is_screened])
        return spread.branch(is_screened, partial(self._use, destroy_a_ship, hits[0], side), as_suggested)

    def _with_model(self, side: int, model: Model) -> list[Ability]:
        return [ability for ability in self._held[side] if model_of(type(ability)) is model]

    def _is_screened(self, side: int, pairs: Pairs) -> Truths:
        fight, seat = self.field.next_round, self.field.seats[side]
        sketches = np.array([self._sketch(forces, self.layout.sturdy) for forces in pairs])
        is_screened: Truths = self.layout.size(pairs[1 - side], self.layout.non_fighters) == SCREEN_AND_PRIZE
        is_screened[is_screened] = self.field.whether(
            lambda game: screening_ship(game, fight, seat) is not None, sketches[:, is_screened]
        )
        return is_screened

    def _is_threatened(self, side: int, spread: Spread) -> Truths:
        """Whether the other side could still score a hit, be it with an ability that it is not going to use."""

        def has_idle_threat(game: Game) -> bool:
            usable = self.field.usable(game, self.field.next_round)
            rivals = [ability for ability in usable if ability.player != self.field.seats[side]]
            return any(Stake.REPAIRS in rival.harms and model_of(type(rival)) not in OPENERS for rival in rivals)

        is_threatened = self.field.whether(has_idle_threat, self._sketch(spread.pairs))
        for rival in self._held[1 - side]:
            if Stake.REPAIRS in rival.harms:
                is_threatened |= self._is_due(rival, 1 - side, spread)

        return is_threatened

    def _first_of(self, abilities: Sequence[Ability], side: int, spread: Spread) -> Spread:
        if not abilities:
            return spread

        ability, *others = abilities
        use = partial(self._use, OUTCOMES[model_of(type(ability))], ability, side)
        return spread.branch(self._is_due(ability, side, spread), use, partial(self._first_of, others, side))

    def _use(self, outcome: Outcome, ability: Ability, side: int, spread: Spread) -> Spread:
        marked = spread.replaced(side, self._mark(ability, side).set(spread.pairs[side], 1))
        return outcome(self.space, ability, side, marked)

    def _mark(self, ability: Ability, side: int) -> Digit:
        return self.layout.used[self._held[side].index(ability)]

    def _is_due(self, ability: Ability, side: int, spread: Spread) -> Truths:
        box = self.space.battle.game.box
        own_unit = [unit_of(box, ability)] if ability.card in box.units else []

        is_due: Truths = self._mark(ability, side).of(spread.pairs[side]) == 0
        sketches = self._sketch(spread.pairs[:, is_due], own_unit)
        is_due[is_due] = self.field.whether(lambda game: ability.is_usable(game, self.field.next_round), sketches)
        return is_due

    def _sketch(self, forces: Forces, with_damage: Sequence[UnitKind] = ()) -> Forces:
        """All that the abilities look at."""
        sketch = self.layout.up_to(SKETCHED, forces, self.layout.count)
        for damaged in (self.layout.damaged[kind] for kind in with_damage):
            sketch += damaged.times(np.minimum(damaged.of(forces), SKETCHED))

        return sketch
