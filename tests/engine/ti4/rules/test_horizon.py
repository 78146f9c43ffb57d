"""What lies beyond a ship's horizon is left out of the search for its routes, and must make no difference."""

from itertools import islice

import pytest

from engine.simulation.match import Match, Style
from engine.simulation.playthrough import Playthrough
from engine.ti4.rules import routes


def all_routes(game, boosts):
    """Of each kind of ship, from every system, with cargo in every third."""
    found = {}
    for seat in game.seats:
        navigator = routes.Navigator(game, seat)
        navigator.boosts = boosts
        for ship in {unit.kind: unit for unit in navigator.free_ships()}.values():
            for start in game.systems:
                elsewhere = ship.twin()
                elsewhere.system = start
                found[ship.id, start] = navigator.routes(elsewhere, frozenset(list(game.systems)[::3]))

    return found


@pytest.mark.parametrize("boosts", [0, 1])
def test_routes_are_the_same_as_without_a_horizon(monkeypatch, boosts):
    game = next(islice(Playthrough(Match(2, players=3, style=Style.COMPUTER, checks=False)), 60, None))
    within_horizon = all_routes(game, boosts)

    monkeypatch.setattr(routes, "_horizon", lambda *_voyage: None)

    assert any(within_horizon.values())
    assert all_routes(game, boosts) == within_horizon
