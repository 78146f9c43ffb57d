"""All that the things of the game are called, in every language that the bot speaks."""

from collections.abc import Iterable, Iterator
from enum import Enum, StrEnum, auto
from functools import cache

from bot.games.ti4.typing.lexicon import Lexicon
from bot.games.ti4.typing.words import key_of
from data.catalogues import languages
from data.ti4 import (
    BASE_BOX,
    CATALOGUE,
    Ability,
    ActionCard,
    Agenda,
    Box,
    Colour,
    Note,
    Objective,
    Pool,
    StrategyCard,
    Technology,
    UnitKind,
    UnitSheet,
)
from data.ti4.abbreviations import ABBREVIATIONS
from engine.core.text import Text, Value, Wording
from engine.ti4.glossary import COUNTABLE, TERMS, Names
from engine.ti4.rules.trade_goods import COMMODITY, TRADE_GOOD

ROMAN = {"I": "1", "II": "2", "IV": "4"}
UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


class Keyword(StrEnum):
    """Words that name no component. They are spelled in the file of abbreviations."""

    ALL = auto()
    AND = auto()
    FILLER = auto()
    HOME = auto()
    INTO = auto()
    ME = auto()
    NOTHING = auto()
    SPACE = auto()
    SUGGESTION = auto()
    YES = auto()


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

    def has_any(self, things: Iterable[str]) -> bool:
        return not self.value.isdisjoint(things)


def spellings(value: Value) -> set[str]:
    names = {Wording(Names(), language)(value) for language in languages()}
    return names | {name.translate(UMLAUTS_SPELLED_OUT) for name in names}


@cache
def vocabulary(box: Box) -> Lexicon:
    things = {*TERMS, *COUNTABLE, *Colour, *Pool, *box.cards, *box.factions, *box.planets}
    absent = CATALOGUE.names.keys() - things
    short_forms = [
        (abbreviation.id, form)
        for abbreviation in ABBREVIATIONS
        if abbreviation.id not in absent
        for forms in spellings(Text(abbreviation.typed))
        for form in forms.split(",")
    ]
    keywords = set(Keyword)
    names = [*_names(box, things), *((thing, form) for thing, form in short_forms if thing not in keywords)]
    initiatives = [(card.id, str(card.initiative)) for card in box.strategy_cards.values()]
    return Lexicon(names, codes=[*short_forms, *initiatives, *_numbered(box, names)])


def means(text: str, keyword: str) -> bool:
    """Whether the text is this one word and nothing else."""
    return keyword in vocabulary(BASE_BOX).exactly(key_of(text))


def spelled(keyword: Keyword, say: Wording) -> str:
    """The first way to type a keyword."""
    forms = next(abbreviation.typed for abbreviation in ABBREVIATIONS if abbreviation.id == keyword)
    return say(Text(forms)).partition(",")[0]


def _names(box: Box, things: Iterable[str]) -> Iterator[tuple[str, str]]:
    for thing in things:
        yield from ((thing, name) for name in spellings(thing))

    for thing in COUNTABLE:
        for count in (1, 2):
            yield from ((thing, counted.replace(str(count), "")) for counted in spellings({thing: count}))

    for faction in box.factions.values():
        yield from ((faction.id, name) for name in (*spellings(Text(faction.full_name)), *faction.aliases))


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
