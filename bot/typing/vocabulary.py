"""All that the things of one game are called, and how their names go together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.typing.keywords import UMLAUTS_SPELLED_OUT, keyword_forms
from bot.typing.lexicon import Lexicon
from bot.typing.words import key_of
from data.catalogues import languages
from engine.core.text import Glossary, Value, Wording


@dataclass(frozen=True)
class Grammar:
    """Where one item of a list ends, if the comma is left out. Its sets hold ids."""

    sorts: Sequence[frozenset[str]] = ()
    """An item names at most one thing of each sort, such as a unit and a planet."""
    goods: frozenset[str] = frozenset()
    """Each is an item by itself."""
    pieces: frozenset[str] = frozenset()
    """What is counted, and may come after its place, as in `lodor 2 gf`."""
    models: frozenset[str] = frozenset()
    """Further names of pieces."""
    states: frozenset[str] = frozenset()
    """Each belongs to the piece after it, as in `damaged dn`."""
    example: str = ""
    """A count and a name, for the message about a count that stands alone."""


class Vocabulary(Lexicon):
    """It holds the keywords besides. What it lacks is still understood wherever it is one of the choices."""

    def __init__(
        self,
        glossary: Glossary,
        names: Iterable[tuple[str, str]] = (),
        codes: Iterable[tuple[str, str]] = (),
        grammar: Grammar | None = None,
    ) -> None:
        self.glossary, self.grammar = glossary, grammar or Grammar()
        self._names, self._codes = list(names), list(codes)
        self.things = {thing for thing, _name in self._names}
        super().__init__(self._names, [*self._codes, *keyword_forms()])

    def means(self, text: str, thing: str) -> bool:
        """Whether the text is this one word and nothing else."""
        return thing in self.exactly(key_of(text))

    def knowing(self, things: Iterable[str]) -> "Vocabulary":
        """With these as well, by the names that the glossary has for them."""
        names = [(thing, name) for thing in set(things) - self.things for name in spellings(thing, self.glossary)]
        return Vocabulary(self.glossary, [*self._names, *names], self._codes, self.grammar) if names else self


def spellings(value: Value, glossary: Glossary | None = None) -> set[str]:
    """In every language that the bot speaks."""
    names = {Wording(glossary, language)(value) for language in languages()}
    return names | {name.translate(UMLAUTS_SPELLED_OUT) for name in names}
