"""The shape of each data file's records."""

from typing import Annotated, TypeAlias

from pydantic import Field

from data.cards import CardId
from data.okima.vocabulary import (
    Calibre,
    Family,
    Group,
    Keyword,
    Mount,
    Perk,
    Pile,
    Resource,
    ShipClass,
    Site,
    Stage,
    Tally,
    Terrain,
    Works,
)
from data.records import Record
from data.rulebook import Provenance

Price: TypeAlias = dict[Resource, int]
Amounts: TypeAlias = Annotated[Price, Field(default_factory=dict)]
Keywords: TypeAlias = Annotated[dict[Keyword, int], Field(default_factory=dict)]


class Component(Record):
    id: CardId
    name: str
    source: Provenance
    line: int = 0
    """Of the player aid's text."""
    inferred: tuple[str, ...] = ()
    """The fields that are inferred, in a record that is stated otherwise."""
    ours: tuple[str, ...] = ()
    needs: tuple[CardId, ...] = ()
    """Technologies."""


class Term(Component):
    """A word of the vocabulary. Its text may have the gap `{count}`."""

    text: str = ""


class Slot(Record):
    size: Calibre = Calibre.SMALL
    takes: tuple[Family, ...] = ()
    """Empty for any weapon that is not made for fighters or bombers."""


class Hull(Component):
    model: str
    """What a basic hull and its advanced version have in common."""
    size: ShipClass
    initiative: int
    tactical: int
    strategic: int
    shield: int
    armour: int
    hull: int
    layouts: tuple[tuple[Slot, ...], ...] = ((),)
    """A blueprint's weapons have to fit one of these."""
    components: int = 0
    keywords: Keywords
    deadly: tuple[ShipClass, ...] = ()
    price: int
    currency: Resource = Resource.MONEY
    upkeep: int = 0
    upkeep_per: int = 1
    """The upkeep is due for each full so many ships."""
    capacity: int = 0
    """The space capacity that it gives."""
    variants: int = 1
    advanced: bool = False


class Volley(Record):
    dice: int = 1
    roll: int
    easier_above: ShipClass | None = None
    """The roll is that against this class, and 1 less for each larger one."""
    easier_below: ShipClass | None = None


class Item(Component):
    """A weapon, a piece of protection or a component."""

    mount: Mount
    price: int
    food_price: int | None = None
    """What it costs if it is paid in food instead."""
    keywords: Keywords

    families: tuple[Family, ...] = ()
    calibre: Calibre = Calibre.SMALL
    range: int = 0
    volley: Volley | None = None
    """None for a weapon that fires only at its `quarry`."""
    special: Volley | None = None
    quarry: tuple[Keyword, ...] = ()
    """The targets against which the `special` volley takes the place of the other."""
    projectile: int = 0
    energy: int = 0
    deadly: tuple[ShipClass, ...] = ()
    harmless: tuple[ShipClass, ...] = ()

    shield: int = 0
    armour: int = 0
    initiative: int = 0
    tactical: int = 0

    models: tuple[str, ...] = ()
    sizes: tuple[ShipClass, ...] = ()
    with_keyword: Keyword | None = None
    without_keyword: Keyword | None = None
    slotless: bool = False
    slotless_with: CardId | None = None
    """Another component, or a technology."""
    crew: bool = False
    """Neither an EMP nor a jammer touches it."""
    for_sale: bool = True


class FixedShip(Component):
    hull: CardId
    items: tuple[CardId, ...] = ()
    keywords: Keywords
    price: int = 0
    """0 for one that no yard builds."""
    on_loan: bool = False
    """The Kosme lend it, for the price of its hull."""


class Strike(Record):
    dice: int = 1
    roll: int
    damage: int


class Trooper(Component):
    """A ground unit, or a building as it takes part in a ground battle."""

    initiative: int
    against_infantry: Strike | None = None
    against_vehicles: Strike | None = None
    keywords: Keywords
    armour: int = 0
    hull: int = 1
    price: int = 0
    """In food. 0 for one that is not raised."""


class Level(Record):
    price: Price
    upkeep: Amounts
    output: int = 0


class BuildingType(Component):
    text: str
    levels: tuple[Level, ...]
    takes_a_slot: bool = True
    weapon: CardId | None = None

    @property
    def kind(self) -> Works:
        return Works(self.id)


class Boost(Record):
    units: Group
    initiative: int = 0
    strategic: int = 0
    shield: int = 0
    armour: int = 0
    keyword: Keyword | None = None


class Yield(Record):
    amounts: Price
    per: Tally | None = None


class Way(Record):
    """One of the actions that a bonus may be spent on, without its price."""

    action: CardId
    only: tuple[CardId, ...] = ()
    level: int = 0
    """The level that it has to lead to."""
    site: Site = Site.USUAL
    ends_the_rest: bool = False


class Bonus(Record):
    ways: tuple[Way, ...]
    times: int = 1
    """0 for once for each thing that it can be used on."""
    one_item: bool = False
    """Every use has to take the item that the first took."""
    budget: Tally | None = None
    """It pays for as many uses as this covers."""
    budget_factor: int = 1


class Card(Component):
    """Anything that has effects: some at once, and some for as long as it is active."""

    price: int = 0
    pile: Pile | None = None

    income: tuple[Yield, ...] = ()
    perks: dict[Perk, int] = Field(default_factory=dict)
    boost: Boost | None = None

    gain: tuple[Yield, ...] = ()
    on_discovery: bool = False
    """The gain is only for whoever has just discovered the system."""
    unit: CardId | None = None
    spawn: dict[CardId, int] = Field(default_factory=dict)
    projectile: int = 0
    energy: int = 0
    planet: bool = False
    """It gives a set-aside planet."""
    fleet_keyword: Keyword | None = None
    bonus: tuple[Bonus, ...] = ()


class Technology(Card):
    field: CardId
    after: CardId | None = None


class Demand(Record):
    tally: Tally
    count: int = 1


class Government(Card):
    level: int
    special: bool = False
    succeeds: CardId | None = None
    goals: tuple[Demand, ...]


class Policy(Card):
    government: CardId
    tied: bool = False
    """Marked (G): it outlasts its government only under the successor."""


class Adviser(Card):
    promotions: tuple[tuple[CardId, ...], ...]
    """The abilities to choose from at each further level."""
    incorruptible: bool = False


class ColonyEvent(Card):
    sequel: CardId | None = None


class Crisis(Card):
    faces: tuple[int, ...]
    cure: Amounts


class Investor(Card):
    request: Demand
    milestone: Demand


class Tile(Component):
    copies: int = 0
    pile: Pile | None = None
    planet: bool = False
    terrain: Terrain | None = None
    dangerous: bool = False
    ends_movement: bool = False
    impassable: bool = False
    tunnel: bool = False
    has_levels: bool = False
    mined: Resource | None = None
    guards: dict[CardId, int] = Field(default_factory=dict)


class Planet(Component):
    face: int = 0
    yields: Price


class Action(Component):
    text: str
    stages: tuple[Stage, ...] = ()
    """Empty for one that only a bonus gives."""
    rule: str
    uses: tuple[Perk, ...] = ()
    """The political actions that pay for it, besides a free one."""
    by: tuple[Keyword, ...] = ()
    """The characters that can do it."""
    price: Amounts
    network: int = 0
    illegal: bool = False
    secret: bool = False
    swift: bool = False
    """It does not count among the two actions of a turn."""
