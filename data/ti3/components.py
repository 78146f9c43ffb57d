"""What is printed on the components."""

from data.cards import CardId
from data.records import Record
from data.ti3.terms import Anomaly, Colour, LeaderKind, PlanetId, Stage, TileId, TileKind, UnitKind, Wormhole


class Planet(Record):
    id: PlanetId
    name: str
    resources: int
    influence: int
    specialty: Colour | None = None
    refresh: dict[str, int] | None = None
    """The units or trade goods that it can be exhausted for in the status phase."""
    trade_station: bool = False


class Tile(Record):
    id: TileId
    kind: TileKind
    copies: int = 1
    planets: tuple[PlanetId, ...] = ()
    wormholes: tuple[Wormhole, ...] = ()
    anomaly: Anomaly | None = None


class Layout(Record):
    """The shape of a galaxy, and which tiles stay in the box."""

    players: int
    large: bool = False
    rings: int
    homes: tuple[str, ...]
    """Clockwise."""
    gaps: tuple[str, ...] = ()
    trade_goods: dict[str, int] = {}  # noqa: RUF012
    """What makes up for a crowded home."""
    removed: dict[TileKind, int] = {}  # noqa: RUF012
    removed_tiles: tuple[TileId, ...] = ()
    removed_at_random: int = 0
    dealt: int
    """To each player."""
    face_down: int = 0
    """Laid next to Mecatol Rex by the first player."""


class UnitSheet(Record):
    kind: UnitKind
    cost: int = 0
    per_cost: int = 1
    combat: int = 0
    dice: int = 1
    move: int = 0
    capacity: int = 0
    fighter_bays: int = 0
    barrage: int = 0
    sustains: bool = False
    bombards: bool = False
    buildable: bool = True
    pieces: int | None = None
    """How many a player has, if they are limited."""


class Race(Record):
    id: str
    name: str
    full_name: str
    home: TileId
    units: dict[UnitKind, int]
    technologies: tuple[CardId, ...]
    contracts: tuple[int, int]
    leaders: tuple[LeaderKind, LeaderKind, LeaderKind]


class Card(Record):
    """A record of a later set takes the place of one with the same id."""

    id: CardId
    name: str
    text: str = ""
    copies: int = 1
    options: tuple[str, ...] = ()
    """If there are any, the card is played with only under one of these."""
    unless: tuple[str, ...] = ()
    """The options under which it stays in the box."""


class RaceAbility(Card):
    race: str


class Technology(Card):
    colour: Colour | None = None
    needs: tuple[CardId, ...] = ()
    either: bool = False
    """One of what it needs is enough."""
    race: str | None = None
    cost: int = 0
    """What a race's own technology costs on top."""


class StrategyCard(Card):
    """Its `text` is what holding it does. Of those with one initiative number, the box has the last."""

    initiative: int
    primary: str = ""
    secondary: str = ""
    namesake: CardId | None = None
    """The original card, if what is said of that holds for this one."""


class ActionCard(Card):
    pass


class PoliticalCard(Card):
    law: bool = False


class Objective(Card):
    stage: Stage
    points: int = 0


class Token(Card):
    """A kind of counter, or of thing printed on the tiles, that has rules of its own."""


class DomainCounter(Card):
    strength: int = 0
    """The number on it."""
    low_risk: bool = False
