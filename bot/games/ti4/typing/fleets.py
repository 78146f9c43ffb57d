"""Reads a list of units without a game."""

from dataclasses import dataclass

from bot.games.ti4.typing.vocabulary import Sort, vocabulary
from bot.typing.errors import Ambiguous, Unreadable
from bot.typing.phrases import Phrase, Reader, Term
from data.ti4 import Box, CardId, UnitKind
from engine.core.text import _
from engine.ti4.rules.units import DAMAGED


@dataclass(frozen=True)
class Squadron:
    count: int
    kind: UnitKind
    damaged: bool = False
    sheet: CardId | None = None
    """Set where the words name one sheet, as `dn2` and `Exotrireme II` do."""


def read_fleet(box: Box, text: str) -> list[Squadron]:
    """>>> [(squadron.count, squadron.kind.value) for squadron in read_fleet(BASE_BOX, "2 dn, cv, 3 ff")]
    [(2, 'dreadnought'), (1, 'carrier'), (3, 'fighter')]
    """
    phrases = Reader(vocabulary(box), {*Sort.UNIT.value, *Sort.SHEET.value, DAMAGED}).phrases(text)
    if not phrases:
        raise Unreadable(_("List some units, as in “2 dn, cv, 3 ff”."))

    planets = [term.things for phrase in phrases for term in phrase.terms if _is_planet(term)]
    if len(set(planets)) > 1:
        raise Unreadable(_("A battle is for one planet: list the units of one."))

    squadrons = [_squadron(box, phrase) for phrase in phrases]
    return [squadron for squadron in squadrons if squadron.count]


def _is_planet(term: Term) -> bool:
    """As in `2 gf mr`. Where the troops stand makes no difference to the odds."""
    return bool(term.things) and Sort.PLANET.value >= term.things


def _squadron(box: Box, phrase: Phrase) -> Squadron:
    if phrase.takes_all:
        raise Unreadable(_("Give a number for each kind of unit, as in “2 dn, cv, 3 ff”."))

    terms = [term for term in phrase.terms if not _is_planet(term)]
    named = [term.things for term in terms if DAMAGED not in term.things]
    things = frozenset.intersection(*named) if named else frozenset()
    sheets = [sheet for sheet in box.units.values() if sheet.id in things]
    plain = [kind for kind in UnitKind if kind in things]
    kinds = plain or list(dict.fromkeys(sheet.kind for sheet in sheets))

    if not kinds:
        raise Unreadable(_("{words} is not a unit. List units as in “2 dn, cv, 3 ff”.", words=phrase.quoted))

    if len(kinds) > 1:
        raise Ambiguous.between(phrase.quoted, kinds)

    return Squadron(
        count=1 if phrase.count is None else phrase.count,
        kind=kinds[0],
        damaged=len(named) < len(terms),
        sheet=sheets[0].id if len(sheets) == 1 and not plain else None,
    )
