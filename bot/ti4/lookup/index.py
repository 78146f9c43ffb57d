"""A full-text index of every passage, in SQLite's FTS5. A row holds all languages, so a question may mix them."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Lock

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from bot.ti4.lookup.entry import Entry, Shelf
from bot.ti4.typing.lexicon import SHORTEST_WITH_ONE_TYPO, SHORTEST_WITH_TWO_TYPOS, Lexicon
from bot.ti4.typing.vocabulary import spellings
from bot.ti4.typing.words import words_of

SCHEMA = "CREATE VIRTUAL TABLE passages USING fts5(title, keywords, body, content='', tokenize='porter unicode61')"
MATCHES = "SELECT rowid, -bm25(passages, 3.0, 2.0, 1.0) FROM passages WHERE passages MATCH ?"

SYNONYM, MISTYPED, INFLECTED = 0.9, 0.8, 0.7
"""What a reading of a word counts for, beside the word itself."""

ALIKE = 0.9
"""The Jaro-Winkler similarity from which two words are taken for forms of one. It suits any language with endings."""
MOST_FORMS = 8

LEAST_UNDERSTOOD = 0.5
"""The share of a question's words that must occur somewhere. Below it, the question is about something else."""
GUESSED = 0.5
"""What a word counts for in that share if only a similar one occurs."""


@dataclass(frozen=True)
class Hit:
    id: str
    passage: int | None = None
    """The passage that answers the question. None if the entry was named as a whole."""

    @property
    def query(self) -> str:
        """A query that finds exactly this."""
        return self.id if self.passage is None else f"{self.id}#{self.passage}"


class Index:
    def __init__(self, editions: Iterable[Sequence[Entry]], names: Lexicon) -> None:
        """Each item is one entry in all its languages."""
        self._names = names
        self._hits: list[Hit] = []
        rows: list[tuple[int, str, str, str]] = []
        for edition in editions:
            for number, passage in enumerate(edition[0].passages):
                if not passage.quoted:
                    rows.append((len(rows), *_columns(edition, number)))
                    self._hits.append(Hit(edition[0].id, number))

        self._known = {word for _row, *columns in rows for column in columns for word in column.split()}
        self._words = sorted(self._known)

        self._lock = Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(SCHEMA)
        self._database.executemany("INSERT INTO passages(rowid, title, keywords, body) VALUES (?, ?, ?, ?)", rows)

    def ranked(self, words: Sequence[str], weight: Callable[[str], float], *, on_topic: bool) -> list[Hit]:
        """The passages that have any of the words, best first. Having more of them counts for more than a rare one.

        Unless the question is known to be `on_topic`, a word that occurs by chance finds nothing.
        """
        found = {word: scores for word in words if (scores := self._scores(word))}
        by_row: dict[int, list[float]] = defaultdict(list)
        for scores in found.values():
            for row, score in scores.items():
                by_row[row].append(score)

        understood = sum(1 if self._is_certain(word) else GUESSED for word in found)
        stray = len(found) < len(words) and all(len(scores) == 1 for scores in by_row.values())
        if not on_topic and (stray or understood < LEAST_UNDERSTOOD * len(words)):
            return []

        merit = {row: sum(scores) * len(scores) * weight(self._hits[row].id) for row, scores in by_row.items()}
        return [self._hits[row] for row in sorted(merit, key=lambda row: (-merit[row], row))]

    def finished(self, word: str) -> str:
        """The shortest word of the index that begins so, or else the word itself."""
        return min((known for known in self._words if known.startswith(word)), key=len, default=word)

    def _is_certain(self, word: str) -> bool:
        return bool(self._matches(word) or self._names.exactly(word))

    def _matches(self, reading: str) -> list[tuple[int, float]]:
        """A reading holds only letters, digits, dots and spaces, and in quotes none of FTS5's syntax applies."""
        with self._lock:
            return self._database.execute(MATCHES, [f'"{reading}"']).fetchall()

    def _scores(self, word: str) -> dict[int, float]:
        """How well each row fits the best reading of one word."""
        scores: dict[int, float] = {}
        for reading, weight in self._readings(word).items():
            for row, score in self._matches(reading):
                scores[row] = max(scores.get(row, 0), weight * score)

        return scores

    def _readings(self, word: str) -> dict[str, float]:
        readings: dict[str, float] = {}
        if len(word) >= SHORTEST_WITH_ONE_TYPO and word.isalpha():
            forms = process.extract(
                word, self._words, scorer=JaroWinkler.similarity, score_cutoff=ALIKE, limit=MOST_FORMS
            )
            readings |= {form: INFLECTED for form, _similarity, _index in forms if form[:4] == word[:4]}

        if word not in self._known:
            readings |= dict.fromkeys(meant_by(word, self._words), MISTYPED)
            names = (name for thing in self._names.exactly(word) for name in spellings(thing))
            readings |= dict.fromkeys(map(_plain, names), SYNONYM)

        return readings | {word: 1}


def meant_by(typed: str, choices: Sequence[str]) -> list[str]:
    """What a typo or two could have been, the nearest first."""
    if len(typed) <= SHORTEST_WITH_ONE_TYPO or not typed.isalpha():
        return []

    typos = 2 if len(typed) >= SHORTEST_WITH_TWO_TYPOS else 1
    return [choice for choice, *_rest in process.extract(typed, choices, scorer=OSA.distance, score_cutoff=typos)]


def _columns(edition: Sequence[Entry], number: int) -> tuple[str, str, str]:
    titles = _joined(entry.title for entry in edition)
    keywords = _joined(f"{entry.keywords} {entry.passages[number].keywords}" for entry in edition)
    body = _joined(entry.passages[number].text for entry in edition)

    # The title of an FAQ is a whole question, and no name.
    return ("", keywords, f"{titles} {body}") if edition[0].shelf is Shelf.FAQ else (titles, keywords, body)


def _joined(texts: Iterable[str]) -> str:
    return " ".join(map(_plain, dict.fromkeys(texts)))


def _plain(text: str) -> str:
    return " ".join(map(_plain_word, text.split()))


@cache
def _plain_word(word: str) -> str:
    return " ".join(words_of(word))
