"""The Universities of Jol Nar."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Option
from engine.core.text import _
from engine.ti3.base.strategy.technology import TECHNOLOGY
from engine.ti3.rules.rolls import HIGHEST_FACE, CombatRoll, Die, Firepower, Throw
from engine.ti3.rules.strategic_action import FollowTerms, is_card
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game


class JolnarFrailty(RaceAbility):
    @modifies
    def weaken(self, game: Game, power: Firepower) -> None:
        if power.player == self.player:
            power.bonus -= 1


class JolnarScholars(RaceAbility):
    @modifies
    def use_both(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player and is_card(game, terms.card, TECHNOLOGY):
            terms.primary_too = True


class JolnarForesight(RaceAbility):
    window = After(Throw)
    optional = True
    repeatable = True
    strategy_counters = 1

    def applies(self, game: Game, throw: Throw) -> bool:
        return throw.player == self.player and bool(self._dice(throw))

    @step
    def resolve(self, game: Game) -> Next:
        throw = game.within(Throw)
        dice = {f"{die.face}/{die.needs}": die for die in self._dice(throw)}
        options = [
            Option(name, name, _("{faces} (needs {needs})", faces=[die.face], needs=die.needs))
            for name, die in dice.items()
        ]
        throw.roll(game, [dice[self.choose_option(_("Roll which die again?"), options)]])
        return None

    @staticmethod
    def _dice(throw: Throw) -> list[Die]:
        """In combat, only the miss with the best chance is worth it."""
        if not isinstance(throw, CombatRoll):
            return throw.dice

        misses = [die for die in throw.dice if not die.hits and die.needs <= HIGHEST_FACE]
        return sorted(misses, key=lambda die: die.needs)[:1]
