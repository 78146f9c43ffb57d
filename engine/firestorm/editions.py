"""The variants that a table may choose."""

from data.sets import BASE
from engine.core.edition import OptionId
from engine.core.offering import Offering
from engine.core.text import _
from engine.core.variants import GameSet, Switch

BASE_GAME = GameSet(
    id=BASE, label=_("Starter set"), description=_("The rules of Firestorm, with 80 cards of our own"), offered=False
)
FRIENDLY = Switch(
    id=OptionId("friendly"), label=_("Friendly decks"), description=_("20 planets and 40 other cards are enough")
)
SHARED_TURN = Switch(
    id=OptionId("shared_turn"),
    label=_("Shared turns"),
    description=_("Partners take their turn together, and see each other's cards"),
    players=range(4, 5),
)
ANTE = Switch(
    id=OptionId("ante"), label=_("Ante"), description=_("The winner takes a card of the loser's into the rematch")
)

OFFERING = Offering([BASE_GAME], [FRIENDLY, SHARED_TURN, ANTE])
