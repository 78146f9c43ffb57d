"""Going round a wormhole that turns when it is used, or seeking it, where that costs a fleet nothing."""

from itertools import pairwise

from data.ti4 import Rule
from engine.core.procedure import Procedure
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.rules.fine_points import ACCEPT, AskFinePoints, fine_point
from engine.ti4.rules.routes import Navigator, Route
from engine.ti4.rules.shifting_wormholes import without_storm
from engine.ti4.rules.transport import Flight
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def steer_by_storm(asker: Procedure, game: Game, player: Seat, flights: list[Flight]) -> None:
    """A fine point. The routes are changed if the player wants the other way."""
    storm = next((position for position, system in game.systems.items() if system.storm), None)
    if storm is None or not AskFinePoints.given_by(game, player):
        return

    ways = Ways(game, player, storm)
    moving = [flight for flight in flights if not flight.stays]
    if through := [flight for flight in moving if ways.needs_storm(flight.route)]:
        detours = [(flight, route) for flight in through if (route := ways.round_it(flight))]
        is_open = len(detours) == len(through)
        prompt = _("Go round the storm in {system}, so that it does not turn?", system=storm)
    else:
        detours = [(flight, route) for flight in moving if (route := ways.through_it(flight))][:1]
        is_open = bool(detours)
        prompt = _("Go through the storm in {system}, so that it turns?", system=storm)

    question = Choose(
        seat=player,
        topic=Topic.FINE_POINT,
        about=(storm, Topic.ROUTE),
        prompt=prompt,
        rule=Rule.WORMHOLES,
        options=[Option(ACCEPT, True, _("Take that way"))],
        decline=_("Keep to the usual way"),
    )
    if is_open and fine_point(asker, game, question):
        for flight, route in detours:
            flight.route = route


class Ways:
    """Other routes that pick up as much, take no more speed, and roll for no gravity rift."""

    def __init__(self, game: Game, player: Seat, storm: Position) -> None:
        self._stormy, self._calm = Navigator(game, player), Navigator(without_storm(game, storm), player)
        self._mouths = frozenset([storm, *self._stormy.terrain.connections.by_wormhole(storm)])

    def needs_storm(self, route: Route) -> bool:
        return any(there not in self._calm.adjacent(here) for here, there in pairwise(route.path))

    def round_it(self, flight: Flight) -> Route | None:
        return next(iter(self._as_good(flight, self._calm, flight.route.stops)), None)

    def through_it(self, flight: Flight) -> Route | None:
        return next(
            filter(self.needs_storm, self._as_good(flight, self._stormy, flight.route.stops | self._mouths)), None
        )

    @staticmethod
    def _as_good(flight: Flight, navigator: Navigator, stops: frozenset[Position]) -> list[Route]:
        routes = navigator.routes(flight.ship, stops).get(flight.route.path[-1], ())
        return [route for route in routes if route.beats(flight.route) and not flight.route.rifts]
