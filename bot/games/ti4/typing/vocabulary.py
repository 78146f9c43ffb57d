"""All that the things of the game are called, in every language that the bot speaks."""

from collections.abc import Collection, Iterable, Iterator
from enum import Enum, StrEnum, auto
from functools import cache

from bot.typing.vocabulary import Grammar, Vocabulary, spellings
from data.ti4 import (
    CATALOGUE,
    Ability,
    ActionCard,
    Agenda,
    Box,
    Colour,
    Exploration,
    Leader,
    Legend,
    Note,
    Objective,
    Pool,
    Relic,
    StrategyCard,
    Technology,
    UnitKind,
    UnitSheet,
)
from data.ti4.abbreviations import ABBREVIATIONS
from engine.core.text import Text, Value
from engine.ti4.glossary import COUNTABLE, TERMS, Names
from engine.ti4.rules.hits import LOSE, SUSTAIN
from engine.ti4.rules.trade_goods import COMMODITY, TRADE_GOOD
from engine.ti4.rules.units import DAMAGED

ROMAN = {"I": "1", "II": "2", "IV": "4"}


class PlaceWord(StrEnum):
    """Words that name no component. They are spelled in the file of abbreviations."""

    HOME = auto()
    INTO = auto()
    SPACE = auto()


class ExpansionWord(StrEnum):
    """Likewise, and they mean something only in a game that has mechs and relics."""

    RELIC = auto()
    FRAGMENT = auto()
    CAPTURED = auto()
    DEPLOY = auto()


class Sort(Enum):
    """What kind of thing an id stands for, in any set. Which ids there are to type is up to the `vocabulary`."""

    UNIT = frozenset(UnitKind)
    SHEET = CATALOGUE.cards_of(UnitSheet)
    PLANET = frozenset(CATALOGUE.planets)
    PLAYER = frozenset([*(faction.id for each in CATALOGUE.sets.values() for faction in each.factions), *Colour])
    GOODS = frozenset([TRADE_GOOD, COMMODITY])
    POOL = frozenset(Pool)
    TECHNOLOGY = CATALOGUE.cards_of(Technology)
    STRATEGY_CARD = CATALOGUE.cards_of(StrategyCard)
    PLAYABLE = CATALOGUE.cards_of(ActionCard, Note, Ability)
    OBJECTIVE = CATALOGUE.cards_of(Objective)
    AGENDA = CATALOGUE.cards_of(Agenda)
    LEADER = CATALOGUE.cards_of(Leader)
    FIND = CATALOGUE.cards_of(Exploration, Relic, Legend)

    def has_any(self, things: Iterable[str]) -> bool:
        return not self.value.isdisjoint(things)


GRAMMAR = Grammar(
    sorts=[sort.value for sort in Sort],
    goods=Sort.GOODS.value,
    pieces=Sort.UNIT.value,
    models=Sort.SHEET.value,
    states=frozenset([DAMAGED, SUSTAIN, LOSE]),
    example="2 dn",
)


@cache
def vocabulary(box: Box) -> Vocabulary:
    things = {*TERMS, *COUNTABLE, *Colour, *Pool, *box.cards, *box.factions, *box.planets}
    things -= {*UnitKind} - {*box.unit_kinds}
    absent = (CATALOGUE.names.keys() - things) | set(() if box.relics else ExpansionWord)
    short_forms = [
        (abbreviation.id, form)
        for abbreviation in ABBREVIATIONS
        if abbreviation.id not in absent
        for forms in _spellings(Text(abbreviation.typed))
        for form in forms.split(",")
    ]
    keywords = {*PlaceWord, *ExpansionWord}
    names = [*_names(box, things), *((thing, form) for thing, form in short_forms if thing not in keywords)]
    initiatives = [(card.id, str(card.initiative)) for card in box.strategy_cards.values()]
    return Vocabulary(Names(), names, [*short_forms, *initiatives, *_numbered(box, names)], GRAMMAR)


def forms_of(word: PlaceWord) -> Text:
    return next(Text(abbreviation.typed) for abbreviation in ABBREVIATIONS if abbreviation.id == word)


def _spellings(value: Value) -> set[str]:
    return spellings(value, Names())


def _names(box: Box, things: Collection[str]) -> Iterator[tuple[str, str]]:
    for thing in things:
        yield from ((thing, name) for name in _spellings(thing))

    for thing in (thing for thing in COUNTABLE if thing in things):
        for count in (1, 2):
            yield from ((thing, counted.replace(str(count), "")) for counted in _spellings({thing: count}))

    for faction in box.factions.values():
        yield from ((faction.id, name) for name in (*_spellings(Text(faction.full_name)), *faction.aliases))


def _numbered(box: Box, names: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """`Lirta 4` for Lirta IV, and `dn2` for Dreadnought II."""
    upgrades = {
        card.upgrades.value: card.id for card in box.technologies.values() if card.upgrades and not card.faction
    }
    for thing, name in names:
        stem, _space, numeral = name.rpartition(" ")
        if numeral in ROMAN:
            yield thing, stem + ROMAN[numeral]

        if upgrades.get(thing, thing) != thing:
            yield from ((upgrades[thing], name + mark) for mark in ("2", "ii"))
