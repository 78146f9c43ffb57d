"""The promissory note that shares a commander."""

from data.ti4 import CardId
from engine.core.abilities.queries import modifies
from engine.ti4.archetypes.pacts import Pact, PlayedOnReceipt
from engine.ti4.rules.leaders import Allies
from engine.ti4.state import Game


class Alliance(PlayedOnReceipt):
    pass


class AllianceInPlay(Pact):
    card = CardId("alliance")
    at_once = True

    @modifies
    def share(self, game: Game, friends: Allies) -> None:
        if friends.player == self.player:
            friends.allies.append(self.owner)
