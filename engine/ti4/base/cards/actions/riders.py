"""The riders, and what each gives for a right prediction."""

from data.ti4 import Rule, UnitKind
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.rider import Rider
from engine.ti4.base.cards.actions.reinforcements import fleets_to_join
from engine.ti4.rules.action_cards import DrawActionCards
from engine.ti4.rules.command_tokens import GainTokens, PlaceToken
from engine.ti4.rules.placement import Place, PlaceOnPlanet
from engine.ti4.rules.planets import worth
from engine.ti4.rules.technology import Research
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.victory import gain_points
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class TradeRider(Rider, ActionCard):
    yields = Stake.GOODS

    def reward(self, game: Game) -> Procedure | None:
        return GainTradeGoods(player=self.player, count=5)


class ImperialRider(Rider, ActionCard):
    def reward(self, game: Game) -> Procedure | None:
        gain_points(game, self.player)
        return None


class LeadershipRider(Rider, ActionCard):
    needs = Stake.TOKENS
    yields = Stake.TOKENS

    def reward(self, game: Game) -> Procedure | None:
        return GainTokens(player=self.player, count=3)


class TechnologyRider(Rider, ActionCard):
    yields = Stake.TECHNOLOGIES

    def reward(self, game: Game) -> Procedure | None:
        return Research(player=self.player)


class ConstructionRider(Rider, ActionCard):
    """The dock may produce at once, under the Minister of Industry."""

    needs = Stake.GOODS | Stake.TOKENS | Stake.TECHNOLOGIES

    def reward(self, game: Game) -> Procedure | None:
        return PlaceOnPlanet(player=self.player, kind=UnitKind.SPACE_DOCK)


class PoliticsRider(Rider, ActionCard):
    def reward(self, game: Game) -> Procedure | None:
        game.speaker = self.player
        game.log(_("{player} becomes the speaker.", player=self.player))
        return DrawActionCards(player=self.player, count=3)


class DiplomacyRider(Rider, ActionCard):
    harms = Stake.TOKENS

    def reward(self, game: Game) -> Procedure | None:
        return LockOthersOut(player=self.player)


class WarfareRider(Rider, ActionCard):
    needs = Stake.TOKENS

    def reward(self, game: Game) -> Procedure | None:
        return LaunchDreadnought(player=self.player)


class RewardInSystem(Procedure):
    player: Seat

    def choose_system(self, prompt: Text, systems: list[Position]) -> Position | None:
        question = Choose(
            seat=self.player, topic=Topic.REWARD, prompt=prompt, rule=Rule.ACTION_CARDS, options=named(systems)
        )
        return self.pick_or_decline(question)


class LockOthersOut(RewardInSystem):
    @step
    def lock_out(self, game: Game) -> Next:
        planets = best_first(game.planets_of(self.player), lambda planet: worth(game, planet))
        prompt = _("Choose the system that the others are locked out of")
        system = self.choose_system(prompt, [game.planets[planet].system for planet in planets])
        return [PlaceToken(player=other, system=system) for other in game.others(self.player)] if system else None


class LaunchDreadnought(RewardInSystem):
    @step
    def launch(self, game: Game) -> Next:
        fleets = fleets_to_join(game, self.player, UnitKind.DREADNOUGHT)
        system = self.choose_system(_("Choose the system for the dreadnought"), fleets)
        return Place(player=self.player, kind=UnitKind.DREADNOUGHT, system=system) if system else None
