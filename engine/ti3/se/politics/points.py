"""Agendas about objectives and victory points."""

from abc import abstractmethod
from collections import Counter

from data.ti3 import CardId, Stage
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti3.archetypes.agendas import LawForAll, in_last_place, in_the_lead
from engine.ti3.base.politics.points import points_for
from engine.ti3.rules.activation import Activation
from engine.ti3.rules.council import Abolition, Agenda
from engine.ti3.rules.objectives import RevealObjective
from engine.ti3.rules.units import enemy_ships_in
from engine.ti3.rules.victory import ChangePoints
from engine.ti3.rules.voting import AGAINST, FOR, Vote, votes_of
from engine.ti3.sources import Law
from engine.ti3.state import Game
from engine.ti3.timing import order_of_play


def is_secret(game: Game, card: CardId) -> bool:
    return card in game.box.objectives and game.box.objectives[card].stage is Stage.SECRET


def have_scored(game: Game, objective: str) -> list[Seat]:
    return [seat for seat in order_of_play(game) if objective in game.players[seat].scored]


def have_scored_their_secret(game: Game) -> list[Seat]:
    return [seat for seat in order_of_play(game) if any(is_secret(game, card) for card in game.players[seat].scored)]


class Premium(Law, abstract=True):
    """One more point for certain objectives."""

    window = After(ChangePoints)
    quiet = True

    @abstractmethod
    def rewards(self, game: Game, card: CardId) -> bool: ...

    def applies(self, game: Game, change: ChangePoints) -> bool:
        return change.points > 0 and self.rewards(game, change.card)

    @step
    def resolve(self, game: Game) -> Next:
        return ChangePoints(player=game.within(ChangePoints).player, points=1, card=self.card)


class GloryOfTheEmpire(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return seat not in have_scored_their_secret(game)

    def rejected(self, game: Game) -> Next:
        return points_for(have_scored_their_secret(game), 1, self.card)


class GloryOfTheEmpireInForce(Premium):
    card = GloryOfTheEmpire.card

    def rewards(self, game: Game, card: CardId) -> bool:
        return is_secret(game, card)


class ElectsAnObjective(Agenda, abstract=True):
    @classmethod
    def candidates(cls, game: Game) -> list[CardId]:
        return [card for card in game.objectives if game.box.objectives[card].points]

    @classmethod
    def favourite(cls, game: Game, seat: Seat) -> list[CardId]:
        """One that they have scored, and few others."""
        own = [card for card in cls.candidates(game) if card in game.players[seat].scored]
        return sorted(own, key=lambda card: len(have_scored(game, card)))[:1]


class IncentiveProgram(ElectsAnObjective):
    def adopted(self, game: Game) -> Next:
        return points_for(have_scored(game, self.result[0]), 1, self.card)


class IncentiveProgramInForce(Premium):
    card = IncentiveProgram.card

    def rewards(self, game: Game, card: CardId) -> bool:
        return card in self.enacted(game).elected


class RecognizeAccomplishments(ElectsAnObjective):
    def adopted(self, game: Game) -> None:
        for seat in have_scored(game, self.result[0]):
            game.players[seat].scored.remove(CardId(self.result[0]))


class Mutiny(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        vote = game.find(Vote)
        totals = vote.totals() if vote else Counter()
        return totals[FOR,] + votes_of(game, seat) > totals[AGAINST,]

    def adopted(self, game: Game) -> Next:
        return self._for_the_mutineers(game, 1)

    def rejected(self, game: Game) -> Next:
        return self._for_the_mutineers(game, -1)

    def _for_the_mutineers(self, game: Game, points: int) -> Next:
        return points_for([seat for seat in order_of_play(game) if seat in self.voters(FOR)], points, self.card)


class NonAggressionPact(Agenda):
    def rejected(self, game: Game) -> Next:
        return RevealObjective()


class NonAggressionPactInForce(LawForAll):
    card = NonAggressionPact.card
    window = After(Activation)
    precedes = True

    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and bool(enemy_ships_in(game, activation.system, self.player))

    @step
    def resolve(self, game: Game) -> Next:
        return [ChangePoints(player=self.player, points=-1, card=self.card), Abolition(card=self.card)]


class SeedOfAnEmpire(Agenda):
    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        return seat in in_the_lead(game)

    def adopted(self, game: Game) -> Next:
        return points_for(in_the_lead(game), 1, self.card)

    def rejected(self, game: Game) -> Next:
        return points_for(in_last_place(game), 1, self.card)
