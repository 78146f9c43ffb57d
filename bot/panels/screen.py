"""One state of a panel, within Discord's limits. Each control carries the draft that it leads to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from hashlib import blake2b
from typing import Any

from bot.panels.sketch import Sketch
from engine.core.question import Option, Refusal
from engine.core.text import _
from engine.core.topics import BaseTopic

TITLE_LIMIT = 256
BODY_LIMIT = 4096
FIELD_LIMIT = 1024
EMBED_LIMIT = 6000
LABEL_LIMIT = 80
ITEM_LIMIT = 100
PLACEHOLDER_LIMIT = 150
MENU_LIMIT = 25
ROW_LIMIT = 5
MOST_ROWS = 5


def clip(words: str, limit: int) -> str:
    return words if len(words) <= limit else words[: limit - 1].rstrip() + "…"


class Tone(Enum):
    PLAIN = auto()
    FORWARD = auto()
    FINAL = auto()
    """The button confirms the draft, and only such a button changes the game by answering."""


class Errand(StrEnum):
    """Something other than working on the draft."""

    TURN = auto()
    DEALS = auto()
    ORDERS = auto()
    HAND = auto()
    MAP = auto()
    HOLD = auto()
    """Wait and see with nothing to play, which no draft can say, since it has passed already."""
    STAND_ASIDE = auto()
    """Likewise, pass whatever the others play."""
    UNDO = auto()


class Role(StrEnum):
    """For a front end that gives some buttons a place of their own."""

    BACK = auto()
    DECLINE = auto()
    SHORTCUT = auto()


@dataclass(frozen=True)
class Button:
    label: str
    leads_to: Sketch | Errand
    tone: Tone = Tone.PLAIN
    role: Role | None = None


@dataclass(frozen=True)
class Item:
    label: str
    leads_to: Sketch
    description: str = ""
    ticked: bool = False
    note: str = ""
    """A text that is too long for a menu, and is written out on the panel."""


@dataclass(frozen=True)
class Menu:
    placeholder: str
    items: Sequence[Item]
    combine: Callable[[list[int]], Sketch] | None = None
    """For a menu in which several items are ticked at once: where those of these indices lead."""
    most: int = 1

    def read(self, values: Sequence[str]) -> Sketch:
        indices = [index for index in range(len(self.items)) if str(index) in values]
        if len(indices) != len(values) or len(indices) > self.most or not (indices or self.combine):
            raise not_on_panel()

        return self.combine(indices) if self.combine else self.items[indices[0]].leads_to


Row = Menu | list[Button]


@dataclass(frozen=True)
class Choice:
    """An option in a list that shows them all, with the drafts that take one more of it and one fewer."""

    id: str
    option: Option[Any] = field(repr=False)
    topic: BaseTopic
    """That of the question which offers the option."""
    label: str
    description: str
    more: Sketch | None
    fewer: Sketch | None = None
    count: int = 0
    most: int = 1
    group: str = ""
    obstacle: str = ""
    """Why there cannot be more."""


@dataclass(frozen=True)
class Listing:
    choices: Sequence[Choice]
    takes_one: bool
    """Whether a choice is the whole answer."""
    is_suggested: bool
    """Whether what is taken is the game's suggestion."""
    tally: str
    stamp: str
    """It stays the same while the answer is put together, so quick taps all count."""


@dataclass
class Screen:
    title: str
    body: str
    rows: list[Row] = field(default_factory=list)
    holdings: str = ""
    """What the player has. It is no part of the stamp, since a gift of trade goods need not void a click."""
    listing: Listing | None = None
    context: Sequence[str] = ()
    """The lines of the body that say what the question is about."""
    forecast: Sequence[str] = ()
    """Those with odds and warnings."""
    consequences: Sequence[str] = ()
    """Those that say what else a green button would do."""

    @property
    def controls(self) -> list[Menu | Button]:
        return [control for row in self.rows for control in ([row] if isinstance(row, Menu) else row)]

    @property
    def keyed(self) -> dict[str, Menu | Button]:
        """The controls as a click names them. An errand goes by its name, which holds on any screen."""
        return {
            control.leads_to
            if isinstance(control, Button) and isinstance(control.leads_to, Errand)
            else str(index): control
            for index, control in enumerate(self.controls)
        }

    @property
    def in_full(self) -> list[str]:
        """Whatever Discord would cut short, unless the body has it already. It is read before anything is chosen."""
        limited = [(self.title, TITLE_LIMIT)]
        notes = []
        for control in self.controls:
            if isinstance(control, Menu):
                limited += [(control.placeholder, PLACEHOLDER_LIMIT), *((i.label, ITEM_LIMIT) for i in control.items)]
                limited += [(item.description, ITEM_LIMIT) for item in control.items]
                notes += [item.note for item in control.items]
            else:
                limited.append((control.label, LABEL_LIMIT))

        too_long = [f"> {words}" for words, limit in limited if len(words) > limit and words not in self.body]
        return list(dict.fromkeys([*too_long, *(note for note in notes if note not in self.body)]))

    @cached_property
    def stamp(self) -> str:
        """Changes with all that the player is asked or could do, so a click counts only for what they saw."""
        offered = [control.items if isinstance(control, Menu) else control for control in self.controls]
        return blake2b(repr((self.title, self.body, offered, self.listing)).encode(), digest_size=6).hexdigest()


def not_on_panel() -> Refusal:
    return Refusal(_("That is not a choice on your panel."))
