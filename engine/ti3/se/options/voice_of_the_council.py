"""The Voice of the Council."""

from data.ti3 import Rule
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.ti3.base.strategy.political import POLITICAL
from engine.ti3.rules.strategic_action import PrimaryAbility
from engine.ti3.rules.victory import PassObjective
from engine.ti3.rules.voting import Vote, votes_of
from engine.ti3.se.strategy.assembly import ASSEMBLY
from engine.ti3.sources import TableRule
from engine.ti3.state import Game
from engine.ti3.topics import Topic


class VoiceOfTheCouncil(TableRule):
    for_each_player = True
    window = When(PrimaryAbility)

    def applies(self, game: Game, primary: PrimaryAbility) -> bool:
        return primary.player == self.player and primary.card in (POLITICAL, ASSEMBLY)

    @step
    def resolve(self, game: Game) -> Next:
        is_strongest = all(votes_of(game, self.player) > votes_of(game, seat) for seat in game.others(self.player))
        question = Choose(
            seat=self.player,
            topic=Topic.CALL_VOTE,
            prompt=_("Have the council elect the {card}?", card=self.card),
            rule=Rule.COUNCIL,
            options=[Option(self.card, True, _("Call the vote"))],
            decline=_("Not now"),
            suggestion={self.card: 1} if is_strongest and game.special_objectives.get(self.card) != self.player else {},
        )
        return VoiceVote(card=self.card) if self.ask(question) else None


class VoiceVote(Vote):
    def outcome(self, game: Game) -> Next:
        return PassObjective(card=self.card, receiver=Seat(self.result[0]))
