import random
from collections import Counter

import pytest

from data.ti4 import BASE_BOX, TILES, Anomaly
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.hexes import CENTRE, neighbours, ring
from engine.ti4.balance import balance, spread
from engine.ti4.galaxy import generated, tile_value
from engine.ti4.maps import Galaxy


def generate(box, players, lots):
    return generated(box, players, lots).tiles


@pytest.fixture(scope="module", params=[3, 4, 5, 6])
def players(request):
    return request.param


@pytest.fixture(scope="module")
def galaxies(players):
    return [generate(BASE_BOX, players, random.Random(seed)) for seed in range(15)]


def tiles_around(galaxy, position):
    return [TILES[galaxy[neighbour]] for neighbour in neighbours(position) if neighbour in galaxy]


def test_every_position_but_the_homes_gets_a_tile_of_its_own(players, galaxies):
    for galaxy in galaxies:
        assert galaxy[CENTRE] == 18
        assert set(galaxy) == {CENTRE, *BASE_BOX.layouts[players].tiles}
        assert len(set(galaxy.values())) == len(galaxy)


def test_blue_and_red_tiles_are_those_that_setup_deals(players, galaxies):
    blue, red = {3: (18, 6), 4: (20, 12), 5: (20, 11), 6: (18, 12)}[players]

    for galaxy in galaxies:
        assert Counter(TILES[number].back for number in galaxy.values()) == {"blue": blue, "red": red, None: 1}


def test_anomalies_and_matching_wormholes_are_kept_apart(galaxies):
    for galaxy in galaxies:
        for position, number in galaxy.items():
            for other in tiles_around(galaxy, position):
                assert not (TILES[number].anomalies and other.anomalies)
                assert not set(TILES[number].wormholes) & set(other.wormholes)


def test_every_home_is_three_open_steps_from_mecatol_rex(players, galaxies):
    closed = {Anomaly.ASTEROID_FIELD, Anomaly.SUPERNOVA}

    for galaxy in galaxies:
        passable = {position for position, number in galaxy.items() if closed.isdisjoint(TILES[number].anomalies)}
        for home in BASE_BOX.layouts[players].homes:
            reached = {home}
            for _ in range(3):
                reached = {step for position in reached for step in neighbours(position)} & passable

            assert CENTRE in reached


def test_every_home_has_two_planets_next_door(players, galaxies):
    for galaxy in galaxies:
        for home in BASE_BOX.layouts[players].homes:
            assert sum(len(tile.planets) for tile in tiles_around(galaxy, home)) >= 2


def test_slices_are_nearly_equal(players, galaxies):
    for tiles in galaxies:
        assert round(spread(balance(Galaxy(tiles=tiles, homes=list(BASE_BOX.layouts[players].homes)))), 6) <= 1


def test_five_players_have_a_red_tile_next_to_mecatol_rex():
    for seed in range(30):
        galaxy = generate(BASE_BOX, 5, random.Random(seed))

        assert "red" in {TILES[galaxy[position]].back for position in ring(1)}


def test_the_seed_alone_decides_the_galaxy(players, galaxies):
    assert generate(BASE_BOX, players, random.Random(0)) == galaxies[0]
    assert len({tuple(galaxy.values()) for galaxy in galaxies}) == len(galaxies)


def test_a_planet_is_worth_its_higher_value_half_its_lower_and_a_little_for_a_specialty():
    lodor, wellon, empty_space = 26, 19, 46

    assert (tile_value(lodor), tile_value(wellon), tile_value(empty_space)) == (3.5, 3, 0)


@pytest.mark.parametrize("count", [2, 7])
def test_a_player_count_without_a_layout_is_refused(count):
    with pytest.raises(Refusal) as refusal:
        generate(BASE_BOX, count, random.Random(0))

    assert "3 to 6 players" in Wording()(refusal.value.reason)
