"""The Xxcha Kingdom."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti3.base.strategy.diplomacy import DIPLOMACY
from engine.ti3.rules.battle import Battle
from engine.ti3.rules.council import AgendaVote, Council
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.strategic_action import FollowTerms, is_card
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game


class XxchaEnvoys(RaceAbility):
    @modifies
    def use_the_primary(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player and is_card(game, terms.card, DIPLOMACY):
            terms.primary_instead = True


class XxchaObjection(RaceAbility):
    window = When(AgendaVote)
    optional = True
    strategy_counters = 1

    def applies(self, game: Game, vote: AgendaVote) -> bool:
        council = game.find(Council)
        return council is not None and council.card == vote.card

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Council).replace_agenda(game)
        return None


class XxchaShell(RaceAbility):
    @modifies
    def blunt(self, game: Game, power: Firepower) -> None:
        if power.target == self.player and power.in_a_round and game.within(Battle).round == 1:
            power.bonus -= 1
