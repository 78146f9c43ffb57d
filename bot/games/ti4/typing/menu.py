"""What the options of a question answer to in this game: a system to its planets, a player to their colour."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from bot.games.ti4.typing.rewards import read_reward
from bot.games.ti4.typing.shorthand import read_shorthand
from bot.games.ti4.typing.vocabulary import ExpansionWord, PlaceWord, Sort, forms_of, vocabulary
from bot.typing.keywords import first_of
from bot.typing.menu import Menu, name_of
from bot.typing.phrases import Phrase
from bot.typing.vocabulary import spellings
from data.ti4 import Box, CardId, Colour, PlanetId, Rank, Terrain, UnitKind
from engine.core.question import Answer, Option, Question, Seat
from engine.core.text import Text, Value, Wording, _
from engine.hexes import Position
from engine.ti4.glossary import Names
from engine.ti4.rules.units import DAMAGED
from engine.ti4.state import Game
from engine.ti4.topics import Topic

FRAGMENT_COLOURS = {Terrain.CULTURAL: Colour.BLUE, Terrain.HAZARDOUS: Colour.RED, Terrain.INDUSTRIAL: Colour.GREEN}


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
        ExpansionWord.RELIC: box.relics,
        ExpansionWord.FRAGMENT: {card.id for card in box.explorations.values() if card.fragment},
        **{rank: {card.id for card in box.leaders.values() if card.rank is rank} for rank in Rank},
    }


class GalaxyMenu(Menu):
    def __init__(self, question: Question[Any], view: Game) -> None:
        super().__init__(question, vocabulary(view.box), Names(view))
        self.view = view

    def spellings(self, value: Value) -> set[str]:
        """A system is spelled without its planet."""
        return spellings(value, self.vocabulary.glossary)

    def expected(self) -> set[str]:
        places = {*self.view.systems, *self.view.planets}
        is_about_places = Sort.UNIT.has_any(self.parts) or not self.parts.isdisjoint(places)
        return super().expected() | ({*places, PlaceWord.HOME} if is_about_places else set())

    def numbers(self) -> Iterable[str]:
        return self.view.systems

    def shorthand(self, words: list[str]) -> Answer | None:
        if self.question.topic == Topic.REWARD and (reward := read_reward(words, self)):
            return reward

        return read_shorthand(words, self, self.view)

    def pile_of(self, option: Option[Any]) -> tuple[str, ...]:
        return tuple(part for part in super().pile_of(option) if part != DAMAGED)

    def is_shadowed(self, option: Option[Any]) -> bool:
        """Only the word `space` tells a unit in space from the same unit on a planet."""
        on_planets = (other.parts for other in self.question.options if Sort.PLANET.has_any(other.parts[-1:]))
        return Sort.UNIT.has_any(option.parts) and any(parts[:-1] == option.parts for parts in on_planets)

    def told_apart(self, option: Option[Any]) -> Text | str:
        return _("{thing} in space", thing=name_of(option)) if self.is_shadowed(option) else name_of(option)

    def typed(self, option: Option[Any], say: Wording) -> str:
        name = super().typed(option, say)
        return f"{name} {first_of(forms_of(PlaceWord.SPACE), say)}" if self.is_shadowed(option) else name

    def fitting(self, phrase: Phrase) -> list[Option[Any]]:
        """In `sol home`, the faction says it all."""
        if any(term.may_be(self.view.players) for term in phrase.terms):
            phrase = replace(phrase, terms=[term for term in phrase.terms if PlaceWord.HOME not in term.things])

        return super().fitting(phrase)

    def is_keyword(self, thing: str) -> bool:
        return super().is_keyword(thing) or thing in (*PlaceWord, *ExpansionWord, *Rank)

    def system_of(self, thing: str) -> Position | None:
        """The system that a position, a planet, a faction or `home` stands for."""
        if thing in self.view.planets:
            return self.view.planets[PlanetId(thing)].system

        if player := self.view.players.get(self.question.seat if thing == PlaceWord.HOME else Seat(thing)):
            return player.home

        return Position(thing) if thing in self.view.systems else None

    def parts_of(self, phrase: Phrase) -> list[str]:
        parts = super().parts_of(phrase)
        if self.parts.isdisjoint(self.view.systems) and self.question.topic != Topic.MOVE:
            return parts

        located = [place for part in parts for place in (self.system_of(part) or part, part)]
        keeps_planets = Sort.UNIT.has_any(parts)
        return [
            p
            for p in dict.fromkeys(located)
            if self.system_of(p) in (None, p) or (keeps_planets and p in self.view.planets)
        ]

    def implied(self, part: str, option: Option[Any]) -> Iterator[str]:
        view, seat = self.view, self.question.seat
        on_planet = any(other in view.planets for other in option.parts)
        yield from super().implied(part, option)
        yield from (family for family, members in families(view.box).items() if part in members)
        yield from _nicknames(view.box, CardId(part))

        if part in view.players:
            yield view.players[Seat(part)].colour

        if (part in view.systems or part in view.planets) and (system := self.system_of(part)):
            yield system
            yield from () if on_planet else view.planets_in(system)
            yield from (owner for owner, player in view.players.items() if player.home == system)
            if system == view.players[seat].home:
                yield PlaceWord.HOME

        if part in Sort.UNIT.value:
            yield from (
                sheet.id for sheet in view.box.units.values() if sheet.kind == part and sheet.faction in (None, seat)
            )
            if not on_planet:
                yield PlaceWord.SPACE
            if self.question.topic in (Topic.GIVE, Topic.TAKE):
                yield ExpansionWord.CAPTURED
        elif (technology := view.box.technologies.get(CardId(part))) and technology.upgrades:
            yield from _common_forms(view.box, technology.upgrades)


def _nicknames(box: Box, card: CardId) -> Iterator[str]:
    """As in `hacan agent`, `deploy mech` and `blue fragment`."""
    if leader := box.leaders.get(card):
        yield leader.faction
    elif (sheet := box.units.get(card)) and sheet.faction and sheet.kind is UnitKind.MECH:
        yield from (UnitKind.MECH, ExpansionWord.DEPLOY)
    elif (find := box.explorations.get(card)) and find.fragment:
        yield from (find.deck, FRAGMENT_COLOURS.get(find.deck, find.deck))


def _common_forms(box: Box, kind: UnitKind) -> list[str]:
    """`dn` and `dn2` also name a faction's own upgrade of the dreadnought."""
    return [kind, *(card.id for card in box.technologies.values() if card.upgrades is kind and not card.faction)]
