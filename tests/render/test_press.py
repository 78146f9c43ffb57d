from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from render.colours import BACKGROUND, PANEL, TEXT
from render.layout import layers
from render.palette import CLEAR
from render.plates import Plate, plate
from render.press import TypeCase, png_of, printed
from render.text import Style, text
from render.ti4.battle import lay_out_battle
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.milty import MiltySheet
from render.ti4.palettes import galaxy_palette, sheets_palette
from render.ti4.preview import lay_out_building
from render.ti4.reading import Reading
from render.ti4.sheets import lay_out_sheets
from tests.render.positions import NAMES, battle_in, late_game
from tests.render.test_setup_pictures import building, drafting

PLAIN_TO_SEE = 64


def visibly_different(block, palette):
    """The share of pixels in which the print departs from the same block painted in full colour and then mapped."""
    both = printed(block, palette), palette.indexed(block.image(BACKGROUND))
    one, other = (np.asarray(palette.image(pixels).convert("RGB"), np.int16) for pixels in both)
    return (abs(one - other) > PLAIN_TO_SEE).any(axis=2).mean()


def test_a_print_of_a_game_looks_like_a_painting():
    game = late_game(fullness=0.5)
    reading = Reading(game.view(None), NAMES, "en")

    assert visibly_different(lay_out_galaxy(reading), galaxy_palette()) < 0.001
    assert visibly_different(lay_out_sheets(reading), sheets_palette()) < 0.0001
    assert visibly_different(lay_out_battle(reading, battle_in(game)), sheets_palette()) == 0


def test_a_print_of_the_set_up_looks_like_a_painting():
    view, names = building(4, 10)

    assert visibly_different(lay_out_building(Reading(view.board, names, "en"), view), galaxy_palette()) < 0.001
    assert visibly_different(MiltySheet(*drafting(3, 4), "en").lay_out(), galaxy_palette()) < 0.001


@pytest.mark.parametrize("place", [(-20, -15), (70, 25), (-200, 0), (0, 200)])
def test_art_that_reaches_over_the_edge_is_cut_there(place):
    for art in (text("Mecatol", Style(40)), plate(60, 40, TEXT)):
        assert visibly_different(layers(100, 50, [art.moved(*place)]), sheets_palette()) == 0


@pytest.mark.parametrize("palette", [galaxy_palette, sheets_palette])
def test_no_colour_of_a_palette_is_mistaken_for_clear(palette):
    rainbow = Image.fromarray(np.random.default_rng(0).integers(256, size=(300, 300, 3), dtype=np.uint8))

    assert palette().indexed(rainbow).max() < CLEAR
    assert len(palette().image(palette().indexed(rainbow)).getpalette()) <= 3 * CLEAR


def test_the_type_case_keeps_what_was_used_last_and_no_more_than_fits():
    case = TypeCase(most_bytes=35_000)

    def sprite(radius):
        return case.sprite(sheets_palette(), Plate(TEXT, radius), 100, 100, PANEL)

    first, second, _third = map(sprite, (1, 2, 3))
    sprite(1)
    sprite(4)

    assert sprite(1) is first
    assert sprite(2) is not second
    assert case.room >= 0


def test_a_png_holds_the_pixels_and_the_colours_of_the_print():
    block, palette = text("Mecatol", Style(41)), sheets_palette()

    Image.open(BytesIO(png_of(block, palette))).verify()
    image = Image.open(BytesIO(png_of(block, palette)))

    assert np.array_equal(image, printed(block, palette))
    assert {BACKGROUND, TEXT} <= {colour for _count, colour in image.convert("RGB").getcolors()}
