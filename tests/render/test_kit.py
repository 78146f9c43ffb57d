import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from render.arrows import arrow, route
from render.colours import BACKGROUND, TEXT
from render.hexagon import STEPS, Hexagon, stencil
from render.layout import Box, flow
from render.picture import ALT_TEXT_LIMIT, alt_text
from render.text import Style, fitted, legible, paragraph, text

STYLE = Style(36)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Jürgen", "Jürgen"),
        ("Ju\u0308rgen", "Jürgen"),
        ("Αθηνά Иван", "Αθηνά Иван"),
        ("𝓜𝓪𝓻𝓪", "Mara"),
        ("🔥 Tom 🔥", "Tom"),
        ("two\nlines\x00", "two lines"),
        ("\u202eTom", "Tom"),
        ("T\u0336\u0353\u0353om", "Tom"),
        ("{player} **%s**", "{player} **%s**"),
        ("李明 さくら 김민준", "李明 さくら 김민준"),
        ("ሰላም2", ""),
        ("محمد2 דָּוִד", unicodedata.normalize("NFC", "محمد2 דָּוִד")),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("To\u200dm", "Tom"),
        ("น้ำผึ้ง प्रिया", "น้ำผึ้ง प्रिया"),
        ("ก" + "\u0e49" * 30, "ก" + "\u0e49" * 3),
        ("\u0e49T\u064eom", "Tom"),
        ("1337", "1337"),
    ],
)
def test_a_name_is_reduced_to_what_the_font_can_show(typed, shown):
    assert legible(typed) == shown


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(max_size=80), st.integers(60, 400))
def test_any_name_fits_its_width_and_paints_only_inside_its_box(name, width):
    line = fitted(legible(name), STYLE, width, smallest=24).moved(20, 20)
    canvas = Image.new("RGB", (500, 100))
    line.paint(canvas)

    assert line.width <= width + 20
    for item in line.items():
        canvas.paste((0, 0, 0), item.box)
    assert canvas.getbbox() is None


def test_text_shrinks_before_it_is_shortened():
    width = text("Construction", STYLE).width - 10

    assert fitted("Construction", STYLE, width, smallest=24).items()[0].name == "Construction"
    assert fitted("Construction", STYLE, width).items()[0].name.endswith("…")


def test_a_paragraph_keeps_a_number_with_what_it_counts():
    width = text("2 carriers, 10", STYLE).width

    lines = paragraph("2 carriers, 10 fighters", STYLE, width).items()

    assert [line.name for line in lines] == ["2 carriers,", "10 fighters"]


def test_a_flow_wraps_and_keeps_the_order():
    word = text("word", STYLE)

    boxes = [item.box for item in flow([word] * 3, 2 * word.width + 10, gap=10, leading=5).items()]

    assert [box.left for box in boxes] == [0, word.width + 10, 0]
    assert boxes[2].top - boxes[0].top == word.height + 5


def test_neighbouring_hexagons_leave_no_seam():
    hexagon = Hexagon(388, 336)
    canvas = Image.new("1", (1200, 1200))
    for q, r in [(0, 0), *STEPS]:
        x, y = hexagon.offset(q, r)
        canvas.paste(1, (400 + x, 400 + y), stencil(hexagon))

    assert all(canvas.crop((350, 350, 838, 786)).getextrema())


def test_a_hexagon_holds_a_wide_box_only_at_its_middle():
    hexagon = Hexagon(388, 336)

    assert hexagon.holds(Box(30, 150, 358, 186))
    assert not hexagon.holds(Box(30, 20, 358, 56))


def test_an_arrow_bends_around_an_obstacle():
    obstacle = Box(280, 240, 320, 360)

    path = route(((100, 300),), ((500, 300),), (obstacle,), Box(0, 0, 600, 600))

    assert (path[0], path[-1]) == ((100, 300), (500, 300))
    assert not any(obstacle.overlaps(Box(x - 6, y - 6, x + 6, y + 6)) for x, y in path)


def test_an_arrow_passes_behind_what_it_cannot_avoid():
    label = Box(200, 80, 240, 120)

    image = arrow(tuple((x, 100) for x in range(100, 400, 10)), TEXT, [label]).image(BACKGROUND)

    assert image.getpixel((180, 100)) == TEXT
    assert image.crop(label).getcolors() == [(40 * 40, BACKGROUND)]


def test_a_long_arrow_is_whole_and_leaves_the_rest_of_its_box_alone():
    path = tuple((100 + 30 * step, 100 + 20 * step) for step in range(40))
    block = arrow(path, TEXT, [])

    image = block.image(BACKGROUND)

    assert {image.getpixel((100 + 3 * step, 100 + 2 * step)) for step in range(385)} == {TEXT}
    assert sum(box.width * box.height for box, _art, _name in block.leaves()) < block.width * block.height / 2


def test_alt_text_keeps_its_beginning_within_the_limit():
    alt = alt_text(["First things first.", *["And more."] * 500])

    assert alt.startswith("First things first.")
    assert len(alt) <= ALT_TEXT_LIMIT
