"""Reads the name of one card, faction or planet, with or without a game."""

from collections.abc import Collection
from typing import TypeVar

from bot.typing.errors import Ambiguous, Unreadable, some_of
from bot.typing.lexicon import BEGUN
from bot.typing.phrases import LITTLE_WORDS, Reader
from bot.typing.vocabulary import Vocabulary
from bot.typing.words import LONGEST, check, key_of, quoted, words_of
from engine.core.text import _

Id = TypeVar("Id", bound=str)


def read_name(vocabulary: Vocabulary, text: str, among: Collection[Id]) -> Id:
    """The one thing that the words name, as `grav drive` names Gravity Drive."""
    check(text)
    words = words_of(text)
    if not words:
        raise Unreadable(_("Type a name."))

    fitting = things_named(vocabulary, words, among)
    if len(fitting) > 1:
        raise Ambiguous.between(quoted(words), fitting)

    if not fitting:
        near = [thing for word in words for thing in names_like(vocabulary, word, among)]
        reason = _("{words} is not the name of anything here.", words=quoted(words))
        hint = _("{reason} The nearest: {names}.", reason=reason, names=some_of(list(dict.fromkeys(near))))
        raise Unreadable(hint if near else reason)

    return fitting[0]


def things_named(vocabulary: Vocabulary, words: list[str], among: Collection[Id]) -> list[Id]:
    """The things that all of the words fit."""
    try:
        terms = Reader(vocabulary, among, counts=False).terms(words)
    except Unreadable:
        return []

    named = [term.things for term in terms if term.things.isdisjoint(LITTLE_WORDS)]
    return [thing for thing in among if named and all(thing in things for things in named)]


def names_like(vocabulary: Vocabulary, text: str, among: Collection[Id]) -> list[Id]:
    """What a half-typed name may become, the likeliest first."""
    key = key_of(text[:LONGEST])
    if not key:
        return list(among)

    found = vocabulary.matches(key)
    for thing in things_named(vocabulary, words_of(text[:LONGEST]), among):
        found.setdefault(thing, BEGUN)

    return sorted((thing for thing in among if thing in found), key=lambda thing: found[thing])
