"""Ranks passages by BM25, each along with the document around it. A question may mix languages."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import log
from typing import TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import JaroWinkler

from bot.lookup.corpus import Corpus, Place
from bot.lookup.language import SHORTEST_PART, Words

SYNONYM, ABBREVIATED, MISTYPED, ALIKE = 0.5, 0.9, 0.8, 0.5
"""What a reading of a word counts for, beside the word itself."""
SIMILARITY = 0.9
"""The Jaro-Winkler similarity from which two words are taken for forms of one."""
MOST_FORMS = 8

SATURATION = 1.2
"""BM25's k1."""
CONTEXT = 1.5
"""What the whole document counts for, beside the passage."""
DILUTION = 0.3
"""The power of its number of passages by which a document is diluted."""
PAIR = 0.25
"""What it counts for that two words stand side by side, as in the question."""
BREADTH = 0.5
"""The power of the number of words found: having more of them counts for more than having a rare one."""
CALLED = 0.6
"""The bonus for a question that is made up of a document's whole names: "trade goods" says little for "trade card"."""

LEAST_UNDERSTOOD = 0.5
"""The share of a question's words that must occur somewhere. Below it, the question is about something else."""
GUESSED = 0.5
"""What a word counts for in that share if only a similar one occurs."""

Readings: TypeAlias = dict[tuple[Corpus, str], float]
"""The terms that a word of the question may stand for, and how surely."""


@dataclass(frozen=True)
class Hit:
    id: str
    passage: int | None = None
    """The passage that answers the question. None if the entry was named as a whole."""

    @property
    def query(self) -> str:
        """A query that finds exactly this."""
        return self.id if self.passage is None else f"{self.id}#{self.passage}"


@dataclass(frozen=True)
class Evidence:
    """What one word of a question, or one pair, says for each passage and each document."""

    passages: dict[Place, float]
    headings: dict[str, float]
    """For the passages that have the word only in the heading above them."""
    documents: dict[str, float]
    rarity: float

    def at(self, place: Place) -> float:
        return self.passages.get(place) or self.headings.get(place[0], 0)


