"""Sentences kept as data, and worded in the reader's language only when they are shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from babel.lists import format_list
from babel.numbers import format_decimal

from data.catalogues import Domain, catalogue
from engine.core.immutable import immutable


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Words that are shown as they are, such as a user's name."""

    words: str

    def in_language(self, language: str) -> str:
        return self.words


@dataclass(frozen=True, slots=True)
class Translated(Verbatim):
    """Words that bring their own translations, such as the name of a card that an operator has added."""

    translations: tuple[tuple[str, str], ...]

    def in_language(self, language: str) -> str:
        return dict(self.translations).get(language, self.words)


Value: TypeAlias = "int | float | str | Text | Verbatim | Sequence[int | str | Text | Verbatim] | Mapping[str, int]"


@immutable
class Text:
    """A message and what fills its gaps.

    A string is the id of something in the game and is shown by its name. A sequence is shown as a list,
    and a mapping as counted things: `{"carrier": 2}` is "2 carriers". A float has one decimal place.
    """

    message: str
    values: Mapping[str, Value] = field(default_factory=dict)
    plural: str | None = None


def _(message: str, /, **values: Value) -> Text:
    """Mark a message for translation: `_("{player} passes.", player=seat)`."""
    return Text(message, values)


def _n(singular: str, plural: str, count: int, /, **values: Value) -> Text:
    """Mark a message whose form depends on `{count}`."""
    return Text(singular, {"count": count, **values}, plural)


class Glossary(Protocol):
    """What a game calls its things."""

    @property
    def domain(self) -> Domain:
        """Where its sentences are translated."""

    def name(self, thing: str) -> Text | None:
        """The name of an id, or None if it is shown as it is."""

    def counted(self, thing: str, count: int) -> Text:
        """So many of a thing."""

    def effect(self, thing: str) -> Text | None:
        """What a card does, or what there is to know about another thing."""

    def topic(self, rule: str) -> Text:
        """The heading of a rule."""


@dataclass(frozen=True)
class Wording:
    """Puts texts into words.

    >>> Wording()(_n("{count} hit", "{count} hits", 2))
    '2 hits'
    """

    glossary: Glossary | None = None
    language: str = "en"

    def __call__(self, value: Value) -> str:
        match value:
            case Text():
                return self._sentence(value)
            case Verbatim():
                return value.in_language(self.language)
            case int():
                return str(value)
            case float():
                return format_decimal(value, "0.0", locale=self.language)
            case str():
                name = self.glossary and self.glossary.name(value)
                return self(name) if name else value
            case Mapping():
                return self._list([self._counted(thing, count) for thing, count in value.items() if count])
            case _ if all(isinstance(item, int) for item in value):
                return " ".join(map(str, value))
            case _:
                return self._list([self(item) for item in value])

    def _sentence(self, text: Text) -> str:
        translated = catalogue(self.language, self.glossary.domain if self.glossary else None)
        count = text.values.get("count")
        if text.plural and isinstance(count, int):
            message = translated.ngettext(text.message, text.plural, count)
        else:
            message = text.message and translated.gettext(text.message)

        return message.format_map({name: self(value) for name, value in text.values.items()})

    def _counted(self, thing: str, count: int) -> str:
        return self(self.glossary.counted(thing, count)) if self.glossary else f"{count} {thing}"

    def _list(self, items: list[str]) -> str:
        return format_list(items, locale=self.language)
