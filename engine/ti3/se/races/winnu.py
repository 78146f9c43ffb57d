"""The Winnu."""

from data.ti3 import CardId
from engine.core.abilities.queries import modifies
from engine.ti3.base.strategy.technology import TECHNOLOGY
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.immunity import MayTarget
from engine.ti3.rules.strategic_action import FollowTerms, is_card
from engine.ti3.rules.units import troops_on
from engine.ti3.rules.voting import VotingPower
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game, Unit

LOCAL_UNREST = CardId("local_unrest")


class WinnuBirthright(RaceAbility):
    @modifies
    def count_home(self, game: Game, power: VotingPower) -> None:
        if power.player == self.player:
            home = game.planets_in(game.players[self.player].home, self.player)
            power.influence += sum(value_of(game, each).influence for each in home if game.planets[each].exhausted)


class WinnuLoyalty(RaceAbility):
    @modifies
    def keep_order(self, game: Game, targeting: MayTarget) -> None:
        planet = targeting.target
        if targeting.card == LOCAL_UNREST and not isinstance(planet, Unit) and troops_on(game, planet, self.player):
            targeting.forbid()


class WinnuArchives(RaceAbility):
    @modifies
    def follow_for_free(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player and is_card(game, terms.card, TECHNOLOGY):
            terms.counters = 0
