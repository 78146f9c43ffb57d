"""Finds things by their names, whole, begun or mistyped."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.typing.words import words_of

WHOLE, BEGUN, MISTYPED = 2, 6, 12
"""How far a match is from what was typed. Two whole names are a better reading than one that is only begun."""

SHORTEST_BEGINNING = 2
SHORTEST_WITH_ONE_TYPO = 4
SHORTEST_WITH_TWO_TYPOS = 8


class Lexicon:
    """Ids by their spellings. A name may be begun at any of its words, or mistyped; a code counts only whole."""

    def __init__(self, names: Iterable[tuple[str, str]], codes: Iterable[tuple[str, str]] = ()) -> None:
        self._whole: dict[str, set[str]] = defaultdict(set)
        self._tails: dict[str, set[str]] = defaultdict(set)
        self._spelled: dict[str, set[str]] = defaultdict(set)

        for thing, code in codes:
            self._whole["".join(words_of(code))].add(thing)

        for thing, name in names:
            words = words_of(name)
            self._whole["".join(words)].add(thing)
            for start in range(len(words)):
                self._tails["".join(words[start:])].add(thing)
            for spelling in ("".join(words), *words):
                if len(spelling) >= SHORTEST_WITH_ONE_TYPO:
                    self._spelled[spelling].add(thing)

        self._sorted_tails = sorted(self._tails)
        self._spellings = list(self._spelled)

    def exactly(self, key: str) -> set[str]:
        return self._whole.get(key, set())

    def matches(self, key: str) -> dict[str, int]:
        """Everything that the key could name, with how far off it is. A number is never begun or mistyped."""
        found: dict[str, int] = {}
        if len(key) >= SHORTEST_WITH_ONE_TYPO and key.isalpha():
            allowed = 2 if len(key) >= SHORTEST_WITH_TWO_TYPOS else 1
            near = process.extract(key, self._spellings, scorer=OSA.distance, score_cutoff=allowed, limit=None)
            for spelling, typos, _index in reversed(near):
                found |= dict.fromkeys(self._spelled[spelling], MISTYPED + int(typos))

        if len(key) >= SHORTEST_BEGINNING and not key.isdigit():
            following = self._sorted_tails[bisect_left(self._sorted_tails, key) :]
            for tail in takewhile(lambda tail: tail.startswith(key), following):
                found |= dict.fromkeys(self._tails[tail], BEGUN)

        return found | dict.fromkeys(self.exactly(key), WHOLE)
