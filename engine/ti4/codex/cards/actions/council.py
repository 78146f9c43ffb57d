"""Action cards that are played on an agenda."""

from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure, step
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.all_players import those_who_voted
from engine.ti4.archetypes.rider import Rider
from engine.ti4.rules.agenda_phase import AgendaRevealed, Debate, VotingOrder
from engine.ti4.rules.command_tokens import LoseFleetTokens
from engine.ti4.rules.decks import draw
from engine.ti4.rules.sights import tell_of_agendas
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class HackElection(ActionCard):
    """The speaker still votes last."""

    window = After(AgendaRevealed)
    lasts = Debate

    @modifies
    def reverse(self, game: Game, order: VotingOrder) -> None:
        order.seats = [*reversed(game.others(game.speaker)), game.speaker]


class InsiderInformation(ActionCard):
    window = After(AgendaRevealed)

    @step
    def resolve(self, game: Game) -> Next:
        if agendas := draw(game, game.agenda_deck, 1, self.player):
            game.agenda_deck.cards[:0] = agendas
            tell_of_agendas(game, self.player, agendas)

        return None


class Sanction(Rider, ActionCard):
    harms = Stake.TOKENS

    def reward(self, game: Game) -> Procedure | None:
        assert self.prediction
        return LoseFleetTokens(players=list(those_who_voted(game, self.prediction)))
