"""The whole of a game."""

from collections.abc import Hashable
from functools import cache
from typing import Any

from pydantic import Field

from data.cards import CardId
from data.okima.catalogue import HULL_OF, cards_of
from data.okima.vocabulary import Keyword, Pile, Stage
from engine.core.decks import Deck
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.registry import Registry
from engine.core.table import Dialogue, Table
from engine.core.visibility import FaceDown, Pending, Public, Secret
from engine.hexes import Position
from engine.okima.reactions import StandingOrders
from engine.okima.state.empire import Empire, ListEntry
from engine.okima.state.politics import Ballot, Bill, Bribe, Cube, Ground, Proposal, Treaty, Truce, War
from engine.okima.state.systems import Colony, Mine, Structure, System
from engine.okima.state.units import NEUTRAL, Unit

SEATS = (Seat("red"), Seat("blue"), Seat("green"), Seat("yellow"))


class Okima(Table):
    registry = Registry("engine.okima")
    dice = (6,)
    turn_rule = "lists"
    public_types = (Position, Stage)

    round: Public[int] = 0
    empires: Public[dict[Seat, Empire]]
    first_player: Public[Seat]

    systems: Public[dict[Position, System]] = Field(default_factory=dict)
    unexplored: FaceDown[dict[Position, CardId]] = Field(default_factory=dict)
    colonies: Public[dict[Position, Colony]] = Field(default_factory=dict)
    structures: Public[list[Structure]] = Field(default_factory=list)
    mines: Public[list[Mine]] = Field(default_factory=list)
    neutrals: Public[list[Unit]] = Field(default_factory=list)
    fleets: Public[dict[Position, list[Seat]]] = Field(default_factory=dict)
    """Who has warships in a system, in the order of their arrival."""
    announced: Public[dict[Position, dict[Seat, int]]] = Field(default_factory=dict)
    """The hull points that meeting fleets have told one another (96)."""

    decks: Public[dict[Pile, Deck]] = Field(default_factory=dict)
    advisers_on_display: Public[list[CardId]] = Field(default_factory=list)
    market: Public[list[CardId]] = Field(default_factory=list)
    markups: Public[dict[Seat, int]] = Field(default_factory=dict)
    """On each player's underworld prices."""

    treaties: Public[list[Treaty]] = Field(default_factory=list)
    wars: Public[list[War]] = Field(default_factory=list)
    grounds: Public[list[Ground]] = Field(default_factory=list)
    truces: Public[list[Truce]] = Field(default_factory=list)
    laws: Public[dict[CardId, Seat]] = Field(default_factory=dict)
    """Each with its proposer."""
    cubes: Public[list[Cube]] = Field(default_factory=list)
    bribes: Public[list[Bribe]] = Field(default_factory=list)
    proposals: Public[list[Proposal]] = Field(default_factory=list)
    bills: Public[list[Bill]] = Field(default_factory=list)
    ballots: Pending[dict[Seat, Ballot]] = Field(default_factory=dict)
    sovereign: Public[Seat | None] = None

    lists: Pending[dict[Seat, list[ListEntry]]] = Field(default_factory=dict)
    assaults: Secret[list[tuple[Seat, Position]]] = Field(default_factory=list)
    """Where a move has asked for a fight this round."""
    requests_met: Public[list[CardId]] = Field(default_factory=list)
    crisis: Public[CardId | None] = None

    @property
    def seats(self) -> list[Seat]:
        """Those still in the game, in turn order."""
        seats = list(self.empires)
        first = seats.index(self.first_player)
        return [seat for seat in (*seats[first:], *seats[:first]) if not self.empires[seat].is_out]

    @property
    def is_real(self) -> bool:
        """False for a view, and for a forecast that is made on one."""
        return self.chance is not None

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats if other != seat]

    def colonies_of(self, seat: Seat) -> list[Colony]:
        return [colony for colony in self.colonies.values() if colony.owner == seat]

    def owner_of(self, at: Position) -> Seat | None:
        colony = self.colonies.get(at)
        return colony.owner if colony else None

    def warships_of(self, seat: Seat) -> list[Unit]:
        return self.neutrals if seat == NEUTRAL else self.empires[seat].warships

    def fleet(self, seat: Seat, at: Position) -> list[Unit]:
        return [ship for ship in self.warships_of(seat) if ship.at == at]

    def units_at(self, seat: Seat, at: Position) -> list[Unit]:
        units = self.neutrals if seat == NEUTRAL else self.empires[seat].units
        return [unit for unit in units if unit.at == at]

    def roster(self, unit: Unit) -> list[Unit]:
        """The list that a unit belongs in."""
        hull = HULL_OF.get(unit.design)
        if hull is None:
            return self.empires[unit.owner].troops

        return self.empires[unit.owner].civil if Keyword.CIVIL in hull.keywords else self.warships_of(unit.owner)

    def add(self, unit: Unit) -> None:
        self.roster(unit).append(unit)
        self.muster(unit.owner, unit.at)

    def remove(self, unit: Unit) -> None:
        self.roster(unit).remove(unit)
        self.muster(unit.owner, unit.at)

    def muster(self, seat: Seat, at: Position) -> None:
        """Bring up to date what everyone knows of a seat's fleet in a system."""
        present = self.fleets.get(at, [])
        if any(ship.at == at for ship in self.warships_of(seat)):
            self.fleets[at] = present if seat in present else [*present, seat]
        elif seat in present:
            present.remove(seat)
            if not present:
                del self.fleets[at]

    def note(self, *components: str) -> None:
        """They have made a difference."""
        if self.now.took_effect is not None:
            self.now.took_effect.update(components)

    def back_of(self, card: Any) -> Hashable:
        return _backs().get(card)

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure | None:
        return StandingOrders(player=seat) if kind is Dialogue.ORDERS else None


@cache
def _backs() -> dict[CardId, Pile]:
    return {card: pile for pile in Pile for card in cards_of(pile)}
