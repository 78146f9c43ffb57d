"""The omega printing of the Xxcha Kingdom's hero."""

from data.ti4 import CardId
from engine.core.abilities.queries import modifies
from engine.ti4.leaders import LeaderAbility
from engine.ti4.rules.payment import Tender
from engine.ti4.state import Game


class XxekirGromOmega(LeaderAbility):
    """He is never purged, and changes only what a planet is worth as it is exhausted."""

    card = CardId("xxekir_grom")

    @modifies
    def combine(self, game: Game, tender: Tender) -> None:
        if tender.player == self.player:
            tender.combined = True
