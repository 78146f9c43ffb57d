from collections import Counter
from random import Random

import pytest

from data.ti4 import BASE_BOX, TILES
from engine.ti4.balance import balance, spread
from engine.ti4.galaxy import generated, is_impassable
from engine.ti4.maps import Galaxy
from engine.ti4.slices import Slice, assemble, generate_slices, spendable

PLAIN = [Slice(*range(first, first + 5)) for first in range(19, 49, 5)]


@pytest.mark.parametrize("count", [4, 5, 6])
def test_generated_slices_are_fair_and_playable(count):
    for seed in range(5):
        slices = generate_slices(BASE_BOX, count, Random(seed))
        values = [each.wealth.value for each in slices]

        assert len({tile for each in slices for tile in each}) == 5 * count
        assert max(values) - min(values) <= 1
        for each in slices:
            resources, influence = spendable(each)
            assert resources >= 2.5
            assert influence >= 3
            assert Counter(TILES[tile].back for tile in each) == {"blue": 3, "red": 2}
            assert len(set(each.wealth.wormholes)) == len(each.wealth.wormholes)
            assert not any(map(is_impassable, [each.front, each.inner]))


def test_a_planet_is_spent_for_its_higher_value_and_half_of_each_if_they_are_equal():
    lodor, saudor, wellon = 26, 23, 19

    assert spendable([lodor, saudor, wellon]) == (3 + 1, 1 + 2)


def test_a_slice_lies_left_in_front_and_right_of_its_home_as_seen_from_there():
    tiles = assemble(BASE_BOX, PLAIN).tiles

    assert [tiles[position] for position in ("302", "201", "318", "202", "101")] == list(PLAIN[0])
    assert [tiles[position] for position in ("305", "203", "303", "204", "102")] == list(PLAIN[1])


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_slice_lies_alike_with_any_number_of_players(players):
    galaxy = assemble(BASE_BOX, PLAIN[:players])
    where = {number: position for position, number in galaxy.tiles.items()}

    assert len(galaxy.tiles) + len(galaxy.hyperlanes) + players == 37
    for seat, home in enumerate(galaxy.homes):
        steps = galaxy.steps_from(home)
        assert [steps[where[tile]] for tile in (*PLAIN[seat], 18)] == [1, 1, 1, 2, 2, 3]
        assert steps[galaxy.homes[seat - 1]] == 3


def test_the_balance_shares_what_lies_halfway_and_leaves_out_mecatol_rex():
    lodor, wellon, empty = 26, 19, 46
    galaxy = Galaxy(tiles={"000": 18, "101": lodor, "102": wellon, "104": empty}, homes=["201", "202", "207"])

    wealth = balance(galaxy)

    assert [(each.resources, each.influence) for each in wealth.values()] == [(1.5, 0.5), (2.5, 2.5), (0, 0)]
    assert spread(wealth) == 4.75


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_balance_shown_for_a_generated_galaxy_is_the_one_it_was_made_for(players):
    assert round(spread(balance(generated(BASE_BOX, players, Random(3)))), 6) <= 1
