"""What players offer, promise and owe each other."""

from pydantic import Field

from data.ti4 import CardId, PlanetId, UnitKind
from engine.core.procedure import Record
from engine.core.question import Seat
from engine.core.visibility import Owners, Public, Shown


class Ballot(Record):
    outcome: Public[str]
    votes: Public[int]


class Promise(Record):
    """A player's own words, as one side of a deal."""

    by: Public[Seat]
    words: Public[str]


class Goods(Record):
    """One side of a transaction."""

    trade_goods: Public[int] = 0
    commodities: Public[int] = 0
    notes: Shown[list[CardId]] = Field(default_factory=list)
    action_cards: Shown[list[CardId]] = Field(default_factory=list)
    captives: Public[dict[UnitKind, int]] = Field(default_factory=dict)
    """Units of the receiver's that the giver has captured."""
    fragments: Public[list[CardId]] = Field(default_factory=list)
    technologies: Public[list[CardId]] = Field(default_factory=list)
    """The giver keeps them too."""
    planets: Public[list[PlanetId]] = Field(default_factory=list)
    vote: Public[Ballot | None] = None
    """How the giver will vote on the agenda at hand."""
    promise: Public[Promise | None] = None
    replenishment: Public[bool] = False
    """The giver lets the other follow their strategy card for free (34.3)."""

    @property
    def change_hands(self) -> bool:
        """Words and favours take no transaction."""
        return self.model_copy(update={"promise": None, "replenishment": False}) != Goods()


class Offer(Record):
    number: Public[int]
    proposer: Public[Seat]
    partner: Public[Seat]
    gives: Public[Goods]
    takes: Public[Goods]
    """An action card that is face down here is for the partner to pick."""
    private: Public[bool] = False
    agreed: Public[bool] = False
    """Both have said yes, and the deal waits for a replenishment."""

    @property
    def parties(self) -> tuple[Seat, Seat]:
        return self.proposer, self.partner

    @property
    def sides(self) -> dict[Seat, Goods]:
        """What each party gives."""
        return {self.proposer: self.gives, self.partner: self.takes}

    @property
    def is_a_transaction(self) -> bool:
        return self.gives.change_hands or self.takes.change_hands

    @property
    def replenisher(self) -> Seat | None:
        return next((seat for seat, goods in self.sides.items() if goods.replenishment), None)

    def other_than(self, party: Seat) -> Seat:
        return self.partner if party == self.proposer else self.proposer

    @property
    def voter(self) -> Seat | None:
        """The party whose vote is part of the deal."""
        if self.gives.vote:
            return self.proposer

        return self.partner if self.takes.vote else None

    def known_to(self) -> Owners:
        return self.parties


class Debt(Record):
    """Something owed or promised."""

    number: Public[int]
    noted_by: Public[Seat]
    debtor: Public[Seat]
    creditor: Public[Seat]
    words: Public[str]
    """As the player typed them."""
    round: Public[int]
