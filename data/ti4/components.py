"""What is printed on each kind of component."""

from typing import Literal, NamedTuple

from pydantic import Field

from data.cards import CardId
from data.records import Record
from data.sets import BASE, SetId
from data.ti4.terms import (
    Anomaly,
    Elect,
    Phase,
    PlanetId,
    Rank,
    Role,
    Shape,
    TechColour,
    Terrain,
    Trait,
    UnitKind,
    Wormhole,
)


class Tile(Record):
    number: int
    name: str
    back: Literal["green", "blue", "red"] | None = None  # Mecatol Rex belongs to no pile.
    faction: str | None = None
    is_home: bool = False
    planets: tuple[PlanetId, ...] = ()
    wormholes: tuple[Wormhole, ...] = ()
    anomalies: tuple[Anomaly, ...] = ()
    reverse: "Tile | None" = None
    """Side B, of a tile that has two. It has the same number and the same planets."""
    lies_apart: bool = False
    """It is laid beside every galaxy, and touches no other system."""
    dormant: bool = False
    """It turns over once a player gets there."""

    @property
    def id(self) -> int:
        return self.number

    def face(self, *, flipped: bool) -> "Tile":
        return self.reverse if flipped and self.reverse else self


class Planet(Record):
    id: PlanetId
    name: str
    tile: int | None = None
    """None for a planet that a card brings into play."""
    resources: int
    influence: int
    trait: Trait | None = None
    specialty: TechColour | None = None
    legendary: bool = False
    home_of: str | None = None


class Layout(Record):
    """The shape of the galaxy for one number of players, and the tiles dealt to each of them."""

    players: int
    shape: Shape = Shape.USUAL
    homes: tuple[str, ...]  # Clockwise.
    tiles: tuple[str, ...]  # Every other system but the centre.
    blue: int
    red: int
    extra_blue: int = 0  # The speaker places the extra tiles next to Mecatol Rex.
    extra_red: int = 0
    hyperlanes: dict[str, tuple[str, int]] = Field(default_factory=dict)  # By position: the side, and its turns.
    slices: tuple[tuple[str, ...], ...] = ()  # For each home, the places of its slice in a Milty draft.
    bonus_trade_goods: dict[str, int] = Field(default_factory=dict)  # By home; absent means none.


class TechnologyChoice(Record):
    """Starting technologies that the player picks: from a list, from those of others, or else from the basic ones."""

    count: int
    among: tuple[CardId, ...] = ()
    from_others: bool = False


class Faction(Record):
    """Its cards name it, and the box lists them here."""

    id: str
    name: str
    full_name: str
    aliases: tuple[str, ...] = ()
    home_tile: int
    other_home_tiles: tuple[int, ...] = ()
    """A faction without a home of its own takes one of these, or the first, from a faction that is not playing."""
    gate_tile: int | None = None
    commodities: int
    starting_units: dict[UnitKind, int]
    starting_technologies: tuple[CardId, ...] = ()
    technology_choice: TechnologyChoice | None = None

    abilities: tuple[CardId, ...] = ()
    technologies: tuple[CardId, ...] = ()
    units: tuple[CardId, ...] = ()
    notes: tuple[CardId, ...] = ()
    leaders: tuple[CardId, ...] = ()

    @property
    def home_tiles(self) -> tuple[int, ...]:
        return self.home_tile, *self.other_home_tiles


class Printing(NamedTuple):
    """A card as one set has it."""

    card: CardId
    set: SetId


class Card(Record):
    """Anything with a name and an effect that a player can read."""

    id: CardId
    name: str
    text: str = ""
    set: SetId = BASE
    """Follows from the folder that it is read from."""
    option: str | None = None
    """The game option under which this printing replaces the one before it."""

    @property
    def printing(self) -> Printing:
        return Printing(self.id, self.set)


class Shots(Record):
    hits_on: int
    dice: int


class UnitSheet(Card):
    """A unit's values. A faction's sheet replaces the common one of its kind."""

    kind: UnitKind
    roles: frozenset[Role] = Field(default_factory=lambda sheet: sheet["kind"].usual_roles)
    faction: str | None = None
    technology: CardId | None = None
    form_of: CardId | None = None
    """The sheet whose other side this is. Only an ability turns it up."""
    cost: int | None = None
    per_cost: int = 1
    combat: Shots | None = None
    barrage: Shots | None = None
    bombardment: Shots | None = None
    space_cannon: Shots | None = None
    move: int = 0
    capacity: int = 0
    sustain_damage: bool = False
    planetary_shield: bool = False
    production: int | None = None
    production_over_resources: int | None = None
    free_fighters: int = 0

    @property
    def is_ship(self) -> bool:
        return Role.SHIP in self.roles

    @property
    def is_ground_force(self) -> bool:
        return Role.GROUND_FORCE in self.roles

    @property
    def is_structure(self) -> bool:
        return Role.STRUCTURE in self.roles


class Ability(Card):
    faction: str


class Leader(Card):
    faction: str
    rank: Rank
    unlock: str = ""
    """A commander's condition."""
    home_tile: int | None = None
    """The home system that it comes with, if its faction has a choice of several."""


class Technology(Card):
    """A unit upgrade has no colour, and shares its id with its unit."""

    colour: TechColour | None = None
    prerequisites: dict[TechColour, int] = Field(default_factory=dict)
    faction: str | None = None
    upgrades: UnitKind | None = None


class StrategyCard(Card):
    initiative: int
    primary: str
    secondary: str


class ActionCard(Card):
    copies: int = 1


class Agenda(Card):
    is_law: bool = False
    elect: Elect


class Objective(Card):
    stage: Literal[0, 1, 2]  # 0 is a secret objective.
    points: int
    phase: Phase


class Note(Card):
    """A promissory note. Its text speaks to the holder; the owner is the player it first belonged to."""

    faction: str | None = None
    face_up: bool = False


class Exploration(Card):
    deck: Terrain
    copies: int = 1
    fragment: bool = False
    attaches: bool = False

    @property
    def is_kept(self) -> bool:
        return self.fragment or self.attaches


class GalacticEvent(Card):
    """It changes the rules of a whole game. Its `option` brings it in."""


class Relic(Card):
    pass


class Legend(Card):
    """The ability card of a legendary planet."""

    planet: PlanetId
