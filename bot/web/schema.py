"""All that a browser is ever sent. `Html` has been made safe by `markup.py`, and any other string is plain text."""

from typing import NewType

from pydantic import BaseModel, JsonValue

Html = NewType("Html", str)


class Settings(BaseModel):
    is_practice: bool = False
    """Whether the page keeps games of its own: starts, lists and deletes them."""
    is_newcomer: bool = False
    can_sign_out: bool = False


class Player(BaseModel):
    seat: str
    title: str
    name: str
    colour: str
    score: int | None
    standing: str
    is_you: bool
    is_awaited: bool
    is_resting: bool
    has_won: bool
    table: str | None = None
    """Where the same screen can take this seat."""


class Map(BaseModel):
    key: str
    """Its picture is at `map/<key>.png`, and its regions are at `map/<key>.json`."""
    focus: list[str] = []
    home: str | None = None


class Region(BaseModel):
    id: str
    points: str
    title: str
    lines: list[str]
    within: str | None
    topic: str


class Regions(BaseModel):
    alt: str
    regions: list[Region]


class Choice(BaseModel):
    id: str
    label: str
    description: Html
    group: str
    count: int
    most: int
    can_add: bool
    can_remove: bool
    obstacle: str
    regions: list[str] = []
    is_obvious: bool = True
    goal: str | None = None


class Listing(BaseModel):
    stamp: str
    takes_one: bool
    is_suggested: bool
    tally: str
    choices: list[Choice]


class Button(BaseModel):
    key: str
    label: str
    tone: str
    role: str | None


class Item(BaseModel):
    label: str
    description: str


class Menu(BaseModel):
    key: str
    label: str
    items: list[Item]


class Amount(BaseModel):
    figure: str
    label: str
    colour: str | None


class Panel(BaseModel):
    slot: str
    stamp: str
    title: str
    holdings: str
    purse: list[Amount]
    rule: str | None
    hint: str | None
    context: Html
    odds: Html
    warnings: Html
    consequences: str
    body: Html
    listing: Listing | None
    menus: list[Menu]
    buttons: list[Button]


class Die(BaseModel):
    face: int
    hits: bool | None


class Roll(BaseModel):
    label: str
    dice: list[Die]


class Line(BaseModel):
    point: int
    """The step that it belongs to, counted among those that the table was told of."""
    place: int
    words: Html
    is_heading: bool
    is_private: bool
    is_warning: bool
    has_exhibit: bool
    player: str | None
    rolls: list[Roll]


class Log(BaseModel):
    first: int
    last: int
    """It has all the viewer's lines of these points, and of those between."""
    lines: list[Line]


class SheetTab(BaseModel):
    id: str
    title: str
    icon: str
    verb: str | None


class Position(BaseModel):
    """The game as it stands, or as it stood."""

    moment: str
    players: list[Player]
    map: Map | None
    log: Log


class State(Position):
    version: str = ""
    """A digest of the rest."""
    name: str
    waits: str
    verdict: str | None
    is_asked: bool
    has_offer: bool
    slots: list[str]
    sheets: list[SheetTab]
    has_library: bool
    panel: Panel | None
    trouble: Html | None
    """Why the game cannot go on."""


class Picture(BaseModel):
    source: str
    alt: str


class Deed(BaseModel):
    """A button that carries out a verb."""

    label: str
    path: str
    values: dict[str, str]


class Card(BaseModel):
    title: str
    text: Html
    note: str
    colour: str | None
    is_spent: bool
    marks: dict[str, str]
    deeds: list[Deed] = []


class Section(BaseModel):
    heading: str = ""
    cards: list[Card] = []
    words: Html = Html("")
    pictures: list[Picture] = []


class Link(BaseModel):
    label: str
    query: str


class Sheet(BaseModel):
    title: str = ""
    sections: list[Section] = []
    links: list[Link] = []
    deeds: list[Deed] = []


class Outcome(BaseModel):
    """Of anything that is done on the page."""

    state: State
    notice: Html | None = None
    sheet: Sheet | None = None
    opens: str | None = None
    """A part of the page, such as the log."""
    values: dict[str, JsonValue] = {}
    """What the form of that part begins with."""


class Hint(BaseModel):
    label: str
    description: str = ""
    value: str
    """What the field becomes if the hint is taken."""


class Hints(BaseModel):
    hints: list[Hint]


class Field(BaseModel):
    name: str
    label: str
    description: str = ""
    is_optional: bool = True
    choices: list[tuple[JsonValue, str]] | None = None
    """Values with their labels. Without them, it takes words."""
    default: JsonValue = None
    is_long: bool = False
    """Whether it takes several lines."""


class Form(BaseModel):
    description: str
    fields: list[Field]


class Trouble(BaseModel):
    words: Html
    rule: str | None = None
