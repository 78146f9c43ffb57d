"""The options of one question, with everything that each of them answers to."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from bot.games.ti4.typing.errors import Illegal, some_of
from bot.games.ti4.typing.lexicon import Lexicon
from bot.games.ti4.typing.phrases import Phrase, Reader
from bot.games.ti4.typing.vocabulary import Keyword, Sort, spellings
from bot.games.ti4.typing.words import key_of
from data.ti4 import Box, CardId, PlanetId, UnitKind
from engine.core.question import Choose, Option, Question, Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti4.glossary import Names
from engine.ti4.state import Game


@cache
def families(box: Box) -> dict[str, Collection[str]]:
    """The words that stand for any of their members."""
    return {
        "action_card": box.action_cards,
        "promissory_note": box.notes,
        "strategy_card": box.strategy_cards,
        "public_objective": {card.id for card in box.objectives.values() if card.stage},
        "secret_objective": {card.id for card in box.objectives.values() if not card.stage},
        "command_token": Sort.POOL.value,
    }


def name_of(option: Option[Any]) -> Text | str:
    return option.label or option.id


def is_the_one_in_space(option: Option[Any], question: Question[Any]) -> bool:
    """Whether only the word `space` tells an option from the same unit on a planet."""
    on_planets = (other.parts for other in question.options if Sort.PLANET.has_any(other.parts[-1:]))
    return Sort.UNIT.has_any(option.parts) and any(parts[:-1] == option.parts for parts in on_planets)


@dataclass
class Menu:
    question: Question[Any]
    view: Game
    """Only ever the seat's own view: no match and no message can depend on a hidden card."""

    @cached_property
    def handles(self) -> dict[str, set[str]]:
        """By option: its parts, and what they imply. A system answers to its planets, a player to their colour."""
        return {
            option.id: {
                option.id,
                *option.parts,
                *(more for part in option.parts for more in self._implied(part, option)),
            }
            for option in self.question.options
        }

    @cached_property
    def reader(self) -> Reader:
        parts = {part for option in self.question.options for part in option.parts}
        expected = set().union(*self.handles.values(), *(sort.value for sort in Sort if sort.has_any(parts)))
        if Sort.UNIT.has_any(parts) or not parts.isdisjoint([*self.view.systems, *self.view.planets]):
            expected |= {*self.view.systems, *self.view.planets, Keyword.HOME}

        names = [
            (option.id, name) for option in self.question.options if option.label for name in spellings(option.label)
        ]
        names += [(part, part) for part in parts if not part.isdigit() and Names(self.view).name(part) is None]
        codes = [(position, position) for position in self.view.systems]
        return Reader(self.view.box, expected, Lexicon(names, codes), counts=not isinstance(self.question, Choose))

    def verbatim(self, text: str) -> Option[Any] | None:
        """The option whose id or whole name this is, as autocomplete and the panel show them."""
        options = [option for option in self.question.options if not is_the_one_in_space(option, self.question)]
        key = key_of(text)
        named = [option for option in options if option.id.casefold() == text.strip().casefold()]
        named = named or [option for option in options if key in map(key_of, spellings(name_of(option)))]
        return named[0] if len(named) == 1 else None

    def fitting(self, phrase: Phrase) -> list[Option[Any]]:
        """The options that every term fits. `gf jord` is not the infantry in space above Jord, if there is a choice."""
        terms = phrase.terms
        if any(term.things & set(self.view.players) for term in terms):
            terms = [term for term in terms if Keyword.HOME not in term.things]

        options = [o for o in self.question.options if all(term.things & self.handles[o.id] for term in terms)]
        for term in terms:
            options = [option for option in options if term.things & set(option.parts)] or options

        return options

    def why_not(self, phrase: Phrase) -> Illegal:
        """Have the rules explain why the thing that was named is not among the options."""
        if not phrase.terms:
            return self.illegal(Refusal(_("There is nothing to choose here."), self.question.rule))

        parts = self._parts_of(phrase)
        is_a_thing = parts and set(parts).isdisjoint(Keyword)
        explained = is_a_thing and self.question.explain and self.question.explain("/".join(parts))
        is_named = parts and all(Names(self.view).name(part) or part in self.view.systems for part in parts)
        thing = "/".join(parts) if is_named else phrase.quoted
        return self.illegal(
            explained or Refusal(_("{thing} is not a legal choice here.", thing=thing), self.question.rule)
        )

    def told_apart(self, option: Option[Any]) -> Text | str:
        if is_the_one_in_space(option, self.question):
            return _("{thing} in space", thing=name_of(option))

        return name_of(option)

    def illegal(self, refusal: Refusal) -> Illegal:
        return Illegal(self.with_choices(refusal.reason), refusal.rule)

    def with_choices(self, reason: Text) -> Text:
        choices = [name_of(option) for option in self.question.options]
        return _("{reason} Your choices: {choices}.", reason=reason, choices=some_of(choices)) if choices else reason

    def system_of(self, thing: str) -> Position | None:
        """The system that a position, a planet, a faction or `home` stands for."""
        if thing in self.view.planets:
            return self.view.planets[PlanetId(thing)].system

        if player := self.view.players.get(self.question.seat if thing == Keyword.HOME else Seat(thing)):
            return player.home

        return Position(thing) if thing in self.view.systems else None

    def _parts_of(self, phrase: Phrase) -> list[str]:
        """The id that the phrase would have as an option. Empty unless each of its terms is clear."""
        parts: list[str] = []
        for term in sorted(phrase.terms, key=lambda term: not term.is_a(Sort.UNIT)):
            things = term.things - set(self.question.by_id) or term.things
            things = next((things & sort.value for sort in Sort if sort.has_any(things)), things)
            if len(things) > 1:
                return []
            parts += things

        offered = {part for option in self.question.options for part in option.parts}
        if offered.isdisjoint(self.view.systems) and self.question.topic != "move":
            return parts

        located = [place for part in parts for place in (self.system_of(part) or part, part)]
        keeps_planets = Sort.UNIT.has_any(parts)
        return [
            p
            for p in dict.fromkeys(located)
            if self.system_of(p) in (None, p) or (keeps_planets and p in self.view.planets)
        ]

    def _implied(self, part: str, option: Option[Any]) -> Iterator[str]:
        view, seat = self.view, self.question.seat
        on_planet = any(other in view.planets for other in option.parts)
        yield from (family for family, members in families(view.box).items() if part in members)

        if part in view.players:
            yield view.players[Seat(part)].colour
            if part == seat:
                yield Keyword.ME

        if (part in view.systems or part in view.planets) and (system := self.system_of(part)):
            yield system
            yield from () if on_planet else view.planets_in(system)
            yield from (owner for owner, player in view.players.items() if player.home == system)
            if system == view.players[seat].home:
                yield Keyword.HOME

        if part in Sort.UNIT.value:
            yield from (
                sheet.id for sheet in view.box.units.values() if sheet.kind == part and sheet.faction in (None, seat)
            )
            if not on_planet:
                yield Keyword.SPACE
        elif (technology := view.box.technologies.get(CardId(part))) and technology.upgrades:
            yield from _common_forms(view.box, technology.upgrades)


def _common_forms(box: Box, kind: UnitKind) -> list[str]:
    """`dn` and `dn2` also name a faction's own upgrade of the dreadnought."""
    return [kind, *(card.id for card in box.technologies.values() if card.upgrades is kind and not card.faction)]
