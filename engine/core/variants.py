"""How a game declares its sets and its options, with what each needs and excludes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar, cast

from data.catalogues import languages
from data.sets import SetId
from engine.core.edition import Edition, OptionId, OptionValue
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _

V = TypeVar("V", bound=OptionValue)

ON, OFF = _("switched on"), _("switched off")
SWITCH_WORDS = {
    **dict.fromkeys(("", "on", "yes", "true", "1", "an", "ein", "ja"), True),
    **dict.fromkeys(("off", "no", "false", "0", "aus", "nein"), False),
}
LONGEST_QUOTE = 40


def spelling(typed: str) -> str:
    """What is left of a name without its case, spacing and punctuation. A number stays as it is: 1.4 is not 14."""
    plain = typed.strip().casefold()
    return re.sub(r"[\W_]", "", plain) if any(map(str.isalpha, plain)) else plain


def spellings(label: Text, *names: str) -> set[str]:
    """A label may be typed in any language."""
    return {spelling(name) for name in (*names, *(Wording(language=each)(label) for each in languages()))}


def quote(typed: str) -> Verbatim:
    return Verbatim(" ".join(typed.split())[:LONGEST_QUOTE])


class Condition(Protocol):
    """What can be needed or excluded: a set, an option that is not at its default, or a `Setting`."""

    @property
    def label(self) -> Text: ...

    def is_in(self, edition: Edition) -> bool: ...


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant:
    """Something that a table may choose. Of two that exclude each other, only the later one says so."""

    label: Text
    needs: Sequence[Condition] = ()
    excludes: Sequence[Condition] = ()
    players: range | None = None
    """The numbers of players that it is for, if not all."""

    def objections(self, edition: Edition, players: int | None) -> Iterator[Text]:
        """Why an edition that has it cannot be played."""
        if missing := [needed.label for needed in self.needs if not needed.is_in(edition)]:
            yield _("{variant} needs {others}.", variant=self.label, others=missing)

        if clashing := [excluded.label for excluded in self.excludes if excluded.is_in(edition)]:
            yield _("{variant} cannot be combined with {others}.", variant=self.label, others=clashing)

        if self.players and players is not None and players not in self.players:
            least, most = self.players[0], self.players[-1]
            yield (
                _("{variant} is for {number} players.", variant=self.label, number=least)
                if least == most
                else _("{variant} is for {least} to {most} players.", variant=self.label, least=least, most=most)
            )


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSet(Variant):
    """The base game or an expansion."""

    id: SetId
    description: Text
    aliases: Sequence[str] = ()
    rules: str | None = None
    """The version of the rulebook that comes with it."""
    offered: bool = True
    """False while it is being built."""

    def is_in(self, edition: Edition) -> bool:
        return self.id in edition.sets


@dataclass(frozen=True, kw_only=True, eq=False)
class GameOption(Variant, ABC, Generic[V]):
    """Its terms hold once it leaves its default. That is how the game was played before there was the option."""

    id: OptionId
    description: Text
    default: V

    @property
    @abstractmethod
    def values(self) -> Sequence[V]: ...

    @abstractmethod
    def name_of(self, value: V) -> Text: ...

    @abstractmethod
    def read(self, typed: str) -> V:
        """The value that someone means."""

    def of(self, edition: Edition) -> V:
        return cast(V, edition.options.get(self.id, self.default))

    def is_in(self, edition: Edition) -> bool:
        return self.of(edition) != self.default

    def at(self, value: V) -> "Setting[V]":
        return Setting(self, value)

    def allows(self, value: OptionValue) -> bool:
        return any(type(value) is type(allowed) and value == allowed for allowed in self.values)

    def refusal(self) -> Refusal:
        """Of a value that it does not have."""
        values = [Verbatim(str(value)) for value in self.values]
        return Refusal(_("{option} takes one of these: {values}.", option=self.label, values=values))


@dataclass(frozen=True)
class Setting(Generic[V]):
    """An option at one of its values."""

    option: GameOption[V]
    value: V

    @property
    def label(self) -> Text:
        if self.value is True:
            return self.option.label

        return _("{option}: {value}", option=self.option.label, value=self.option.name_of(self.value))

    def is_in(self, edition: Edition) -> bool:
        return self.option.of(edition) == self.value


@dataclass(frozen=True, kw_only=True, eq=False)
class Switch(GameOption[bool]):
    default: bool = False

    @property
    def values(self) -> Sequence[bool]:
        return (False, True)

    def name_of(self, value: bool) -> Text:
        return ON if value else OFF

    def read(self, typed: str) -> bool:
        word = typed.strip().casefold()
        if word not in SWITCH_WORDS:
            raise self.refusal()

        return SWITCH_WORDS[word]

    def refusal(self) -> Refusal:
        return Refusal(_("{option} is either `on` or `off`.", option=self.label))


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(GameOption[V]):
    alternatives: Mapping[V, Variant]
    """Each may have terms of its own."""

    @property
    def values(self) -> Sequence[V]:
        return tuple(self.alternatives)

    def name_of(self, value: V) -> Text:
        return self.alternatives[value].label

    def read(self, typed: str) -> V:
        for value, alternative in self.alternatives.items():
            if spelling(typed) in spellings(alternative.label, str(value)):
                return value

        raise self.refusal()

    def objections(self, edition: Edition, players: int | None) -> Iterator[Text]:
        yield from super().objections(edition, players)
        yield from self.alternatives[self.of(edition)].objections(edition, players)


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(GameOption[int]):
    least: int
    most: int

    @property
    def values(self) -> Sequence[int]:
        return range(self.least, self.most + 1)

    def name_of(self, value: int) -> Text:
        return _("{number}", number=value)

    def read(self, typed: str) -> int:
        try:
            value = int(typed)
        except ValueError:
            raise self.refusal() from None

        if not self.allows(value):
            raise self.refusal()

        return value

    def refusal(self) -> Refusal:
        return Refusal(
            _("{option} is a number from {least} to {most}.", option=self.label, least=self.least, most=self.most)
        )


@dataclass(frozen=True, kw_only=True)
class Preset:
    """A mix that a lobby can take in one go."""

    id: str
    label: Text
    description: Text
    sets: Sequence[SetId] = ()
    options: Mapping[OptionId, OptionValue] = field(default_factory=dict)
