"""Cards about the galactic council."""

from data.ti3 import Rule
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, named
from engine.core.text import _
from engine.ti3.archetypes.action_cards import AtAnOpponent, StrategyPhaseCard
from engine.ti3.base.strategy.political import POLITICAL
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.council import AgendaVote, Council, Reconsideration
from engine.ti3.rules.game_round import GameRound
from engine.ti3.rules.geography import value_of
from engine.ti3.rules.strategic_action import PrimaryAbility
from engine.ti3.rules.voting import CastVote, Vote, VotingPower, votes_of
from engine.ti3.sources import ActionCard
from engine.ti3.state import MECATOL_REX, Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic


class CouncilDissolved(ActionCard):
    window = When(Council)
    refers_to = POLITICAL
    advice = Advice.ASK

    def applies(self, game: Game, council: Council) -> bool:
        """Not for a further agenda that the first has led to."""
        return council.card is None and game.find(PrimaryAbility) is not None and game.find(Vote) is None

    @step
    def resolve(self, game: Game) -> None:
        game.within(Council).cancel()


class DeterminePolicy(ActionCard):
    window = When(Council)
    advice = Advice.ASK

    def applies(self, game: Game, council: Council) -> bool:
        return council.card is None

    @step
    def resolve(self, game: Game) -> None:
        """Looking through the deck shuffles it, whatever is chosen."""
        game.reveal()
        player, deck = game.players[self.player], game.political_deck
        player.looking_at, deck.cards = sorted(deck.cards), []

    @step
    def set_the_agenda(self, game: Game) -> Next:
        player, deck = game.players[self.player], game.political_deck
        question = Choose(
            seat=self.player,
            topic=Topic.NEXT_AGENDA,
            prompt=_("Choose the agenda"),
            rule=Rule.COUNCIL,
            options=named([*player.looking_at, *deck.discards, *(law.card for law in game.laws)]),
            secret=True,
        )
        card = game.within(Council).card = self.pick(question)
        is_new = card in player.looking_at
        deck.shuffle_in(game.reveal(), [other for other in player.looking_at if other != card])
        player.looking_at = []
        if is_new:
            game.on_the_table.append(card)

        return None if is_new else Reconsideration(card=card)


class Discredit(ActionCard):
    window = After(CastVote)
    ambush = True
    advice = Advice.ASK

    def applies(self, game: Game, cast: CastVote) -> bool:
        vote = game.within(Vote)
        return isinstance(vote, AgendaVote) and cast.player != self.player and cast.player in vote.ballots

    @step
    def resolve(self, game: Game) -> None:
        voter = game.within(CastVote).player
        del game.within(Vote).ballots[voter]
        game.log(_("{player} abstains.", player=voter))


class FantasticRhetoric(ActionCard):
    window = When(CastVote)
    lasts = CastVote
    advice = Advice.ASK

    def applies(self, game: Game, cast: CastVote) -> bool:
        is_own = cast.player == self.player and isinstance(game.within(Vote), AgendaVote)
        return is_own and votes_of(game, self.player) > 0

    @modifies
    def sway(self, game: Game, power: VotingPower) -> None:
        if power.player == self.player:
            power.influence += 10


class Thugs(AtAnOpponent, ActionCard):
    window = When(AgendaVote)
    lasts = GameRound
    advice = Advice.ASK

    @modifies
    def silence(self, game: Game, power: VotingPower) -> None:
        if power.player == self.target and isinstance(game.find(Vote), AgendaVote):
            power.barred = True


class UsurperCard(StrategyPhaseCard):
    later = After(ControlChange)
    advice = Advice.PLAY

    def applies(self, game: Game, event: Event) -> bool:
        return game.planets[MECATOL_REX].owner == self.player

    @step
    def resolve(self, game: Game) -> None:
        self.lay_out(game)

    def follows_up(self, game: Game, change: ControlChange) -> bool:
        return change.planet == MECATOL_REX

    def follow_up(self, game: Game) -> None:
        self.put_away(game)

    @modifies
    def sway(self, game: Game, power: VotingPower) -> None:
        if power.player == self.player:
            uncounted = 2 if game.planets[MECATOL_REX].exhausted else 1
            power.influence += uncounted * value_of(game, MECATOL_REX).influence


class Veto(ActionCard):
    window = When(AgendaVote)
    advice = Advice.ASK

    @step
    def resolve(self, game: Game) -> None:
        game.within(Council).replace_agenda(game)
