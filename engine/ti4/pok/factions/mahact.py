"""The Mahact Gene-Sorcerers."""

from data.ti4 import CardId
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, step
from engine.ti4.rules.game_round import Opening
from engine.ti4.rules.leaders import Allies
from engine.ti4.rules.promissory_notes import MayReceive, note_of, owner_of
from engine.ti4.rules.purging import purge
from engine.ti4.sources import FactionAbility
from engine.ti4.state import Game

ALLIANCE = CardId("alliance")


class Imperia(FactionAbility):
    @modifies
    def borrow(self, game: Game, friends: Allies) -> None:
        if friends.player == self.player:
            friends.allies += game.players[self.player].foreign_tokens


class Hubris(FactionAbility):
    window = When(Opening)

    @step
    def resolve(self, game: Game) -> Next:
        purge(game, self.player, note_of(ALLIANCE, self.player))
        return None

    @modifies
    def spurn(self, game: Game, gift: MayReceive) -> None:
        if gift.player == self.player and gift.note == note_of(ALLIANCE, owner_of(gift.note)):
            gift.forbid()
