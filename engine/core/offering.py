"""The editions that a game can be played in: made from what people type, from a preset, or by lot."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self, TypeAlias

from data.sets import SetId
from engine.core.edition import Edition, OptionId, OptionValue
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _
from engine.core.variants import Condition, GameOption, GameSet, Preset, Setting, quote, spelling, spellings

Chosen: TypeAlias = Mapping[OptionId, OptionValue]

FILLERS = frozenset({"and", "with", "none", "und", "mit", "keine"})
"""Words that name no set."""
LONGEST_SET_NAME = 6
"""In words."""


@dataclass(frozen=True)
class Offering:
    """All that one game declares. The lobby, the command line and the simulation read it."""

    sets: Sequence[GameSet]
    """The base game, then its expansions in the order of their publication."""
    options: Sequence[GameOption[Any]] = ()
    """Each stands behind those that it needs."""
    presets: Sequence[Preset] = ()

    @property
    def expansions(self) -> list[GameSet]:
        """Those that players may choose."""
        return [expansion for expansion in self.sets[1:] if expansion.offered]

    @property
    def offered_options(self) -> list[GameOption[Any]]:
        return [option for option in self.options if self._is_offered(option)]

    @property
    def offered_presets(self) -> list[Preset]:
        offered = {each.id for each in self.sets if each.offered}
        return [preset for preset in self.presets if offered.issuperset(preset.sets)]

    @property
    def has_choices(self) -> bool:
        return bool(self.expansions or self.offered_options or self.offered_presets)

    def including_unfinished(self) -> Self:
        """For tests and simulations of a set that players are not offered yet."""
        return replace(self, sets=[replace(each, offered=True) for each in self.sets])

    def edition(self, sets: Iterable[str] = (), options: Chosen | None = None, players: int | None = None) -> Edition:
        """The base game with these sets, and every other option at its default. Refuses what does not go together."""
        wanted = {self.sets[0], *map(self._set, sets)}
        chosen = [each for each in self.sets if each in wanted]
        for name, value in (options or {}).items():
            if not (option := self._option(name)).allows(value):
                raise option.refusal()

        edition = Edition(
            sets=tuple(each.id for each in chosen),
            rules=next((each.rules for each in reversed(chosen) if each.rules), Edition().rules),
            options={option.id: (options or {}).get(option.id, option.default) for option in self.offered_options},
        )
        self.check(edition, players)
        return edition

    def read(self, sets: str = "", options: Iterable[str] = (), players: int | None = None) -> Edition:
        return self.edition(self.read_sets(sets), self.read_options(options), players)

    def preset(self, preset: Preset, players: int | None = None) -> Edition:
        return self.edition(preset.sets, preset.options, players)

    def changed(self, edition: Edition, options: Chosen, players: int | None = None) -> Edition:
        return self.edition(edition.sets, {**edition.options, **options}, players)

    def by_lot(
        self, lots: Random, sets: Iterable[str] = (), options: Chosen | None = None, players: int | None = None
    ) -> Edition:
        """A legal mix of the options that are not given. Any such mix can come up."""
        edition = self.edition(sets, options, players)
        for option in self.offered_options:
            if option.id not in (options or {}):
                mix = edition.model_copy(update={"options": {**edition.options, option.id: lots.choice(option.values)}})
                edition = edition if any(self.objections(mix, players)) else mix

        return edition

    def objections(self, edition: Edition, players: int | None = None) -> Iterator[Text]:
        variants: list[GameSet | GameOption[Any]] = [*self.sets, *self.options]
        for variant in variants:
            if variant.is_in(edition):
                yield from variant.objections(edition, players)

    def check(self, edition: Edition, players: int | None = None) -> None:
        for objection in self.objections(edition, players):
            raise Refusal(objection)

    def describe(self, edition: Edition, but: Collection[GameOption[Any]] = ()) -> list[Text]:
        """What sets an edition apart from the plain base game."""
        chosen = [option for option in self.options if option.is_in(edition) and option not in but]
        settings = [option.at(option.of(edition)) for option in chosen]
        return [*(each.label for each in self.sets[1:] if each.is_in(edition)), *(each.label for each in settings)]

    def read_sets(self, typed: str) -> list[SetId]:
        """From ids or names with anything between them: `pok, codex`, `PoK+Codex`, `Prophecy of Kings`."""
        words, found = re.findall(r"[^\W_]+", typed), []
        while words:
            lengths = range(min(len(words), LONGEST_SET_NAME), 0, -1)
            length = next((each for each in lengths if spelling("".join(words[:each])) in self._sets_by_name), 1)
            name, words = "".join(words[:length]), words[length:]
            if spelling(name) not in FILLERS:
                found.append(self._set(name).id)

        return list(dict.fromkeys(found))

    def read_options(self, typed: Iterable[str]) -> dict[OptionId, OptionValue]:
        """Each is `NAME=VALUE`, or the `NAME` of a switch. Commas, semicolons and line ends separate several."""
        chosen: dict[OptionId, OptionValue] = {}
        for part in (part for each in typed for part in re.split(r"[,;\r\n]", each) if part.strip()):
            name, value = self._name_and_value(part)
            option = self._options_by_name.get(spelling(name)) or self._option(name)
            meant = option.read(value)
            if chosen.setdefault(option.id, meant) != meant:
                raise Refusal(_("{option} is given twice, with different values.", option=option.label))

        return chosen

    def _name_and_value(self, typed: str) -> tuple[str, str]:
        """Without `=` or `:`, the value is what follows the longest name of an option."""
        name, *value = re.split(r"[=:]", typed, maxsplit=1)
        words = [] if value else name.split()
        for length in range(len(words), 0, -1):
            if spelling("".join(words[:length])) in self._options_by_name:
                return " ".join(words[:length]), " ".join(words[length:])

        return name, "".join(value)

    @cached_property
    def _sets_by_name(self) -> dict[str, GameSet]:
        return {name: each for each in self.sets for name in spellings(each.label, each.id, *each.aliases)}

    @cached_property
    def _options_by_name(self) -> dict[str, GameOption[Any]]:
        return {name: option for option in self.offered_options for name in spellings(option.label, option.id)}

    def _set(self, name: str) -> GameSet:
        found = next((each for each in self.sets if each.id == name), None) or self._sets_by_name.get(spelling(name))
        if found is None:
            known = [Verbatim(each.id) for each in self.sets if each.offered]
            raise Refusal(_("There is no set “{name}”. This game has {sets}.", name=quote(name), sets=known))

        if not found.offered:
            raise Refusal(_("{variant} cannot be played yet.", variant=found.label))

        return found

    def _option(self, name: str) -> GameOption[Any]:
        offered = self.offered_options
        for option in offered:
            if option.id == name:
                return option

        if not offered:
            raise Refusal(_("This game has no options."))

        known = [Verbatim(option.id) for option in offered]
        raise Refusal(_("There is no option “{name}”. This game has {options}.", name=quote(name), options=known))

    def _is_offered(self, condition: Condition) -> bool:
        match condition:
            case GameSet():
                return any(each.offered for each in self.sets if each.id == condition.id)
            case Setting():
                return self._is_offered(condition.option)
            case _:
                return isinstance(condition, GameOption) and all(map(self._is_offered, condition.needs))