class Index:
    def __init__(
        self,
        corpora: Sequence[Corpus],
        spelled_out: Callable[[str], Iterable[Words]],
        corrected: Callable[[str, Sequence[str]], Iterable[str]],
    ) -> None:
        """The two functions give the names that a word is short for, and which of some words a typo could mean."""
        self._corpora = corpora
        self._spelled_out, self._corrected = spelled_out, corrected
        self._words = {corpus: sorted(corpus.words - corpus.language.filler) for corpus in corpora}
        self._places = corpora[0].places

    def telling(self, words: Words) -> list[str]:
        """The words that say what is sought. What is filler in another language, as "die" is, may be one of them."""
        if not words:
            return []

        def fluency(corpus: Corpus) -> int:
            return sum(word in corpus.words or word in corpus.language.filler for word in words)

        own = max(self._corpora, key=fluency)
        foreign = {word for word in words for each in self._corpora if word in each.language.filler}
        ignored = own.language.filler | (foreign - own.words)
        return [word for word in dict.fromkeys(words) if word not in ignored]

    def finished(self, word: str) -> str:
        """The shortest word of the index that begins so, or else the word itself."""
        known = (known for corpus in self._corpora for known in corpus.words if known.startswith(word))
        return min(sorted(known), key=len, default=word)

    def ranked(self, words: Words, weight: Callable[[str], float], *, on_topic: bool) -> list[Hit]:
        """The best passage of each document that has any of the words, best first.

        Unless the question is known to be `on_topic`, a word that occurs by chance finds nothing.
        """
        words = [part for word in self.telling(words) for part in self._parts(word)]
        readings = [self._readings(word) for word in words]
        evidence = [self._evidence(each) for each in readings]
        found = {word: each for word, each in zip(words, evidence, strict=True) if each.documents}
        pairs = [self._evidence(_side_by_side(*pair)) for pair in pairwise(readings)]

        documents = dict.fromkeys(document for each in found.values() for document in each.documents)
        places = [place for document in documents for place in self._places[document]]
        breadth = {place: sum(each.at(place) > 0 for each in found.values()) for place in places}

        understood = sum(1 if self._is_certain(word) else GUESSED for word in found)
        stray = len(found) < len(words) and max(breadth.values(), default=0) == 1
        if not on_topic and (stray or understood < LEAST_UNDERSTOOD * len(words)):
            return []

        called = self._called(documents, readings, evidence)

        def merit(place: Place) -> float:
            document = place[0]
            score = _score(found.values(), place) + PAIR * _score(pairs, place)
            return float(score * breadth[place] ** BREADTH * (1 + CALLED * called[document]) * weight(document))

        best: dict[str, Hit] = {}
        for document, passage in sorted(sorted(place for place in places if breadth[place]), key=merit, reverse=True):
            best.setdefault(document, Hit(document, passage))

        return list(best.values())

    def _called(
        self, documents: Iterable[str], readings: Sequence[Readings], evidence: Sequence[Evidence]
    ) -> dict[str, float]:
        """For each document, the share of the question that spells out a whole name of it."""
        total = sum(each.rarity for each in evidence if each.documents)
        shares: Readings = defaultdict(float)
        for of_word, each in zip(readings, evidence, strict=True):
            for term, sureness in of_word.items():
                shares[term] = max(shares[term], sureness * each.rarity)

        def share(document: str, corpus: Corpus) -> float:
            spelled = (name for name in corpus.names[document] if all((corpus, stem) in shares for stem in name))
            return sum(shares[corpus, stem] for stem in sorted({stem for name in spelled for stem in name})) / total

        return {document: max(share(document, corpus) for corpus in self._corpora) for document in documents}

    def _is_certain(self, word: str) -> bool:
        known = any(corpus.knows(corpus.language.stem(word)) for corpus in self._corpora)
        return known or any(self._spelled_out(word))

    def _parts(self, word: str) -> list[str]:
        """A compound that no text has is looked for in pieces."""
        splits = () if self._is_certain(word) else (corpus.parts(word) for corpus in self._corpora)
        return next(filter(None, splits), [word])

    def _readings(self, word: str) -> Readings:
        readings: Readings = {}
        for corpus in self._corpora:
            for term, weight in self._terms(word, corpus):
                readings[corpus, term] = max(readings.get((corpus, term), 0), weight)

        return readings

    def _terms(self, word: str, corpus: Corpus) -> Iterator[tuple[str, float]]:
        language, known = corpus.language, self._words[corpus]
        yield language.stem(word), 1
        yield from ((synonym, SYNONYM) for synonym in language.synonyms(language.stem(word)))

        if all(word not in each.words for each in self._corpora):
            yield from ((" ".join(language.stems(name)[:2]), ABBREVIATED) for name in self._spelled_out(word))

        if not self._is_certain(word):
            yield from ((language.stem(meant), MISTYPED) for meant in self._corrected(word, known))

        if len(word) >= SHORTEST_PART and word.isalpha():
            forms = process.extract(
                word, known, scorer=JaroWinkler.similarity, score_cutoff=SIMILARITY, limit=MOST_FORMS
            )
            alike = (form for form, *_rest in forms if form[:SHORTEST_PART] == word[:SHORTEST_PART])
            yield from ((language.stem(form), ALIKE) for form in alike)

    def _evidence(self, readings: Readings) -> Evidence:
        """All readings count as one word, or a rare synonym would outweigh the word that was typed."""
        in_text: dict[Place, float] = defaultdict(float)
        in_heading: dict[str, float] = defaultdict(float)
        sureness: dict[str, float] = defaultdict(float)
        for (corpus, term), weight in readings.items():
            for place, count in corpus.in_text.get(term, {}).items():
                in_text[place] = max(in_text[place], weight * count)
                sureness[place[0]] = max(sureness[place[0]], weight)
            for document, count in corpus.in_heading.get(term, {}).items():
                in_heading[document] = max(in_heading[document], weight * count)
                sureness[document] = max(sureness[document], weight)

        in_document = defaultdict(float, in_heading)
        for (document, _passage), count in in_text.items():
            in_document[document] += count / len(self._places[document]) ** DILUTION

        rarity = log(1 + len(self._places) / (1 + sum(sureness.values())))

        def worth(count: float) -> float:
            return rarity * count / (count + SATURATION)

        return Evidence(
            passages={place: worth(count + in_heading.get(place[0], 0)) for place, count in in_text.items()},
            headings={document: worth(count) for document, count in in_heading.items()},
            documents={document: worth(count) for document, count in in_document.items()},
            rarity=rarity,
        )


def _side_by_side(first: Readings, second: Readings) -> Readings:
    return {
        (corpus, pair): weight * other_weight
        for ((corpus, term), weight), ((same, other), other_weight) in product(first.items(), second.items())
        if corpus is same
        for pair in (f"{term} {other}", f"{other} {term}")
    }


def _score(evidence: Iterable[Evidence], place: Place) -> float:
    return sum(each.at(place) + CONTEXT * each.documents.get(place[0], 0) for each in evidence)
