"""Reads the name of one card, faction or planet, with or without a game."""

from collections.abc import Collection
from typing import TypeVar

from bot.games.ti4.typing.errors import Ambiguous, Unreadable, some_of
from bot.games.ti4.typing.lexicon import BEGUN
from bot.games.ti4.typing.phrases import GRAMMAR, Reader
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.games.ti4.typing.words import LONGEST, check, key_of, quoted, words_of
from data.ti4 import Box
from engine.core.text import _

Id = TypeVar("Id", bound=str)


def read_name(box: Box, text: str, among: Collection[Id]) -> Id:
    """>>> read_name(BASE_BOX, "grav drive", BASE_BOX.cards)
    'gravity_drive'
    """
    check(text)
    words = words_of(text)
    if not words:
        raise Unreadable(_("Type a name."))

    fitting = things_named(box, words, among)
    if len(fitting) > 1:
        raise Ambiguous.between(quoted(words), fitting)

    if not fitting:
        near = [thing for word in words for thing in names_like(box, word, among)]
        reason = _("{words} is not the name of anything here.", words=quoted(words))
        hint = _("{reason} The nearest: {names}.", reason=reason, names=some_of(list(dict.fromkeys(near))))
        raise Unreadable(hint if near else reason)

    return fitting[0]


def things_named(box: Box, words: list[str], among: Collection[Id]) -> list[Id]:
    """The things that all of the words fit."""
    try:
        terms = Reader(box, among, counts=False).terms(words)
    except Unreadable:
        return []

    named = [term.things for term in terms if term.things.isdisjoint(GRAMMAR)]
    return [thing for thing in among if named and all(thing in things for things in named)]


def names_like(box: Box, text: str, among: Collection[Id]) -> list[Id]:
    """What a half-typed name may become, the likeliest first."""
    key = key_of(text[:LONGEST])
    if not key:
        return list(among)

    found = vocabulary(box).matches(key)
    for thing in things_named(box, words_of(text[:LONGEST]), among):
        found.setdefault(thing, BEGUN)

    return sorted((thing for thing in among if thing in found), key=lambda thing: found[thing])
