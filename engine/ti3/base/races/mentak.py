"""The Mentak Coalition."""

from data.ti3 import Pool, Rule, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.opening import Opening
from engine.ti3.rules.space_battle import Preliminaries
from engine.ti3.rules.strategy_phase import StrategyPhase
from engine.ti3.rules.trade_goods import GiveTradeGoods
from engine.ti3.rules.units import of_kind, ships_in
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game


class MentakFlotilla(RaceAbility):
    window = When(Opening)

    @step
    def resolve(self, game: Game) -> Next:
        return GainCommandCounters(player=self.player, count=1, pool=Pool.FLEET)


class MentakAmbush(RaceAbility):
    @modifies
    def fire_first(self, game: Game, before: Preliminaries) -> None:
        fleet = ships_in(game, before.system, self.player)
        raiders = [*of_kind(fleet, UnitKind.CRUISER), *of_kind(fleet, UnitKind.DESTROYER)]
        before.add_volley(self.card, self.player, raiders[:2])


class MentakPiracy(RaceAbility):
    """At the end of the phase, when the bonus counters have been exchanged."""

    window = After(StrategyPhase)
    quiet = True

    def applies(self, game: Game, phase: StrategyPhase) -> bool:
        return bool(self._rich(game))

    @step
    def resolve(self, game: Game) -> Next:
        question = Choose(
            seat=self.player,
            topic=CoreTopic.TARGET,
            about=(self.card,),
            prompt=_("Take 1 trade good each from up to two players"),
            rule=Rule.ABILITIES,
            options=named(self._rich(game)),
            most=2,
            decline=_("None"),
            suggestion=dict.fromkeys(self._rich(game)[:2], 1),
        )
        victims = self.ask(question)
        if victims:
            game.log(_("{player} uses {card}.", player=self.player, card=self.card), cards=[self.card])

        return [GiveTradeGoods(player=victim, receiver=self.player, count=1) for victim in victims]

    def _rich(self, game: Game) -> list[Seat]:
        return [seat for seat in game.others(self.player) if game.players[seat].trade_goods >= 3]
