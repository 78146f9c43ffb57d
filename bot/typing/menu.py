"""The options of one question, with everything that each of them answers to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.typing.errors import Illegal, some_of
from bot.typing.keywords import Keyword
from bot.typing.lexicon import Lexicon
from bot.typing.phrases import Phrase, Reader
from bot.typing.vocabulary import Vocabulary, spellings
from bot.typing.words import key_of
from engine.core.question import Answer, Choose, Move, Option, Question, Refusal
from engine.core.text import Glossary, Text, Value, Wording, _


def name_of(option: Option[Any]) -> Text | str:
    return option.label or option.id


@dataclass
class Menu:
    """A game whose options answer to more than their names and labels has a subclass."""

    question: Question[Any]
    vocabulary: Vocabulary
    glossary: Glossary
    """That of the seat's view."""

    @cached_property
    def parts(self) -> set[str]:
        return {part for option in self.question.options for part in option.parts}

    @cached_property
    def handles(self) -> dict[str, set[str]]:
        """By option: its parts, and what they imply."""
        return {
            option.id: {
                option.id,
                *option.parts,
                *(more for part in option.parts for more in self.implied(part, option)),
            }
            for option in self.question.options
        }

    @cached_property
    def reader(self) -> Reader:
        options, sorts = self.question.options, self.vocabulary.grammar.sorts
        names = [(option.id, name) for option in options if option.label for name in self.spellings(option.label)]
        for part in self.parts:
            if not part.isdigit() and (self.glossary.name(part) is None or part not in self.vocabulary.things):
                names += [(part, name) for name in self.spellings(part)]

        return Reader(
            self.vocabulary,
            self.expected(),
            Lexicon(names, [(number, number) for number in self.numbers()]),
            counts=not isinstance(self.question, Choose),
            alike=frozenset(() if sorts else (option.parts[0] for option in options)),
        )

    def spellings(self, value: Value) -> set[str]:
        return spellings(value, self.glossary)

    def implied(self, part: str, option: Option[Any]) -> Iterator[str]:
        """What else a part of an option answers to."""
        if part == self.question.seat:
            yield Keyword.ME

    def expected(self) -> set[str]:
        """The ids that make sense here, legal or not."""
        sorts = (sort for sort in self.vocabulary.grammar.sorts if not sort.isdisjoint(self.parts))
        return set().union(*self.handles.values(), *sorts)

    def numbers(self) -> Iterable[str]:
        """The things that go by a number."""
        return filter(str.isdigit, self.parts)

    def shorthand(self, words: list[str]) -> Answer | None:
        """The answer, if the words are a form of the game's own that is no list of options."""
        return None

    def pile_of(self, option: Option[Any]) -> tuple[str, ...]:
        """Equal for options between which a player need not choose. A fleet is taken from a place as a whole."""
        return tuple(option.parts[:2] if isinstance(self.question, Move) else option.parts)

    def is_shadowed(self, option: Option[Any]) -> bool:
        """Whether its name alone also fits another option, so that it takes `told_apart` to name it."""
        return False

    def told_apart(self, option: Option[Any]) -> Text | str:
        return name_of(option)

    def typed(self, option: Option[Any], say: Wording) -> str:
        """The parts of the id by name, as in `Infantry 301 Jord`, and the label where a part has no name."""
        if option.label and not all(part.isdigit() or self.glossary.name(part) for part in option.parts):
            return say(option.label)

        return " ".join(part if part.isdigit() else say(part) for part in option.parts)

    def verbatim(self, text: str) -> Option[Any] | None:
        """The option whose id or whole name this is, as autocomplete and the panel show them."""
        options = [option for option in self.question.options if not self.is_shadowed(option)]
        key = key_of(text)
        named = [option for option in options if option.id.casefold() == text.strip().casefold()]
        named = named or [option for option in options if key in map(key_of, self.spellings(name_of(option)))]
        return named[0] if len(named) == 1 else None

    def fitting(self, phrase: Phrase) -> list[Option[Any]]:
        """The options that every term fits, and of those the ones that it names outright, if there are any."""
        terms = phrase.terms
        options = [o for o in self.question.options if all(term.things & self.handles[o.id] for term in terms)]
        for term in terms:
            options = [option for option in options if term.things & set(option.parts)] or options

        return options

    def why_not(self, phrase: Phrase) -> Illegal:
        """Have the rules explain why the thing that was named is not among the options."""
        if not phrase.terms:
            return self.illegal(Refusal(_("There is nothing to choose here."), self.question.rule))

        parts = self.parts_of(phrase)
        is_a_thing = parts and not any(map(self.is_keyword, parts))
        explained = is_a_thing and self.question.explain and self.question.explain("/".join(parts))
        is_named = parts and all(self.glossary.name(part) or part in self.numbers() for part in parts)
        thing = "/".join(parts) if is_named else phrase.quoted
        return self.illegal(
            explained or Refusal(_("{thing} is not a legal choice here.", thing=thing), self.question.rule)
        )

    def is_keyword(self, thing: str) -> bool:
        return thing in list(Keyword)

    def parts_of(self, phrase: Phrase) -> list[str]:
        """The id that the phrase would have as an option. Empty unless each of its terms is clear."""
        grammar = self.vocabulary.grammar
        parts: list[str] = []
        for term in sorted(phrase.terms, key=lambda term: not term.may_be(grammar.pieces)):
            things = term.things - set(self.question.by_id) or term.things
            things = next((things & sort for sort in grammar.sorts if things & sort), things)
            if len(things) > 1:
                return []
            parts += things

        return parts

    def illegal(self, refusal: Refusal) -> Illegal:
        return Illegal(self.with_choices(refusal.reason), refusal.rule)

    def with_choices(self, reason: Text) -> Text:
        choices = [name_of(option) for option in self.question.options]
        return _("{reason} Your choices: {choices}.", reason=reason, choices=some_of(choices)) if choices else reason
