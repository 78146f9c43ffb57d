"""What a search knows of one language: its endings, its compounds, and which words mean nothing or the same."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

import snowballstemmer
from babel import Locale

Words: TypeAlias = Sequence[str]
"""In lower case and without accents."""

SHORTEST_PART = 4
STEMS_REMEMBERED = 50_000


class Language:
    def __init__(self, code: str, filler: Words, synonyms: Iterable[Words]) -> None:
        self.filler = frozenset(filler)
        self._name = str(Locale(Locale.parse(code).language).english_name).lower()
        self._has_endings = self._name in snowballstemmer.algorithms()

        self._synonyms: dict[str, set[str]] = defaultdict(set)
        for group in synonyms:
            stems = set(map(self.stem, group))
            for stem in stems:
                self._synonyms[stem] |= stems - {stem}

    def stem(self, word: str) -> str:
        return _stem(self._name, word) if self._has_endings else word

    def stems(self, words: Words) -> list[str]:
        """Of the words that say something."""
        return [self.stem(word) for word in words if word not in self.filler]

    def synonyms(self, stem: str) -> Iterable[str]:
        return self._synonyms.get(stem, ())

    def has_synonyms(self, stem: str) -> bool:
        return stem in self._synonyms

    def parts(self, word: str, known: Container[str]) -> list[str]:
        """The two words of a compound, if both are `known` words. One letter may link them.

        >>> Language("de", [], []).parts("aktionskarten", {"aktion", "karten"})
        ['aktion', 'karten']
        """
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if word[cut:] in known:
                for head in (word[:cut], word[: cut - 1]):
                    if head in known and len(head) >= SHORTEST_PART:
                        return [head, word[cut:]]

        return []


@lru_cache(STEMS_REMEMBERED)
def _stem(language: str, word: str) -> str:
    """A stemmer holds the word that it works on, so threads cannot share one."""
    return str(snowballstemmer.stemmer(language).stemWord(word))
