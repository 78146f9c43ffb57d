"""All that is saved of a game, and who may see it."""

from pydantic import Field

from data.cards import CardId
from engine.core.abilities.repertoire import Repertoire
from engine.core.abilities.table import AbilityTable
from engine.core.decks import Deck
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.registry import Registry
from engine.core.table import Dialogue
from engine.core.visibility import Public, TeamHand
from tests.tug.orders import Briefing, Orders

SEATS = [Seat("north"), Seat("east"), Seat("south"), Seat("west")]


class Tug(AbilityTable):
    registry = Registry(__package__)
    repertoire = Repertoire()
    dice = (6,)
    turn_rule = "turns"
    ability_rule = "cards"

    hands: TeamHand[dict[Seat, list[CardId]]]
    deck: Public[Deck] = Field(default_factory=lambda: Deck(name="tricks"))
    rope: Public[int] = 0
    """How many paces its middle is on North's side of the line."""

    @property
    def seats(self) -> list[Seat]:
        return list(self.hands)

    def team_of(self, seat: Seat) -> list[Seat]:
        """Partners sit opposite each other."""
        return self.seats[self.seats.index(seat) % 2 :: 2]

    def teammates(self, seat: Seat) -> list[Seat]:
        return [mate for mate in self.team_of(seat) if mate != seat]

    def lead_of(self, seat: Seat) -> int:
        return self.rope * self._side_of(seat)

    def haul(self, seat: Seat, paces: int) -> None:
        self.rope += paces * self._side_of(seat)

    def cards_in_hand(self, seat: Seat) -> list[CardId]:
        return self.hands[seat]

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure | None:
        """Nobody makes deals here."""
        return {Dialogue.ORDERS: Orders(player=seat), Dialogue.BRIEFING: Briefing(player=seat)}.get(kind)

    def _side_of(self, seat: Seat) -> int:
        return 1 if self.seats[0] in self.team_of(seat) else -1
