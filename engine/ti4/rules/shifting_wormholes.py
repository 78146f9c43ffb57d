"""Wormholes that change: the nexus, which opens (rule 100 of reference 2.0), and a token that turns as it is used."""

from collections.abc import Iterator
from dataclasses import replace

from data.ti4 import Rule, Wormhole
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.adjacency import Chart, chart
from engine.ti4.rules.fine_points import ACCEPT, fine_point
from engine.ti4.state import Game
from engine.ti4.topics import Topic

Hop = tuple[Position, Position]
"""One step of a ship's way."""

OTHER_SIDE = {Wormhole.ALPHA: Wormhole.BETA, Wormhole.BETA: Wormhole.ALPHA}


def due_to_open(game: Game) -> Iterator["OpenNexus"]:
    """Once a unit is there, or its planet has an owner (100.2)."""
    if not game.box.dormant_tiles:
        return

    for position, system in game.systems.items():
        if system.number in game.box.dormant_tiles and not system.flipped:
            is_settled = any(game.planets[planet].owner for planet in game.planets_in(position))
            if is_settled or game.units_in(position):
                yield OpenNexus(system=position)


class OpenNexus(Procedure):
    system: Position

    @step
    def turn_over(self, game: Game) -> Next:
        system = game.systems[self.system]
        system.flipped = True
        game.log(_("{system} is now active: {wormholes}.", system=self.system, wormholes=system.tile.wormholes))
        return None


def without_storm(game: Game, system: Position) -> Game:
    """Only to be read."""
    return game.model_copy(update={"systems": game.systems | {system: replace(game.systems[system], storm=None)}})


class TurnStorm(Procedure):
    """The token turns if ships have used its wormhole. Where they had another way too, that is a fine point."""

    player: Seat
    system: Position
    hops: list[Hop]

    @classmethod
    def after(cls, game: Game, player: Seat, hops: list[Hop]) -> "TurnStorm | None":
        storm = next((system for hop in hops for system in hop if game.systems[system].storm), None)
        return cls(player=player, system=storm, hops=[hop for hop in hops if storm in hop]) if storm else None

    @step
    def turn_over(self, game: Game) -> Next:
        system = game.systems[self.system]
        if not system.storm or not self._was_used(game, system.storm):
            return None

        system.storm = OTHER_SIDE[system.storm]
        game.log(_("The storm in {system} turns: {wormhole}.", system=self.system, wormhole=system.storm))
        return None

    def _was_used(self, game: Game, storm: Wormhole) -> bool:
        whole, calm = chart(game, self.player, moving=True), self._chart_without_storm(game)
        if any(there in whole.adjacent(here) and there not in calm.adjacent(here) for here, there in self.hops):
            return True

        ends = {end for hop in self.hops for end in hop} - {self.system}
        if storm in whole.closed or not any(storm in whole.wormholes.get(end, ()) for end in ends):
            return False

        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.system,),
            prompt=_("Did your ships go through the storm in {system}?", system=self.system),
            rule=Rule.WORMHOLES,
            options=[Option(ACCEPT, True, _("Yes, and it turns"))],
            decline=_("No, they took another way"),
        )
        return bool(fine_point(self, game, question))

    def _chart_without_storm(self, game: Game) -> Chart:
        return chart(without_storm(game, self.system), self.player, moving=True)
