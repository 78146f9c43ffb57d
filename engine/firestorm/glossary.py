"""What the things of the game are called."""

from dataclasses import dataclass

from data.cards import CardId
from data.catalogues import Domain
from data.firestorm.designs import Design
from engine.core.text import Text, Translated, _
from engine.core.visibility import FACE_DOWN
from engine.firestorm.catalogue import Catalogue
from engine.firestorm.terms import COLOURS, PHASES, TYPES
from engine.firestorm.texts import card_lines, joined, type_line
from engine.firestorm.topics import Rule

DOMAIN = Domain("firestorm")

NAMES: dict[str, Text] = {
    "alpha": _("Alpha"),
    "beta": _("Beta"),
    "gamma": _("Gamma"),
    "delta": _("Delta"),
    FACE_DOWN: _("a hidden card"),
    **{colour.value: name for colour, name in COLOURS.items()},
    **{f"type/{type_}": name for type_, name in TYPES.items()},
    **{f"phase/{phase}": name for phase, name in PHASES.items()},
}
RULE_TITLES: dict[str, Text] = {
    Rule.DECKS: _("Decks"),
    Rule.WINNING: _("Winning and losing"),
    Rule.TURN: _("The turn"),
    Rule.PAYING: _("Paying"),
    Rule.STACK: _("The effect stack"),
    Rule.TARGETS: _("Targets"),
    Rule.ATTACHMENTS: _("Attachments"),
    Rule.COMBAT: _("Combat"),
    Rule.SPECIALS: _("Colour abilities"),
    Rule.DAMAGE: _("Damage"),
    Rule.SACRIFICE: _("Sacrifice"),
    Rule.STONES: _("Luck stones"),
    Rule.TEAMS: _("Three and four players"),
    Rule.PRIORITY: _("Priority"),
}


def name_of(design: Design) -> Text:
    return _("{thing}", thing=Translated(design.name, tuple(design.names.items())))


def full_text(design: Design) -> Text:
    return joined([_("{line}.", line=type_line(design)), *card_lines(design)])


@dataclass(frozen=True, eq=False)
class Names:
    cards: Catalogue
    domain = DOMAIN

    def name(self, thing: str) -> Text | None:
        design = self.cards.get(CardId(thing))
        return name_of(design) if design else NAMES.get(thing)

    def counted(self, thing: str, count: int) -> Text:
        return _("{count} × {thing}", count=count, thing=thing)

    def effect(self, thing: str) -> Text | None:
        design = self.cards.get(CardId(thing))
        return full_text(design) if design else None

    def topic(self, rule: str) -> Text:
        return RULE_TITLES[rule]
