"""Deck lists: reading them as people write them, and the rules of deck building (1.7)."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import TypeAlias

from data.cards import CardId
from data.firestorm.words import CardType, Colour
from engine.core.question import Refusal
from engine.core.text import Text, _
from engine.core.variants import quote
from engine.firestorm.catalogue import Catalogue, catalogue_of, starter_cards
from engine.firestorm.glossary import name_of
from engine.firestorm.texts import joined
from engine.firestorm.topics import Rule

DeckList: TypeAlias = Mapping[CardId, int]

READY_COLOURS = (Colour.BLUE, Colour.YELLOW, Colour.RED, Colour.VIOLET)
LEAST_PLANETS, LEAST_RESOURCES, MOST_RESOURCES = 25, 50, 80
FRIENDLY_PLANETS, FRIENDLY_RESOURCES = 20, 40
MOST_PLANETS = 200
"""The book has no limit. This one keeps a save small."""

COMMENT = re.compile(r"(#|//).*")
HEADING = re.compile(r".*:\s*(\(\d+\))?\s*|\s*\[.*\]\s*")
COUNT = re.compile(r"(?<!\w)\(?(?:[x×*] ?(\d+)|(\d+)(?:[x×*]| [x×*](?!\w))?)\)?(?!\w)", re.IGNORECASE)
GLUED_COUNT = re.compile(r"^(\d+[x×])(?=[^\W\d])", re.IGNORECASE)


def read_deck(typed: str, cards: Catalogue) -> dict[CardId, int]:
    """`3x Name`, `3 Name` or `Name x3`, in any language. Line ends may be missing, as in a slash command."""
    known = {plainly(name): design.id for design in cards.values() for name in (*design.names.values(), design.name)}
    deck: Counter[CardId] = Counter()

    for number, line in enumerate(typed.lstrip("\ufeff").splitlines(), start=1):
        entries = COMMENT.sub("", line)
        for part in [] if HEADING.fullmatch(entries) else re.split(r"[,;]", entries):
            for name, count in _entries(part, number):
                if plainly(name) not in known:
                    raise _unknown(name, number, known, cards)
                deck[known[plainly(name)]] += count

    return dict(+deck)


def plainly(name: str) -> str:
    """Without case, spacing or punctuation, and with umlauts spelled out."""
    letters = unicodedata.normalize("NFC", name).casefold().translate({ord("ä"): "ae", ord("ö"): "oe", ord("ü"): "ue"})
    return re.sub(r"[\W_]", "", letters)


def _entries(part: str, line: int) -> Iterator[tuple[str, int]]:
    pieces = COUNT.split(GLUED_COUNT.sub(r"\1 ", " ".join(part.split()).lstrip("-•* ")))
    names = pieces[::3]
    counts = [int((one or other)[:4]) for one, other in zip(pieces[1::3], pieces[2::3], strict=True)]

    counts_come_first = not plainly(names[0])
    for name, count in zip(names[counts_come_first:], counts if counts_come_first else [*counts, None], strict=True):
        if plainly(name):
            yield name, 1 if count is None else count
        elif count is not None:
            raise Refusal(_("Line {line} has a number without a card.", line=line), Rule.DECKS)


def _unknown(name: str, line: int, known: Mapping[str, CardId], cards: Catalogue) -> Refusal:
    reason = _("Line {line}: there is no card “{name}”.", line=line, name=quote(name))
    for close in get_close_matches(plainly(name), known, n=1):
        reason = _("{reason} Do you mean {card}?", reason=reason, card=name_of(cards[known[close]]))

    return Refusal(reason, Rule.DECKS)


def flaws(deck: DeckList, cards: Catalogue, *, friendly: bool) -> list[Text]:
    """Cards of other colours are legal, since a spy may let them be played."""
    if missing := [quote(card) for card in deck if card not in cards]:
        return [_("This bot does not have these cards: {cards}.", cards=missing)]

    def count(*types: CardType) -> int:
        return sum(copies for card, copies in deck.items() if cards[card].type in types)

    planets = sum(copies for card, copies in deck.items() if cards[card].is_planet)
    resources = sum(deck.values()) - planets
    least_planets, least = (FRIENDLY_PLANETS, FRIENDLY_RESOURCES) if friendly else (LEAST_PLANETS, LEAST_RESOURCES)

    found = []
    if count(CardType.BASE) != 1:
        found.append(_("It needs exactly one base planet, and has {number}.", number=count(CardType.BASE)))
    if not count(CardType.INDUSTRY):
        found.append(_("It needs an industry planet to begin with."))
    if not least_planets <= planets <= MOST_PLANETS:
        found.append(
            _(
                "It has {number} planets, and needs {least} to {most}.",
                number=planets,
                least=least_planets,
                most=MOST_PLANETS,
            )
        )
    if not least <= resources <= MOST_RESOURCES:
        found.append(
            _(
                "It has {number} other cards, and needs {least} to {most}.",
                number=resources,
                least=least,
                most=MOST_RESOURCES,
            )
        )

    for card, copies in deck.items():
        design = cards[card]
        if not design.is_planet and design.copies and copies > design.copies:
            found.append(
                _(
                    "It has {card} {number} times, and {most} are allowed.",
                    card=name_of(design),
                    number=copies,
                    most=design.copies,
                )
            )

    return found


def require_legal(deck: DeckList, cards: Catalogue, *, friendly: bool) -> None:
    if found := flaws(deck, cards, friendly=friendly):
        raise Refusal(_("That deck is not legal. {reasons}", reasons=joined(found[:8])), Rule.DECKS)


def written_out(deck: DeckList, cards: Catalogue, language: str) -> list[str]:
    """A list that `read_deck` takes."""
    designs = sorted((cards[card] for card in deck), key=lambda each: (list(CardType).index(each.type), each.name))
    return [f"{deck[each.id]}x {dict[str, str](each.names.items()).get(language, each.name)}" for each in designs]


@cache
def ready_deck(colour: Colour) -> DeckList:
    listed = files("data.firestorm").joinpath(f"decks/{colour}.txt").read_text(encoding="utf-8")
    return read_deck(listed, catalogue_of(starter_cards()))
