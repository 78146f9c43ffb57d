"""How players type: short forms for units, and a system by its position, its planets or as home."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from bot.typing.dialect import Dialect
from bot.typing.menu import Menu
from bot.typing.phrases import Phrase
from bot.typing.vocabulary import Grammar, Vocabulary, spellings
from data.player_colours import Colour
from data.ti3 import PLANETS, RACES, Box, Pool, UnitKind
from engine.core.edition import Edition
from engine.core.question import Option, Question, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.ti3.editions import box_of
from engine.ti3.glossary import COUNTABLE, Names
from engine.ti3.state import Game

HOME, TRADE_GOOD, DAMAGED = "home", "trade_good", "damaged"
SHORT_FORMS: dict[str, str] = {
    UnitKind.WAR_SUN: "ws",
    UnitKind.DREADNOUGHT: "dn dread dreads",
    UnitKind.CARRIER: "cv",
    UnitKind.CRUISER: "ca cr",
    UnitKind.DESTROYER: "dd",
    UnitKind.FIGHTER: "ff",
    UnitKind.GROUND_FORCE: "gf inf",
    UnitKind.SHOCK_TROOP: "st",
    UnitKind.SPACE_DOCK: "sd dock",
    TRADE_GOOD: "tg",
}
UNITS = frozenset[str](UnitKind)
GRAMMAR = Grammar(
    sorts=[UNITS, frozenset(PLANETS), frozenset([*RACES, *Colour]), frozenset([TRADE_GOOD]), frozenset(Pool)],
    goods=frozenset([TRADE_GOOD]),
    pieces=UNITS,
    states=frozenset([DAMAGED]),
    example="2 dn",
)


@cache
def vocabulary(box: Box) -> Vocabulary:
    glossary = Names()
    planets = [planet for tile in box.tiles.values() for planet in tile.planets]
    things = {*UnitKind, *Colour, *Pool, *box.cards, *box.races, *planets, TRADE_GOOD, DAMAGED}

    names = [(thing, name) for thing in things for name in spellings(thing, glossary)]
    names += [(race.id, name) for race in box.races.values() for name in spellings(Text(race.full_name), glossary)]
    for thing in things & COUNTABLE.keys():
        names += [(thing, name.replace("2", "")) for name in spellings({thing: 2}, glossary)]

    codes = [(thing, form) for thing, forms in SHORT_FORMS.items() for form in forms.split()]
    codes += [(HOME, name) for name in spellings(_("home"), glossary)]
    codes += [(card.id, str(card.initiative)) for card in box.strategy_cards.values()]
    return Vocabulary(glossary, names, codes, GRAMMAR)


@dataclass
class GalaxyMenu(Menu):
    view: Game

    def implied(self, part: str, option: Option[Any]) -> Iterator[str]:
        yield from super().implied(part, option)
        view, seat = self.view, self.question.seat
        if part in view.players:
            yield view.players[Seat(part)].colour

        if part in view.systems:
            if view.planets.keys().isdisjoint(option.parts):
                yield from view.planets_in(Position(part))
            if part == view.players[seat].home:
                yield HOME

    def numbers(self) -> Iterable[str]:
        has_systems = not self.parts.isdisjoint(self.view.systems)
        return filter(str.isdigit, {*self.parts, *(self.view.systems if has_systems else ())})

    def parts_of(self, phrase: Phrase) -> list[str]:
        """Where the options name systems, a planet stands for its own."""
        parts = super().parts_of(phrase)
        if self.parts.isdisjoint(self.view.systems) or not self.parts.isdisjoint(self.view.planets):
            return parts

        systems: dict[str, str] = {planet: card.system for planet, card in self.view.planets.items()}
        systems[HOME] = self.view.players[self.question.seat].home
        return [systems.get(part, part) for part in parts]


@dataclass(frozen=True)
class TI3Dialect(Dialect[Game]):
    def vocabulary(self, edition: Edition) -> Vocabulary:
        return vocabulary(box_of(edition))

    def menu(self, question: Question[Any], view: Game) -> Menu:
        return GalaxyMenu(question, vocabulary(view.box), Names(view), view)
