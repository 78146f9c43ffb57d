"""All that the things of the game are called, in every language that the bot speaks."""

from collections.abc import Iterable, Iterator
from enum import Enum, StrEnum, auto
from functools import cache

from bot.ti4.typing.lexicon import Lexicon
from bot.ti4.typing.words import key_of
from data.catalogues import languages
from data.ti4 import (
    ABILITIES,
    ACTION_CARDS,
    AGENDAS,
    FACTIONS,
    NOTES,
    OBJECTIVES,
    PLANETS,
    STRATEGY_CARDS,
    TECHNOLOGIES,
    UNITS,
    Colour,
    Pool,
    UnitKind,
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
    """What kind of thing an id stands for."""

    UNIT = frozenset(UnitKind)
    SHEET = frozenset(UNITS)
    PLANET = frozenset(PLANETS)
    PLAYER = frozenset([*FACTIONS, *Colour])
    GOODS = frozenset([TRADE_GOOD, COMMODITY])
    POOL = frozenset(Pool)
    TECHNOLOGY = frozenset(TECHNOLOGIES)
    STRATEGY_CARD = frozenset(STRATEGY_CARDS)
    PLAYABLE = frozenset([*ACTION_CARDS, *NOTES, *ABILITIES])
    OBJECTIVE = frozenset(OBJECTIVES)
    AGENDA = frozenset(AGENDAS)

    def has_any(self, things: Iterable[str]) -> bool:
        return not self.value.isdisjoint(things)


def spellings(value: Value) -> set[str]:
    names = {Wording(Names(), language)(value) for language in languages()}
    return names | {name.translate(UMLAUTS_SPELLED_OUT) for name in names}


@cache
def vocabulary() -> Lexicon:
    short_forms = [
        (abbreviation.id, form)
        for abbreviation in ABBREVIATIONS
        for forms in spellings(Text(abbreviation.typed))
        for form in forms.split(",")
    ]
    keywords = set(Keyword)
    names = [*_names(), *((thing, form) for thing, form in short_forms if thing not in keywords)]
    initiatives = [(card.id, str(card.initiative)) for card in STRATEGY_CARDS.values()]
    return Lexicon(names, codes=[*short_forms, *initiatives, *_numbered(names)])


def means(text: str, keyword: str) -> bool:
    """Whether the text is this one word and nothing else."""
    return keyword in vocabulary().exactly(key_of(text))


def spelled(keyword: Keyword, say: Wording) -> str:
    """The first way to type a keyword."""
    forms = next(abbreviation.typed for abbreviation in ABBREVIATIONS if abbreviation.id == keyword)
    return say(Text(forms)).partition(",")[0]


def _names() -> Iterator[tuple[str, str]]:
    for thing in {*TERMS, *COUNTABLE}.union(*(sort.value for sort in Sort)):
        yield from ((thing, name) for name in spellings(thing))

    for thing in COUNTABLE:
        for count in (1, 2):
            yield from ((thing, counted.replace(str(count), "")) for counted in spellings({thing: count}))

    for faction in FACTIONS.values():
        yield from ((faction.id, name) for name in (*spellings(Text(faction.full_name)), *faction.aliases))


def _numbered(names: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """`Lirta 4` for Lirta IV, and `dn2` for Dreadnought II."""
    upgrades = {card.upgrades.value: card.id for card in TECHNOLOGIES.values() if card.upgrades and not card.faction}
    for thing, name in names:
        stem, _space, numeral = name.rpartition(" ")
        if numeral in ROMAN:
            yield thing, stem + ROMAN[numeral]

        if upgrades.get(thing, thing) != thing:
            yield from ((upgrades[thing], name + mark) for mark in ("2", "ii"))
