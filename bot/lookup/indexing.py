"""Hands the library to the index, with the words that players have for its game."""

from collections.abc import Sequence
from functools import cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.lookup.corpus import Corpus, Document, Section
from bot.lookup.entry import FAQ, Entry
from bot.lookup.index import Index
from bot.lookup.language import Language, Words
from bot.lookup.library import Library
from bot.typing.lexicon import SHORTEST_WITH_ONE_TYPO, SHORTEST_WITH_TWO_TYPOS
from bot.typing.vocabulary import Vocabulary, spellings
from bot.typing.words import words_of
from data.catalogues import languages
from engine.core.text import Wording, _

FILLER = _(
    "a about actually all allowed already also am an and any anybody anyone anything are as at be been being but by"
    " can cant could did do does doesnt dont each else even ever exactly for from get gets go had happen happens "
    "has have he her his how i if im in into is isnt it its just let lets many may me mean means mine much must my "
    "myself need no normally not of ok okay on one or our own please possible really rule rules ruling s she should"
    " so some somebody someone something still t than that the their them then there these they this those to too "
    "us use using very was we were what whats when where whether which while who why will with work works would yes"
    " you your yours"
)
"""Words that say nothing about what is sought. A translation lists those of its own language."""


def indexed(library: Library) -> Index:
    corpora = [
        Corpus(_language(library, code), [_document(entry) for entry in library.entries(code).values()])
        for code in languages()
    ]
    return Index(corpora, partial(_spelled_out, library.vocabulary), meant_by)


def meant_by(typed: str, choices: Sequence[str]) -> list[str]:
    """What a typo or two could have been, the nearest first."""
    if len(typed) <= SHORTEST_WITH_ONE_TYPO or not typed.isalpha():
        return []

    typos = 2 if len(typed) >= SHORTEST_WITH_TWO_TYPOS else 1
    return [choice for choice, *_rest in process.extract(typed, choices, scorer=OSA.distance, score_cutoff=typos)]


def _spelled_out(vocabulary: Vocabulary, word: str) -> list[Words]:
    return [_words(name) for thing in vocabulary.exactly(word) for name in spellings(thing, vocabulary.glossary)]


def _language(library: Library, code: str) -> Language:
    synonyms = [words_of(library.translated(group, code)) for group in library.rulebook.synonyms]
    return Language(code, words_of(Wording(language=code)(FILLER)), synonyms)


def _document(entry: Entry) -> Document:
    # The title of an FAQ is a whole question, and no name.
    title, question = ("", entry.title) if entry.category == FAQ else (entry.title, "")
    sections = {
        number: Section(_words(f"{question} {passage.text}"), _phrases(passage.keywords))
        for number, passage in enumerate(entry.passages)
        if not passage.quoted
    }
    return Document(entry.id, _words(title), _phrases(entry.keywords), sections, _words(question))


def _phrases(listed: str) -> list[Words]:
    return [_words(phrase) for phrase in listed.split(",") if phrase]


def _words(text: str) -> Words:
    return [word for run in text.split() for word in _words_in(run)]


@cache
def _words_in(run: str) -> Words:
    """The texts repeat the same few thousand words."""
    return words_of(run)
