from itertools import combinations

import pytest

from data.catalogues import languages
from engine.core.command import advance
from engine.ti3.editions import OFFERING
from engine.ti3.setup import game_by_lot
from render.galactic.hexes import HEX
from render.ti3.galaxy import draw_galaxy, lay_out_galaxy, map_galaxy, whole_board
from render.ti3.sheets import draw_sheets, lay_out_sheets
from render.ti3.survey import Sign, Survey
from render.ti3.tiles import arrange
from tests.render.ti3.positions import crowded


@pytest.fixture(scope="module")
def game():
    return crowded()


def test_all_that_a_system_holds_stays_inside_its_hex(game):
    for system in Survey(game.view(None), {}, "de").systems().values():
        assert all(HEX.holds(item.box) for item in arrange(system).block.items()), system.label


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lay_out", [lay_out_galaxy, lay_out_sheets])
def test_nothing_overlaps_or_leaves_the_picture(game, lay_out, language):
    block = lay_out(Survey(game.view(None), dict.fromkeys(game.players, "Wilhelmina " * 6), language))
    items = block.items()

    assert all(item.box.right <= block.width and item.box.bottom <= block.height for item in items)
    assert not [(a.name, b.name) for a, b in combinations(items, 2) if a.box.grown(-2).overlaps(b.box.grown(-2))]


def test_a_face_down_counter_is_shown_and_what_it_is_changes_nothing(game):
    survey = Survey(game.view(None), {}, "en")
    assert Sign.UNEXPLORED in survey.world(next(iter(game.unexplored))).signs
    assert Sign.BURIED in survey.world(next(iter(game.buried))).signs
    assert survey.systems() == Survey(game, {}, "en").systems()


def test_every_system_and_planet_can_be_tapped(game):
    mapped = map_galaxy(game.view(None), {}, "en")

    assert {region.id for region in mapped.regions} == {*game.systems, *game.planets}
    assert [draw(game.view(None), {}).png[1:4] for draw in (draw_galaxy, draw_sheets)] == [b"PNG", b"PNG"]


def test_a_galaxy_that_is_being_built_shows_its_open_places():
    game = game_by_lot(OFFERING.including_unfinished().read("se", ["built_galaxy"]), 8, 1)
    advance(game)

    assert len(whole_board(Survey(game.view(None), {}, "en")).corners) == 61 > len(game.systems)
