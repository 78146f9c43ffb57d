"""What a game has to say of itself, if it has abilities."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import ClassVar

from pydantic import Field

from data.cards import CardId
from engine.core.abilities.repertoire import Repertoire
from engine.core.procedure import Record, Saved
from engine.core.question import Seat
from engine.core.table import Table
from engine.core.visibility import Public


class Effect(Record):
    """What an ability has left behind."""

    ability: Public[Saved]
    until: Public[int | None]
    """The depth in the stack of the procedure it ends with. None if it waits for its follow-up."""


class AbilityTable(Table):
    repertoire: ClassVar[Repertoire]
    """Each game has its own."""
    ability_rule: ClassVar[str]
    """The rule that questions about abilities and orders cite."""

    round: Public[int] = 0
    effects: Public[list[Effect]] = Field(default_factory=list)

    @property
    @abstractmethod
    def seats(self) -> list[Seat]:
        """Those still in the game."""

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats if other != seat]

    @abstractmethod
    def cards_in_hand(self, seat: Seat) -> list[CardId]:
        """The hidden cards from which abilities are played."""

    def dealing(self) -> Hashable:
        """All that decides which abilities are part of this game."""
        return self.edition

    def holdings(self) -> list[object]:
        """The same, and all that decides who has those that follow the holdings.

        Each item is hashable, or a list of what is.
        """
        return [self.edition]
