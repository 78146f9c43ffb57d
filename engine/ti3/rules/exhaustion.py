"""Cards exhausting and refreshing planets."""

from collections.abc import Iterable

from pydantic import Field

from data.ti3 import PlanetId, Rule
from engine.core.procedure import Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _, _n
from engine.ti3.rules.geography import unexhausted, value_of
from engine.ti3.state import Game
from engine.ti3.topics import Topic


def richest_first(game: Game, planets: Iterable[PlanetId]) -> list[PlanetId]:
    values = [value_of(game, planet) for planet in planets]
    return [value.planet for value in sorted(values, key=lambda value: -2 * value.resources - value.influence)]


def exhausted_planets(game: Game, player: Seat) -> list[PlanetId]:
    """The richest first."""
    return richest_first(game, [planet for planet in game.planets_of(player) if game.planets[planet].exhausted])


def exhaust(game: Game, planets: Iterable[PlanetId]) -> None:
    """Those that can be."""
    if ready := [planet for planet in planets if game.planets[planet].owner and not game.planets[planet].exhausted]:
        for planet in ready:
            game.planets[planet].exhausted = True
        game.log(_("Exhausted: {planets}.", planets=ready))


def refresh(game: Game, player: Seat, planets: Iterable[PlanetId]) -> None:
    if chosen := list(planets):
        for planet in chosen:
            game.planets[planet].exhausted = False
        game.log(_("{player} refreshes {planets}.", player=player, planets=chosen))


class ExhaustPlanets(Procedure):
    """A player chooses so many, as far as there are any. Several can be asked `Together`."""

    player: Seat
    count: int
    owner: Seat | None = None
    """Whose they are, if not the player's own."""
    chosen: list[PlanetId] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> None:
        planets = richest_first(game, unexhausted(game, self.owner or self.player))
        if count := min(self.count, len(planets)):
            question = Choose(
                seat=self.player,
                topic=Topic.EXHAUST,
                prompt=_n("Exhaust {count} planet", "Exhaust {count} planets", count),
                rule=Rule.ABILITIES,
                options=named(planets if self.owner else reversed(planets)),
                least=count,
                most=count,
            )
            self.chosen = list(self.ask(question))

    @step
    def turn_over(self, game: Game) -> None:
        exhaust(game, self.chosen)
