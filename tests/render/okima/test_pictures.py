"""The pictures of Gates of Okima."""

from io import BytesIO

import pytest
from PIL import Image

from engine.okima.state.units import Tactic
from render.okima.battles import mapped_battle
from render.okima.galaxy import mapped_galaxy
from render.okima.sheets import own_sheet, table_sheet
from tests.engine.okima.scene import Scene

NAMES = {"red": "Alice", "blue": "Bob"}


def lines_of(mapped, region):
    return next(list(each.lines) for each in mapped.regions if each.id == region)


@pytest.mark.parametrize(
    ("seat", "line"), [("red", "Red: 2 × Cruiser"), ("blue", "A fleet of Red"), (None, "A fleet of Red")]
)
def test_only_its_owners_map_says_what_a_fleet_is(seat, line):
    scene = Scene()
    scene.red.units("201", "2 cruiser")

    mapped = mapped_galaxy(scene.game.view(seat), NAMES, "en", seat)

    assert (lines_of(mapped, "201"), len(mapped.regions)) == ([line], 37)
    assert Image.open(BytesIO(mapped.picture.png)).width < 1300


def test_the_sheets_are_in_the_readers_language_and_the_public_one_has_no_stock():
    game = Scene().game

    assert "50 AWE" in own_sheet(game.view("red"), NAMES, "de", "red").alt
    assert "50" not in table_sheet(game.view(None), NAMES, "de").alt


def test_each_square_of_a_battle_by_hand_can_be_tapped():
    scene = Scene()
    scene.neutrals("101", "warden")
    scene.red.units("101", "corvette").plans(tactics=(Tactic.BY_HAND,))
    scene.battles()

    mapped = mapped_battle(scene.game.view("red"), NAMES, "en")

    assert set(scene.red.question.by_id) - {each.id for each in mapped.regions} == {"follow_the_plan"}
    assert lines_of(mapped, "E8") == ["Red: 1 × Corvette, shield 1, armour 1, hull 1"]
