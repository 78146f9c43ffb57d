"""Action cards that bring in trade goods, readied planets, command tokens or a technology."""

from data.ti4 import PlanetId, Trait
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import ACTION, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.aiming import Aimed, best_first
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.command_tokens import GainTokens, activated_systems, spare_tokens
from engine.ti4.rules.planets import ready, value_of, with_trait
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.strategy_phase import StrategyPhase
from engine.ti4.rules.technology import Research, can_research
from engine.ti4.rules.trade_goods import GainTradeGoods, spend_trade_goods
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class EconomicInitiative(ActionCard):
    window = ACTION

    @step
    def resolve(self, game: Game) -> Next:
        ready(game, with_trait(game, game.planet_cards_of(self.player), Trait.CULTURAL))
        return None


class IndustrialInitiative(ActionCard):
    window = ACTION

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(
            player=self.player, count=len(with_trait(game, game.planet_cards_of(self.player), Trait.INDUSTRIAL))
        )


class MiningInitiative(Aimed):
    prompt = _("Choose the planet to mine")

    def targets(self, game: Game) -> list[PlanetId]:
        return best_first(game.planet_cards_of(self.player), lambda planet: value_of(game, planet).resources)

    def affect(self, game: Game, planet: PlanetId) -> Next:
        return GainTradeGoods(player=self.player, count=value_of(game, planet).resources)


class FocusedResearch(ActionCard):
    """A cancelled card costs nothing, and the technology is named only once it can no longer be cancelled."""

    window = ACTION
    trade_goods = 4

    def applies(self, game: Game, turn: Turn) -> bool:
        return self.is_affordable(game) and can_research(game, self.player, 0)

    @step
    def resolve(self, game: Game) -> Next:
        if not self.is_affordable(game):
            return None

        spend_trade_goods(game, self.player, self.trade_goods)
        return Research(player=self.player)


class Summit(ActionCard):
    window = When(StrategyPhase)
    advice = Advice.PLAY
    ambush = True

    def applies(self, game: Game, phase: StrategyPhase) -> bool:
        return spare_tokens(game, self.player) > 0

    @step
    def resolve(self, game: Game) -> Next:
        return GainTokens(player=self.player, count=2)


class UnexpectedAction(Aimed):
    prompt = _("Choose the system to take your command token from")

    def targets(self, game: Game) -> list[Position]:
        return best_first(activated_systems(game, self.player), lambda system: len(ships_in(game, system, self.player)))

    def affect(self, game: Game, system: Position) -> Next:
        game.systems[system].tokens.remove(self.player)
        game.log(_("{player} takes their command token out of {system}.", player=self.player, system=system))
        return None
