"""Agendas that hand out victory points, objectives or trade goods."""

from data.ti4 import CardId, DeckId
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.ti4.archetypes.all_players import everyone, those_who_voted
from engine.ti4.rules.agenda_cards import FOR, Agenda
from engine.ti4.rules.decks import draw
from engine.ti4.rules.objectives import DrawSecrets, ObjectiveRevealed, reveal_objective
from engine.ti4.rules.trade_goods import GainTradeGoods, lose_trade_goods
from engine.ti4.rules.victory import gain_points, leaders, lose_point, stragglers
from engine.ti4.state import Game


def award_in_speaker_order(game: Game, players: list[Seat]) -> None:
    """Of several who would win by this, the one nearest the speaker does (68.7)."""
    for seat in everyone(game):
        if seat in players:
            gain_points(game, seat)


class Mutiny(Agenda):
    def if_for(self, game: Game) -> Next:
        award_in_speaker_order(game, those_who_voted(game, FOR))
        return None

    def if_against(self, game: Game) -> Next:
        for seat in those_who_voted(game, FOR):
            lose_point(game, seat)
        return None


class SeedOfAnEmpire(Agenda):
    def if_for(self, game: Game) -> Next:
        award_in_speaker_order(game, leaders(game))
        return None

    def if_against(self, game: Game) -> Next:
        award_in_speaker_order(game, stragglers(game))
        return None


class IncentiveProgram(Agenda):
    """The objective is one more: those that were laid out face down stay where they are."""

    def reveal_from(self, game: Game, deck: DeckId) -> Next:
        return [ObjectiveRevealed.of(game, objective) for objective in draw(game, game.decks[deck])]

    def if_for(self, game: Game) -> Next:
        return self.reveal_from(game, DeckId.STAGE_1)

    def if_against(self, game: Game) -> Next:
        return self.reveal_from(game, DeckId.STAGE_2)


class ArchivedSecret(Agenda):
    def if_elected(self, game: Game, elected: Seat) -> Next:
        return DrawSecrets(player=elected)


class ClassifiedDocumentLeaks(Agenda):
    def if_elected(self, game: Game, secret: CardId) -> Next:
        reveal_objective(game, secret)
        return None


class EconomicEquality(Agenda):
    def if_for(self, game: Game) -> Next:
        self.if_against(game)
        return [GainTradeGoods(player=seat, count=5) for seat in everyone(game)]

    def if_against(self, game: Game) -> Next:
        for seat in everyone(game):
            lose_trade_goods(game, seat, game.players[seat].trade_goods)
        return None
