"""All that belongs to one player. Stocks are private, since they would betray fleets."""

from dataclasses import dataclass, field

from data.cards import CardId
from data.okima.components import Bonus, Price
from data.okima.vocabulary import Perk, Resource, Stage, Tally
from engine.core.question import Answer, Seat
from engine.core.text import Text
from engine.core.visibility import InHand, Private, Public
from engine.hexes import Position
from engine.okima.combat.replay import Replay
from engine.okima.state.units import BattlePlan, Unit


@dataclass(slots=True, frozen=True)
class ListEntry:
    """One action of a list, with the answers that it was composed of."""

    action: CardId | None
    """None waives the grant."""
    stage: Stage
    answers: dict[str, Answer]
    words: Text
    grant: str | None = None


@dataclass(slots=True, kw_only=True, eq=False)
class Grant:
    """A bonus, a reward or a choice that is still to be used."""

    key: str
    source: CardId
    bonus: Bonus
    used_on: list[str] = field(default_factory=list)
    item: CardId | None = None
    budget: int = 0
    waits: bool = False
    """Whether it is for the next submission."""
    compulsory: bool = False


@dataclass(slots=True, frozen=True)
class Held:
    """A card in hand that is in no deck's count: the copy of an event, or one from the black market."""

    card: CardId


@dataclass(slots=True, frozen=True)
class EventChoice:
    at: Position
    cards: tuple[CardId, ...]


@dataclass(slots=True, frozen=True)
class Peek:
    at: Position
    tile: CardId


@dataclass(slots=True, frozen=True)
class Sighting:
    """What a reconnaissance has found (418)."""

    seat: Seat
    round: int
    units: tuple[tuple[CardId, Position], ...]
    blueprints: tuple[tuple[CardId, tuple[CardId, ...]], ...]


@dataclass(slots=True, frozen=True)
class Bid:
    card: CardId
    amount: int


@dataclass(slots=True, kw_only=True, eq=False)
class Empire:
    seat: Public[Seat]
    home: Public[Position]
    is_out: Public[bool] = False
    temperament: Private[int] = 0
    """Drawn by lot. It decides how a computer would play this seat."""

    stock: Private[Price] = field(default_factory=dict)
    civil: Public[list[Unit]] = field(default_factory=list)
    warships: Private[list[Unit]] = field(default_factory=list)
    troops: Private[list[Unit]] = field(default_factory=list)
    blueprints: Private[dict[CardId, tuple[CardId, ...]]] = field(default_factory=dict)
    plan: Private[BattlePlan] = field(default_factory=BattlePlan)
    fleet_plans: Private[dict[Position, BattlePlan]] = field(default_factory=dict)
    """Of the fleets that do not follow the general one."""
    blockading: Public[list[Position]] = field(default_factory=list)

    technologies: Public[list[CardId]] = field(default_factory=list)
    government: Public[CardId | None] = None
    next_government: Public[CardId | None] = None
    policies: Public[dict[CardId, int]] = field(default_factory=dict)
    """Each with the round in which it came."""
    adviser: Public[list[CardId]] = field(default_factory=list)
    """The card, and then the abilities of its further levels."""
    adviser_since: Public[int] = 0
    passing: Public[list[CardId]] = field(default_factory=list)
    """Cards that are active for this round."""
    crisis: Public[CardId | None] = None

    hand: Private[list[Held]] = field(default_factory=list)
    adviser_hand: InHand[list[CardId]] = field(default_factory=list)
    advisers_drawn: InHand[list[CardId]] = field(default_factory=list)
    bills: InHand[list[CardId]] = field(default_factory=list)
    spare_planets: Public[int] = 0

    actions: Private[dict[Perk, int]] = field(default_factory=dict)
    spent: Private[list[str]] = field(default_factory=list)
    """What can be done once a round, and has been."""
    grants: Private[list[Grant]] = field(default_factory=list)
    event_choices: Private[list[EventChoice]] = field(default_factory=list)
    bids: Private[list[Bid]] = field(default_factory=list)
    peeks: Private[list[Peek]] = field(default_factory=list)
    sightings: Private[list[Sighting]] = field(default_factory=list)
    replays: Private[list[Replay]] = field(default_factory=list)
    """Of its battles in the latest round that had any."""

    met: Public[list[Seat]] = field(default_factory=list)
    networks: Public[dict[Position, int]] = field(default_factory=dict)
    watches: Public[dict[Position, int]] = field(default_factory=dict)
    sanctions: Public[int] = 0
    investments: Public[list[tuple[Resource, Resource]]] = field(default_factory=list)
    aid: Public[int] = 0
    expeditions: Public[int] = 0
    extra_size: Public[int] = 0
    skipped_income: Public[bool] = False

    record: Public[dict[Tally, int]] = field(default_factory=dict)
    """The tallies that count what has happened."""
    goals: Public[list[str]] = field(default_factory=list)
    milestones: Public[list[CardId]] = field(default_factory=list)
    wonder: Public[CardId | None] = None
    """The one that it has begun."""
    has_wonder: Public[bool] = False
    core_points: Public[int] = 0
    gifts: Public[int] = 0
    titans_destroyed: Public[int] = 0
    elected_in: Public[int | None] = None

    @property
    def ships(self) -> list[Unit]:
        return [*self.civil, *self.warships]

    @property
    def units(self) -> list[Unit]:
        return [*self.civil, *self.warships, *self.troops]

    def holds(self, resource: Resource) -> int:
        return self.stock.get(resource, 0)

    def gain(self, amounts: Price, times: int = 1) -> None:
        for resource, amount in amounts.items():
            self.stock[resource] = self.holds(resource) + amount * times

    def lose(self, resource: Resource, amount: int) -> int:
        """Returns how much there was to lose."""
        lost = max(0, min(amount, self.holds(resource)))
        self.gain({resource: -lost})
        return lost

    def count(self, tally: Tally) -> None:
        self.record[tally] = self.record.get(tally, 0) + 1

    def plan_at(self, at: Position) -> BattlePlan:
        return self.fleet_plans.get(at, self.plan)
