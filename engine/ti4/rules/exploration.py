"""Exploring planets and frontier tokens (rules 35 and 38 of reference 2.0)."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field

from data.ti4 import CardId, PlanetId, Rule, Terrain
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.abilities import Ability, abilities_of
from engine.ti4.rules.attaching import attach
from engine.ti4.rules.decks import draw
from engine.ti4.rules.planets import value_of, worth
from engine.ti4.rules.relics import gain_fragment
from engine.ti4.state import Game
from engine.ti4.timing import Event


@dataclass
class ExplorationDraws(Query):
    """How many cards a player draws for a planet. They resolve one."""

    player: Seat
    planet: PlanetId
    count: int = 1


class Discovery(Ability, abstract=True):
    """What an exploration card does as it is drawn, besides being kept as a fragment or attached."""

    system: Position
    planet: PlanetId | None = None

    def pay(self, game: Game) -> None:
        """It costs nothing, and the log has shown it already."""

    def take_card(self, game: Game) -> CardId:
        """For a card that does not stay in the discard pile."""
        game.deck_of(self.card).discards.remove(self.card)
        return self.card


def terrains_of(game: Game, planet: PlanetId) -> list[Terrain]:
    """The decks with which a planet can be explored: one for each trait (35.2)."""
    return [Terrain(trait) for trait in value_of(game, planet).traits if Terrain(trait).deck in game.decks]


def explorable(game: Game, planets: Iterable[PlanetId]) -> list[PlanetId]:
    """Best first."""
    return sorted((planet for planet in planets if terrains_of(game, planet)), key=lambda planet: -worth(game, planet))


def turn_up(game: Game, terrain: Terrain, count: int) -> list[CardId]:
    """Draw for everyone's eyes. The cards lie on the discard pile until something takes them from there."""
    deck = game.decks[terrain.deck]
    cards = draw(game, deck, count)
    deck.discards += cards
    return cards


def frontiers(game: Game) -> list[Position]:
    return [position for position, system in game.systems.items() if system.frontier]


def place_frontier_tokens(game: Game) -> list[Position]:
    """One in each system that has neither a planet nor a token (38.1)."""
    empty = [position for position, each in game.systems.items() if not each.frontier and not game.planets_in(position)]
    for position in empty:
        game.systems[position].frontier = True

    return empty


class Exploring(Event):
    player: Seat
    drawn: Public[list[CardId]] = Field(default_factory=list)

    def draw_for(self, game: Game, place: str, terrain: Terrain, count: int = 1) -> None:
        self.drawn = turn_up(game, terrain, count)
        if self.drawn:
            text = _("{player} explores {place}: {cards}.", player=self.player, place=place, cards=self.drawn)
        else:
            text = _("{player} explores {place}, but no card is left to draw.", player=self.player, place=place)
        game.log(text, cards=self.drawn)

    def resolve_card(self, game: Game, system: Position, planet: PlanetId | None = None) -> Next:
        card = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                prompt=_("Choose the exploration card to resolve"),
                rule=Rule.EXPLORATION,
                options=named(sorted(self.drawn, key=lambda card: not game.box.explorations[card].is_kept)),
            )
        )
        if card is None:
            return None

        printed = game.box.explorations[card]
        if printed.fragment:
            gain_fragment(game, self.player, card)
        elif printed.attaches and planet:
            game.deck_of(card).discards.remove(card)
            attach(game, card, planet)

        kinds = [kind for kind in abilities_of(game.box, card) if issubclass(kind, Discovery)]
        effects = [kind(player=self.player, system=system, planet=planet) for kind in kinds]
        return [*effects, game.registry["KeepLimits"]()] if effects else None


class Explore(Exploring):
    """A planet is explored. One without a trait is not, and opens no window (35.2b)."""

    planet: PlanetId

    @step
    def when(self, game: Game) -> Next:
        if self.planet not in game.planets or not terrains_of(game, self.planet):
            self.cancel()
            return None

        return super().when(game)

    @step
    def draw(self, game: Game) -> Next:
        terrain = self.pick(
            Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                about=(self.planet,),
                prompt=_("Choose the deck with which to explore {planet}", planet=self.planet),
                rule=Rule.EXPLORATION,
                options=named(terrains_of(game, self.planet)),
            )
        )
        self.draw_for(game, self.planet, terrain, settle(game, ExplorationDraws(self.player, self.planet)).count)
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return self.resolve_card(game, game.planets[self.planet].system, self.planet)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} explores {place}", player=self.player, place=self.planet)


class ExploreFrontier(Exploring):
    """A frontier token is explored, and goes back to the supply (35.6)."""

    system: Position

    @step
    def draw(self, game: Game) -> Next:
        if not game.systems[self.system].frontier:
            self.cancel()
            return None

        self.draw_for(game, self.system, Terrain.FRONTIER)
        game.systems[self.system].frontier = False
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return self.resolve_card(game, self.system)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} explores {place}", player=self.player, place=self.system)


class ExploreOwnPlanet(Procedure):
    """A player chooses one of their planets, and explores it."""

    player: Seat
    among: list[PlanetId] | None = None
    optional: bool = False

    @step
    def choose(self, game: Game) -> Next:
        planets = explorable(game, game.planet_cards_of(self.player) if self.among is None else self.among)
        planet = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.TARGET,
                prompt=_("Choose a planet to explore"),
                rule=Rule.EXPLORATION,
                options=named(planets),
                decline=_("Explore nothing") if self.optional else None,
                suggestion={planets[0]: 1} if planets else None,
            )
        )
        return Explore(player=self.player, planet=planet) if planet else None
