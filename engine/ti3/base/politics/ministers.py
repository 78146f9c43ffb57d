"""Offices that the council gives to a player."""

from data.ti3 import CardId
from engine.core.abilities.queries import modifies
from engine.ti3.rules.council import Agenda
from engine.ti3.rules.status_phase import Allowance
from engine.ti3.sources import Law
from engine.ti3.state import Game


class MinisterOfPolicy(Agenda):
    elects_a_player = True


class MinisterOfPolicyInOffice(Law):
    card = CardId("minister_of_policy")

    @modifies
    def draw_more(self, game: Game, allowance: Allowance) -> None:
        if allowance.player == self.player:
            allowance.action_cards += 1
