"""The odds of a battle: exact where every ability in it has a model, and else from the game's own procedures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from engine.core.odds import Odds, Victor
from engine.ti4.odds.battle import AttackStep, Battle, Unworkable
from engine.ti4.odds.ground import Ground
from engine.ti4.odds.relevance import unmodelled
from engine.ti4.odds.sample import TRIALS
from engine.ti4.odds.space import Space
from engine.ti4.odds.spread import Spread
from engine.ti4.odds.trials import WHILE_ONE_WAITS, Allowance, estimate


def forecast(battle: Battle, allowance: Allowance = WHILE_ONE_WAITS) -> Odds:
    return forecasts([battle], allowance)[0]


def forecasts(battles: Sequence[Battle], allowance: Allowance = WHILE_ONE_WAITS) -> list[Odds]:
    """Those that have to be fought out share the work that is allowed."""
    reckoned = _reckoned(battles)
    sharing = sum(isinstance(odds, Unworkable) for odds in reckoned)
    return [
        odds if isinstance(odds, Odds) else replace(estimate(battle, allowance.share(sharing)), because=odds.cards)
        for battle, odds in zip(battles, reckoned, strict=True)
    ]


def _reckoned(battles: Sequence[Battle]) -> list[Odds | Unworkable]:
    """The battles of one attack have their space combat in common, and it is worked out once."""
    odds: list[Odds | Unworkable] = []
    for in_space, alike in groupby(battles, key=lambda battle: replace(battle, planet=None)):
        odds += map(_Attack(in_space).odds, alike)

    return odds


class _Attack:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle

    @cached_property
    def _space(self) -> Space:
        return Space(self._battle)

    @cached_property
    def _in_space(self) -> dict[Victor, Spread]:
        return self._space.results(self._space.fight())

    def odds(self, battle: Battle) -> Odds | Unworkable:
        if cards := unmodelled(battle):
            return Unworkable(*cards)

        try:
            return self._worked_out(battle)
        except Unworkable as obstacle:
            return obstacle

    def _worked_out(self, battle: Battle) -> Odds:
        if battle.planet:
            chances = self._invasion(battle)
        else:
            chances = {result: ends.chance for result, ends in self._in_space.items()}

        attacker, draw, defender = (chances.get(result, 0.0) for result in Victor)
        because = self._space.simulated_for if battle.stage < AttackStep.BOMBARDMENT else ()
        return Odds(attacker, draw, defender, TRIALS if because else None, because)

    def _invasion(self, battle: Battle) -> dict[Victor, float]:
        ground, stopped = Ground(battle), 0.0
        if battle.stage > AttackStep.BOMBARDMENT:
            start = ground.start
        elif battle.stage is AttackStep.BOMBARDMENT:
            start = ground.landing(self._space, self._space.start)
        else:
            won = self._in_space[Victor.ATTACKER]
            stopped = self._in_space[Victor.DRAW].chance + self._in_space[Victor.DEFENDER].chance
            if not won.chance:
                return {Victor.DEFENDER: stopped}

            start = ground.landing(self._space, won)

        chances = {result: ends.chance for result, ends in ground.results(ground.fight(start)).items()}
        chances[Victor.DEFENDER] += stopped
        return chances
