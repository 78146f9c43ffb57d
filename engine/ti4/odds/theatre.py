"""What a battle in space and one on the ground have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from data.ti4 import UnitKind
from engine.core.question import Seat
from engine.ti4.abilities import Ability, MayUse, settle
from engine.ti4.cards.technologies.cybernetic import GravitonLaserSystem
from engine.ti4.odds.battle import Result
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import ATTACKER, DEFENDER, FLAGSHIP, SIDES, Forces, Pairs, Truths, after_hits, only
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.volleys import Exchange, Score, Volley, Volleys
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game


class Theatre(ABC):
    def __init__(self, field: Field) -> None:
        self.field, self.battle = field, field.battle
        self.has_graviton_fired = False

    @abstractmethod
    def remain(self, pairs: Pairs) -> Truths:
        """For each side, whether it has something left that counts."""

    def results(self, ends: Spread) -> dict[Result, Spread]:
        """If both sides remain, the combat is endless, and the attacker has to give way."""
        attackers, defenders = self.remain(ends.pairs)
        return {
            Result.ATTACKER: ends.where(attackers & ~defenders),
            Result.DRAW: ends.where(~attackers & ~defenders),
            Result.DEFENDER: ends.where(defenders),
        }

    def holders(self, kind: type[Ability]) -> dict[int, Ability]:
        """The ability in the hands of each side that has it and may use it."""
        game = self.battle.game
        return {
            side: ability
            for side in SIDES
            for ability in kind.held_by(game, self.field.seats[side])
            if settle(game, MayUse(ability))
        }

    def toll(self, side: int, own: Forces, enemy: Forces, score: Score, kinds: Sequence[UnitKind] = ()) -> Forces:
        """What is left after hits on these kinds, or else on all that fight."""
        armour = self.field.armour[side][:, FLAGSHIP.of(enemy)]
        return after_hits(own, score.hits, score.bound, armour, kinds or self.field.fighting)

    def toll_of_round(self, side: int, own: Forces, enemy: Forces, score: Score) -> Forces:
        """What goes into the next round."""
        return self.toll(side, own, enemy, score)

    def exchanges(self, pairs: Pairs, using: Sequence[Ability] = ()) -> list[Exchange]:
        """The cases that the dice of a round fall into. Their chances add up to 1."""
        return [(self.field.combat_volleys(ATTACKER, pairs, using), self.field.combat_volleys(DEFENDER, pairs, using))]

    def cannon_fire(self, spread: Spread, gunner: Seat) -> Spread:
        field = self.field
        target = DEFENDER if gunner == field.seats[ATTACKER] else ATTACKER
        usable = field.usable(self.battle.game, field.roll(gunner, target, Cause.SPACE_CANNON))
        using = [ability for ability in usable if isinstance(ability, GravitonLaserSystem)]
        self.has_graviton_fired |= bool(using)

        def fire(game: Game) -> Volley:
            return field.volley(game, cannons(game, gunner, field.system, field.planet), target, Cause.SPACE_CANNON)

        gunships = np.array([only(spread.pairs[side], field.armed(side, Cause.SPACE_CANNON)) for side in SIDES])
        return spread.under({target: Volleys(*field.ask(fire, gunships, using))}, self.toll)
