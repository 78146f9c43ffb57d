"""Hands the library to the index, with the words that players have for this game."""

from collections.abc import Sequence
from functools import cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.games.ti4.lookup.entry import Category, Entry
from bot.games.ti4.lookup.library import library
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.lookup.edition import Document, Edition, Section
from bot.lookup.index import Index
from bot.lookup.language import Language, Words
from bot.typing.lexicon import SHORTEST_WITH_ONE_TYPO, SHORTEST_WITH_TWO_TYPOS
from bot.typing.vocabulary import spellings
from bot.typing.words import words_of
from data.catalogues import languages, translations
from data.ti4 import Box
from data.ti4.rulebook import rulebook
from engine.ti4.glossary import DOMAIN


def indexed(box: Box) -> Index:
    editions = [Edition(_language(code), list(map(_document, library(box, code).values()))) for code in languages()]
    return Index(editions, partial(_spelled_out, box), meant_by)


def meant_by(typed: str, choices: Sequence[str]) -> list[str]:
    """What a typo or two could have been, the nearest first."""
    if len(typed) <= SHORTEST_WITH_ONE_TYPO or not typed.isalpha():
        return []

    typos = 2 if len(typed) >= SHORTEST_WITH_TWO_TYPOS else 1
    return [choice for choice, *_rest in process.extract(typed, choices, scorer=OSA.distance, score_cutoff=typos)]


def _spelled_out(box: Box, word: str) -> list[Words]:
    return [
        _words(name) for thing in vocabulary(box).exactly(word) for name in spellings(thing, vocabulary(box).glossary)
    ]


def _language(code: str) -> Language:
    translated = translations(DOMAIN.rules, code).gettext
    synonyms = [words_of(translated(group)) for group in rulebook().synonyms]
    return Language(code, words_of(translated(rulebook().filler)), synonyms)


def _document(entry: Entry) -> Document:
    # The title of an FAQ is a whole question, and no name.
    title, question = ("", entry.title) if entry.category is Category.FAQ else (entry.title, "")
    sections = {
        number: Section(_words(f"{question} {passage.text}"), _phrases(passage.keywords))
        for number, passage in enumerate(entry.passages)
        if not passage.quoted
    }
    return Document(entry.id, _words(title), _phrases(entry.keywords), sections)


def _phrases(listed: str) -> list[Words]:
    return [_words(phrase) for phrase in listed.split(",") if phrase]


def _words(text: str) -> Words:
    return [word for run in text.split() for word in _words_in(run)]


@cache
def _words_in(run: str) -> Words:
    """The texts repeat the same few thousand words."""
    return words_of(run)
