"""The abilities at the start of a space combat, in the order in which their window resolves them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from data.ti4 import UnitKind
from engine.ti4.abilities import Ability, Stake
from engine.ti4.cards.technologies.warfare import AssaultCannon
from engine.ti4.factions.creuss import DimensionalSplicer
from engine.ti4.factions.fighting import escorts
from engine.ti4.factions.letnev import ArcSecundus
from engine.ti4.factions.mentak import AMBUSHERS, Ambush
from engine.ti4.factions.nekro import TheAlastor
from engine.ti4.odds.forces import (
    COUNT,
    DAMAGED,
    ENLISTED,
    INFANTRY,
    NON_FIGHTERS,
    PASSENGERS,
    SIDES,
    USED,
    Forces,
    Pairs,
    Truths,
    after_losses,
    facing,
    kinds_in,
    only,
    repaired,
)
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.volleys import Score, Volley, Volleys
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game

if TYPE_CHECKING:
    from engine.ti4.odds.space import Space

Model: TypeAlias = Callable[["Space", int, Spread], Spread]
"""What becomes of the battles in which a side uses an ability."""


def repair_arc_secundus(_space: "Space", side: int, spread: Spread) -> Spread:
    return spread.replaced(side, repaired(spread.pairs[side], UnitKind.FLAGSHIP))


def fire_assault_cannon(space: "Space", side: int, spread: Spread) -> Spread:
    enemy = spread.pairs[1 - side]
    return spread.replaced(1 - side, space.blasted(1 - side, enemy, after_losses(enemy, 1, NON_FIGHTERS)[0]))


def ambush(space: "Space", side: int, spread: Spread) -> Spread:
    field = space.field

    def fire(game: Game) -> Volley:
        ships = escorts(game, field.first_round, field.seats[side])
        guns = sorted(field.guns(game, ships, 1 - side, Cause.ABILITY), key=lambda gun: gun.hits_on)
        return field.volley(game, [gun.unit for gun in guns[:AMBUSHERS]], 1 - side, Cause.ABILITY)

    own = only(spread.pairs[side], [UnitKind.DESTROYER, UnitKind.CRUISER])
    volleys = Volleys(*field.ask(fire, np.array(facing(side, own, np.zeros_like(own)))))
    return spread.under({1 - side: volleys}, space.toll)


def splice_best_ship(space: "Space", side: int, spread: Spread) -> Spread:
    own, enemy = spread.pairs[side], spread.pairs[1 - side]
    one_hit, struck = Score(np.ones_like(own), np.zeros_like(own)), enemy
    for kind in kinds_in(enemy):
        struck = np.where(COUNT[kind].of(enemy), space.toll(1 - side, enemy, own, one_hit, [kind]), struck)

    return spread.replaced(1 - side, struck)


def enlist_infantry(space: "Space", side: int, spread: Spread) -> Spread:
    own = spread.pairs[side]
    infantry = np.minimum(PASSENGERS.of(own) + len(space.ashore(side)), INFANTRY.most)
    return spread.replaced(side, ENLISTED.set(INFANTRY.set(PASSENGERS.set(own, 0), infantry), 1))


MODELS: dict[type[Ability], Model] = {
    ArcSecundus: repair_arc_secundus,
    AssaultCannon: fire_assault_cannon,
    Ambush: ambush,
    DimensionalSplicer: splice_best_ship,
    TheAlastor: enlist_infantry,
}
"""In the order in which one player uses them."""


class Opening:
    def __init__(self, space: "Space") -> None:
        self.space, self.field = space, space.field
        self._held = [[kind for kind in MODELS if self._is_at_hand(kind, side)] for side in SIDES]

    def _is_at_hand(self, kind: type[Ability], side: int) -> bool:
        ability = self.space.holders(kind).get(side)
        return ability is not None and ability.key not in self.space.battle.used

    def resolve(self, spread: Spread) -> Spread:
        """The players take turns of one ability each."""
        if not any(self._held):
            return spread

        for _turn in range(max(map(len, self._held))):
            for side in SIDES:
                spread = self._turn(side, spread)

        return spread.changed(lambda _side, forces: USED.set(forces, 0))

    def _turn(self, side: int, spread: Spread) -> Spread:
        """Where no hit threatens, the order of a repair cannot matter. It is then made at once, and takes no turn."""
        if ArcSecundus in self._held[side]:
            spread = spread.branch(~self._is_threatened(side, spread), partial(self._first_of, [ArcSecundus], side))

        return self._first_of(self._held[side], side, spread)

    def _is_threatened(self, side: int, spread: Spread) -> Truths:
        """Whether the other side could still score a hit, be it with an ability that it is not going to use."""

        def has_unmodelled_threat(game: Game) -> bool:
            usable = self.field.usable(game, self.field.first_round)
            rivals = [ability for ability in usable if ability.player != self.field.seats[side]]
            return any(Stake.REPAIRS in ability.harms and type(ability) not in MODELS for ability in rivals)

        is_threatened = self.field.whether(has_unmodelled_threat, _sketch(spread.pairs))
        for kind in self._held[1 - side]:
            if Stake.REPAIRS in kind.harms:
                is_threatened |= self._is_due(kind, 1 - side, spread)

        return is_threatened

    def _first_of(self, kinds: Sequence[type[Ability]], side: int, spread: Spread) -> Spread:
        if not kinds:
            return spread

        kind, *others = kinds

        def use(due: Spread) -> Spread:
            return MODELS[kind](self.space, side, due.replaced(side, due.pairs[side] | _mark(kind)))

        return spread.branch(self._is_due(kind, side, spread), use, partial(self._first_of, others, side))

    def _is_due(self, kind: type[Ability], side: int, spread: Spread) -> Truths:
        is_due: Truths = spread.pairs[side] & _mark(kind) == 0
        is_due[is_due] = self._is_usable(self.space.holders(kind)[side], spread.pairs[:, is_due])
        return is_due

    def _is_usable(self, ability: Ability, pairs: Pairs) -> Truths:
        return self.field.whether(lambda game: ability.is_usable(game, self.field.first_round), _sketch(pairs))


def _mark(kind: type[Ability]) -> int:
    return USED.times(1 << list(MODELS).index(kind))


def _sketch(forces: Forces) -> Forces:
    """All that the abilities look at: up to three units of a kind, and whether the flagship is damaged."""
    sketch = forces & DAMAGED[UnitKind.FLAGSHIP].times(1)
    for digit in (PASSENGERS, *COUNT.values()):
        sketch = digit.set(sketch, np.minimum(digit.of(forces), AssaultCannon.ships_needed))

    return sketch
