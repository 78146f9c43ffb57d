"""Agendas on the council itself: its laws, its votes and the action cards of its members."""

from data.ti4 import CardId, PlanetId, Trait
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.abilities import Ability
from engine.ti4.archetypes.all_players import ExhaustsNextRound, at_once, discard_hands, everyone, those_who_voted
from engine.ti4.rules.action_cards import DiscardActionCards, DrawActionCards, HandLimit, discard, random_card
from engine.ti4.rules.agenda_cards import AGAINST, FOR, Agenda
from engine.ti4.rules.agenda_phase import AgendaPhase, MayVote
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.planets import value_of
from engine.ti4.state import Game


class JudicialAbolishment(Agenda):
    def if_elected(self, game: Game, law: CardId) -> Next:
        repeal(game, law)
        return None


class MiscountDisclosed(Agenda):
    def if_elected(self, game: Game, law: CardId) -> Next:
        game.within(AgendaPhase).revote = law
        return None


class NewConstitution(Agenda):
    @classmethod
    def can_be_debated(cls, game: Game) -> bool:
        return bool(game.laws)

    def if_for(self, game: Game) -> Next:
        for law in list(game.laws):
            repeal(game, law.card)

        Upheaval(player=self.player).linger(game)
        return None


class Upheaval(ExhaustsNextRound):
    card = NewConstitution.card

    def strikes(self, game: Game, planet: PlanetId, owner: Seat) -> bool:
        return game.planets[planet].system == game.players[owner].home


class RepresentativeGovernment(Agenda):
    @modifies
    def one_vote_each(self, game: Game, suffrage: MayVote) -> None:
        suffrage.flat_votes = 1

    def if_against(self, game: Game) -> Next:
        Protests(player=self.player, against=those_who_voted(game, AGAINST)).linger(game)
        return None


class Protests(ExhaustsNextRound):
    card = RepresentativeGovernment.card

    against: list[Seat]

    def strikes(self, game: Game, planet: PlanetId, owner: Seat) -> bool:
        return owner in self.against and Trait.CULTURAL in value_of(game, planet).traits


class PublicExecution(Agenda):
    def if_elected(self, game: Game, elected: Seat) -> Next:
        discard_hands(game, [elected])
        if game.speaker == elected:
            game.speaker = game.others(elected)[0]
            game.log(_("{player} becomes the speaker.", player=game.speaker))

        EmptyChair(player=elected).linger(game)
        return None


class EmptyChair(Ability):
    card = PublicExecution.card
    lasts = AgendaPhase

    @modifies
    def silence(self, game: Game, suffrage: MayVote) -> None:
        if suffrage.player == self.player:
            suffrage.forbid()


class ExecutiveSanctions(Agenda):
    @modifies
    def shrink_hands(self, game: Game, limit: HandLimit) -> None:
        limit.cards = min(limit.cards, 3)

    def if_for(self, game: Game) -> Next:
        return at_once(self.card, {seat: DiscardActionCards(player=seat) for seat in everyone(game)})

    def if_against(self, game: Game) -> Next:
        for seat in everyone(game):
            discard(game, seat, filter(None, [random_card(game, seat)]))
        return None


class UnconventionalMeasures(Agenda):
    def if_for(self, game: Game) -> Next:
        return [DrawActionCards(player=seat, count=2) for seat in those_who_voted(game, FOR)]

    def if_against(self, game: Game) -> Next:
        discard_hands(game, those_who_voted(game, FOR))
        return None
