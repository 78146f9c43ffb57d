"""The cards (rule 4). A class belongs to the card that it is named after."""

from data.cards import CardId
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import When
from engine.core.question import Seat
from tests.tug.state import Tug
from tests.tug.turns import Pull, Strength

DECK = [CardId("heave"), CardId("trip")] * 6


class Trick(BaseAbility, abstract=True):
    """Played from the hand before the die is rolled, for that one pull."""

    table = Tug
    window = When(Pull)
    lasts = Pull
    optional = hidden = True

    @classmethod
    def holders(cls, game: Tug) -> list[Seat]:
        """Whoever has any card might have this one, and is asked."""
        return [seat for seat, hand in game.hands.items() if hand]

    def is_held(self, game: Tug) -> bool:
        return self.card in game.hands[self.player]

    def pay(self, game: Tug) -> None:
        super().pay(game)
        game.hands[self.player].remove(self.card)
        game.deck.discards.append(self.card)


class Heave(Trick):
    def applies(self, game: Tug, pull: Pull) -> bool:
        return pull.player == self.player

    @modifies
    def strengthen(self, game: Tug, strength: Strength) -> None:
        strength.paces += 2


class Trip(Trick):
    ambush = True

    def applies(self, game: Tug, pull: Pull) -> bool:
        return pull.player not in game.team_of(self.player)

    @modifies
    def weaken(self, game: Tug, strength: Strength) -> None:
        strength.paces -= 3
