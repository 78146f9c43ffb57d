"""What a battle in space and one on the ground have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from data.ti4 import UnitKind
from engine.core.odds import Victor
from engine.core.question import Seat
from engine.ti4.abilities import Ability
from engine.ti4.odds.arsenal import Arsenal
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import ATTACKER, DEFENDER, SIDES, Forces, Pairs, Truths
from engine.ti4.odds.models import Model
from engine.ti4.odds.relevance import held, is_used, listens_to, model_of
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.volleys import Exchange, Score, Volley, Volleys
from engine.ti4.rules.space_cannon import cannons
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game


class Theatre(ABC):
    def __init__(self, field: Field) -> None:
        self.field, self.battle, self.layout = field, field.battle, field.layout
        self.arsenal = Arsenal(field)
        self.repairers = field.holders(Model.REPAIRS_OLD_DAMAGE)

    @abstractmethod
    def remain(self, pairs: Pairs) -> Truths:
        """For each side, whether it has something left that counts."""

    def results(self, ends: Spread) -> dict[Victor, Spread]:
        """If both sides remain, the combat is endless, and the attacker has to give way."""
        attackers, defenders = self.remain(ends.pairs)
        return {
            Victor.ATTACKER: ends.where(attackers & ~defenders),
            Victor.DRAW: ends.where(~attackers & ~defenders),
            Victor.DEFENDER: ends.where(defenders),
        }

    def toll(self, side: int, own: Forces, enemy: Forces, score: Score, kinds: Sequence[UnitKind] = ()) -> Forces:
        """What is left after hits on these kinds, or else on all that fight."""
        armour = self.arsenal.armour[side][:, self.layout.pattern(enemy, self.arsenal.piercing[side])]
        left = self.layout.after_hits(own, score.hits, score.bound, armour, kinds or self.field.fighting)
        return self.aftermath(side, own, left)

    def aftermath(self, side: int, before: Forces, after: Forces) -> Forces:
        """What is left once the losses have had their consequences."""
        return after

    def toll_of_round(self, side: int, own: Forces, enemy: Forces, score: Score) -> Forces:
        """What goes into the next round."""
        forces = self.toll(side, own, enemy, score)
        return self.as_round_begins(side, self.layout.best_repaired(forces) if side in self.repairers else forces)

    def as_round_begins(self, side: int, forces: Forces) -> Forces:
        return self.aged(side, forces)

    def aged(self, side: int, forces: Forces) -> Forces:
        return self.layout.aged(forces) if side in self.repairers else forces

    def exchanges(self, pairs: Pairs, using: Sequence[Ability] = ()) -> list[Exchange]:
        """The cases that the dice of a round fall into. Their chances add up to 1."""
        by_attacker, by_defender = (self.arsenal.combat_volleys(side, pairs, using) for side in SIDES)
        return [(by_attacker, by_defender)]

    def cannon_fire(self, spread: Spread, gunner: Seat) -> Spread:
        field, arsenal, cause = self.field, self.arsenal, Cause.SPACE_CANNON
        target = DEFENDER if gunner == field.seats[ATTACKER] else ATTACKER
        usable = field.usable(self.battle.game, field.roll(gunner, target, cause))
        using = [each for each in usable if model_of(type(each)) is Model.BEFORE_CANNONS and is_used(type(each))]

        def fire(game: Game) -> Volley:
            return arsenal.volley(game, cannons(game, gunner, field.system, field.planet), target, cause)

        volleys = Volleys(*field.ask(fire, arsenal.armed(1 - target, spread.pairs, cause), using))
        return spread.under({target: volleys}, self.toll)

    def special_round(self, spread: Spread) -> Spread:
        """The next round is fought apart from the rest wherever an ability holds for it alone."""
        rounds = frozenset(type(self.field.next_round).__mro__)
        abilities = [each for seat in self.field.seats for each in held(self.battle, seat, [Model.FOR_ONE_ROUND])]
        return self._round_with([each for each in abilities if listens_to(type(each), rounds)], [], spread)

    def _round_with(self, untried: Sequence[Ability], using: Sequence[Ability], spread: Spread) -> Spread:
        if not untried:
            return self._round(using, spread) if using else spread

        ability, *others = untried
        present = self.layout.up_to(1, spread.pairs, self.layout.kinds)
        is_usable = self.field.whether(lambda game: ability.is_usable(game, self.field.next_round), present)
        return spread.branch(
            is_usable & self.field.both_remain(spread.pairs),
            partial(self._round_with, others, [*using, ability]),
            partial(self._round_with, others, using),
        )

    def _round(self, using: Sequence[Ability], spread: Spread) -> Spread:
        return Spread.joined(
            spread.under({DEFENDER: by_attacker, ATTACKER: by_defender}, self.toll_of_round)
            for by_attacker, by_defender in self.exchanges(spread.pairs, using)
        )
