"""The galaxies of the expansion: generated, pasted, built and drafted."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from data.ti4 import BASE_BOX, TILES, Colour, Shape
from engine.core.command import advance
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.ti4.balance import balance, spread
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.floor_plans import floor_plan
from engine.ti4.galaxy import are_kept_apart, generated, tile_value
from engine.ti4.maps import clockwise
from engine.ti4.notation.map_strings import read_map, write_map
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty
from engine.ti4.preparation.saves import load_table
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.geography import is_on_the_edge
from engine.ti4.setup import Setup, galaxy_of, new_game
from engine.ti4.slices import Slice, assemble, generate_slices
from tests.engine.ti4.preparation.turns import answer, finish

EDITION = OFFERING.edition(["pok", "codex"])
BOX = box_of(EDITION)
FACTIONS = ["sol", "hacan", "creuss", "xxcha", "muaat", "yin", "naalu", "letnev"]
NUMBERS = [*range(19, 51), *range(59, 81)]
SLICES = [Slice(*NUMBERS[first : first + 5]) for first in range(0, 40, 5)]

every_layout = pytest.mark.parametrize(
    ("players", "shape"),
    [(5, "hyperlanes"), (6, "large"), (7, "usual"), (7, "hyperlanes"), (8, "usual"), (8, "hyperlanes")],
)


@cache
def galaxy_for(players, shape):
    return generated(BOX, players, Random(1), Shape(shape))


def setup_for(players, **chosen):
    return Setup(colours=dict(zip(FACTIONS[:players], Colour, strict=False)), edition=EDITION, **chosen)


def reason(action, *arguments):
    with pytest.raises(Refusal) as refusal:
        action(*arguments)
    return Wording()(refusal.value.reason)


@every_layout
def test_a_generated_galaxy_is_fair_and_has_the_tiles_that_the_rulebook_deals(players, shape):
    galaxy, plan = galaxy_for(players, shape), floor_plan(BOX, players, Shape(shape))
    layout, tiles = plan.layout, galaxy.tiles

    assert galaxy.homes == clockwise(galaxy.homes)
    assert round(spread(balance(galaxy)), 6) <= 1
    assert max(tiles.values()) > 58
    assert Counter(TILES[number].back for number in set(tiles.values())) == {
        "blue": layout.blue * players + layout.extra_blue,
        "red": layout.red * players + layout.extra_red,
        None: 1,
    }

    inner = Counter(TILES[tiles[place]].back for place in plan.adjacent["000"])
    assert inner >= Counter(blue=layout.extra_blue, red=layout.extra_red)
    assert not any(
        are_kept_apart(tiles[place], tiles[other])
        for place in tiles
        for other in plan.adjacent[place]
        if other in tiles
    )


def test_a_legendary_planet_is_worth_more_than_its_numbers():
    primor, perimeter = 65, 60

    assert (tile_value(primor), tile_value(perimeter)) == (4, 2.5)


def test_a_layout_is_refused_for_other_numbers_of_players_and_without_the_expansion():
    assert "5, 7" in reason(floor_plan, BOX, 6, Shape.HYPERLANES)
    assert "sets in play" in reason(floor_plan, BASE_BOX, 5, Shape.HYPERLANES)


@every_layout
def test_its_map_string_is_read_back_however_holes_and_hyperlanes_are_written(players, shape):
    galaxy = galaxy_for(players, shape)
    string = write_map(galaxy_of(new_game(setup_for(players, galaxy=galaxy), "seed")))
    loose = string.replace("-1", "0").replace("B2", "b-120").replace("A0", "a").replace(" ", ",")

    assert read_map(BOX, string) == read_map(BOX, loose) == read_map(BOX, loose, players) == galaxy


def test_a_fourth_ring_may_hold_nothing_but_homes():
    string = " ".join(map(str, NUMBERS[:36])) + " 0 -1 -1" * 8

    assert read_map(BOX, string).homes == list(BOX.layouts[8].homes)


@pytest.mark.parametrize("players", [7, 8])
def test_in_an_alternate_layout_the_edge_is_the_third_ring_along_the_hyperlanes(players):
    game = new_game(setup_for(players, galaxy=galaxy_for(players, "hyperlanes")), "seed")
    rings = floor_plan(BOX, players, Shape.HYPERLANES).rings

    assert len(adjacent(game, "000")) == players
    assert all(is_on_the_edge(game, position) is (ring == 3) for position, ring in rings.items())


def building(players, shape):
    table = Building.for_(setup_for(players, shape=shape), "tiles")
    advance(table)
    return table


def test_with_seven_players_the_speaker_first_places_five_tiles_next_to_mecatol_rex():
    table = building(7, "usual")
    while all(len(hand) == 6 for hand in table.hands.values()) and len(table.systems) < 6:
        assert table.questions[0].seat == table.speaker
        table = answer(table)

    assert Counter(system.tile.back for system in table.systems.values()) == {None: 1, "blue": 3, "red": 2}
    assert all(position < "200" for position in table.systems)
    assert [len(hand) for hand in table.hands.values()] == [6] * 7


def test_a_galaxy_with_hyperlanes_is_built_in_the_rings_that_they_make():
    table = building(8, "hyperlanes")
    assert table.open_places == ["103", "106", "201", "202", "206", "207", "208", "212"]

    galaxy = galaxy_of(finish(table))

    assert (len(galaxy.tiles), len(galaxy.hyperlanes)) == (41, 6)


def test_two_tiles_of_one_name_are_both_offered_if_they_differ():
    table = building(6, "usual")
    table.hands[table.speaker] = [44, 45, 79]

    assert len(load_table(table.save()).questions[0].options) == 2


@pytest.mark.parametrize("players", [7, 8])
def test_every_slice_lies_alike_with_seven_or_eight_players(players):
    galaxy = assemble(BOX, SLICES[:players])
    where = {number: position for position, number in galaxy.tiles.items()}

    for seat, home in enumerate(galaxy.homes):
        steps, from_the_left = galaxy.steps_from(home), galaxy.steps_from(galaxy.homes[(seat + 1) % players])
        assert [steps[where[tile]] for tile in (*SLICES[seat], 18)] == [1, 1, 1, 2, 2, 3]
        assert [from_the_left[where[tile]] for tile in (SLICES[seat].left, SLICES[seat].equidistant)] == [2, 2]


def test_the_expansion_has_tiles_for_nine_fair_slices():
    slices = generate_slices(BOX, 9, Random(1))
    values = [each.wealth.value for each in slices]

    assert len({tile for each in slices for tile in each}) == 45
    assert max(values) - min(values) <= 1


def drafting(players, factions):
    table = Milty.for_(list(Colour)[:players], SLICES, factions, "draft", EDITION)
    advance(table)
    return table


def test_eight_players_draft_a_galaxy():
    game = finish(drafting(8, FACTIONS))

    assert (set(game.players), len(game.hyperlanes)) == (set(FACTIONS), 6)


@pytest.mark.parametrize("last", ["keleres", "argent"])
def test_no_pick_leaves_the_keleres_without_a_home(last):
    rivals = ["keleres", "mentak", "xxcha", "argent"]
    table = drafting(4, [*rivals, "sol"])
    for faction in (faction for faction in rivals if faction != last):
        assert last in table.questions[0].by_id
        table = answer(table, faction)

    assert "has to stay out" in reason(answer, table, last)
    assert "sol" in finish(table).players


def test_a_draft_that_could_not_seat_everyone_is_refused():
    assert "has to stay out" in reason(drafting, 4, ["keleres", "mentak", "xxcha", "argent"])
