from random import Random

from data.ti4 import BASE_BOX, Colour, Rule
from engine.core.command import advance, apply
from engine.hexes import neighbours
from engine.ti4.computer import command_for
from engine.ti4.hyperlanes import Hyperlane, lane_ends
from engine.ti4.rules.adjacency import adjacent, are_neighbors
from engine.ti4.setup import Setup, new_game
from engine.ti4.slices import assemble, generate_slices
from engine.ti4.state import Game
from tests.actor import refused

STRAIGHT = Hyperlane(side="83A", turns=2)


def lanes_from_301_to_000(game):
    for position in ("201", "101"):
        del game.systems[position]
        game.hyperlanes[position] = STRAIGHT


def test_lanes_join_the_systems_around_the_missing_sixth_player():
    ends = lane_ends(assemble(BASE_BOX, [None] * 5).hyperlanes)

    assert {(one, other) for one in ends for other in ends[one] if one < other} == {
        ("103", "105"),
        ("103", "207"),
        ("105", "207"),
        ("205", "207"),
        ("207", "209"),
        ("207", "308"),
        ("207", "312"),
        ("308", "312"),
    }


def test_ships_cannot_change_lanes_within_a_tile():
    ends = lane_ends({"000": Hyperlane(side="88A")})

    assert ends["105"] == ("101", "102", "103")
    assert ends["101"] == ("105",)


def test_a_lane_that_runs_in_a_circle_or_off_the_board_leads_nowhere():
    circle = {
        position: Hyperlane(side="85A", turns=(place + 3) % 6) for place, position in enumerate(neighbours("000"))
    }

    assert not any(lane_ends(circle).values())
    assert not any(lane_ends({"401": STRAIGHT}).values())


def test_a_carrier_crosses_two_hyperlane_tiles_in_one_step(scene):
    sol = scene.seat("sol", units={"301": "carrier"})
    scene.start(prepare=lanes_from_301_to_000)

    sol.activate("000")
    sol.move("carrier")

    assert [unit.system for unit in scene.game.units_of("sol")] == ["000"]


def test_a_hyperlane_is_no_system_and_joins_only_the_ends_of_its_lanes(scene):
    sol = scene.seat("sol", units={"301": "carrier"})
    scene.seat("hacan", units={"000": "cruiser"})
    scene.seat("xxcha", units={"202": "cruiser"})
    scene.start(prepare=lanes_from_301_to_000)

    assert sorted(adjacent(scene.game, "301")) == ["000", "302", "318"]
    assert are_neighbors(scene.game, "sol", "hacan")
    assert not are_neighbors(scene.game, "sol", "xxcha")
    with refused(Rule.TACTICAL_ACTION):
        sol.activate("201")


def test_computer_players_keep_out_of_the_lanes_and_a_save_keeps_them():
    players = 3
    galaxy = assemble(BASE_BOX, generate_slices(BASE_BOX, players, Random(1)))
    game = new_game(
        Setup(colours=dict(zip(list(BASE_BOX.factions)[:players], Colour, strict=False)), galaxy=galaxy), "lanes"
    )
    advance(game)

    while game.round < 3:
        apply(game, next(filter(None, (command_for(game, seat) for seat in game.seats))))

    occupied = {unit.system for unit in game.units.values()}
    assert len(occupied) > 2 * players
    assert occupied.isdisjoint(galaxy.hyperlanes)
    assert Game.load(game.save()).hyperlanes == galaxy.hyperlanes
