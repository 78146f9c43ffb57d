"""Names in scripts that join their letters, stack them, or run from the right."""

import numpy as np
import pytest

from engine.core.table import Awaited
from engine.core.text import Text
from render.text import Style, fitted, legible
from render.ti4.battle import lay_out_battle
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.milty import MiltySheet
from render.ti4.preview import lay_out_building
from render.ti4.reading import Reading
from render.ti4.score_chart import lay_out_score_chart
from render.ti4.sheets import lay_out_sheets
from render.typefaces import Weight, _shaped, mask_of
from tests.render.boxes import faults, words
from tests.render.positions import SEATS, battle_in, late_game
from tests.render.test_setup_pictures import building, drafting

TALL_NAMES = ("إِيمَانٌ عليّ", "לֵאָה כֹּהֵן", "ปู่น้ำผึ้ง", "कृष्ण मूर्ति", "ญู" + "\u0e49" * 9, "أَلٍ Ẫgj ปู่")


def glyphs(line):
    """From left to right."""
    return [(glyph.typeface, glyph.number) for glyph in _shaped(line, Weight.BOLD).glyphs]


def one_by_one(letters):
    return [glyph for letter in letters for glyph in glyphs(letter)]


def blots(line):
    """How many stretches of ink stand side by side."""
    inked = np.asarray(mask_of(line, Weight.BOLD, 60)).any(axis=0)
    return np.count_nonzero(np.diff(inked, prepend=False, append=False)) // 2


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("שרה", [*"הרש"]),
        ("שרה Levi", [*"הרש Levi"]),
        ("שרה 12 wins", [*"12 הרש wins"]),
        ("שרה (לוי)", [*"(יול) הרש"]),
        ("שרה…", [*"…הרש"]),
        ("דן ١٢٣", [*"١٢٣ ןד"]),
        ("301 → 204", [*"301 → 204"]),
    ],
)
def test_each_script_runs_its_own_way(line, from_the_left):
    assert glyphs(line) == one_by_one(from_the_left)


def test_arabic_letters_join_unless_they_are_told_not_to():
    assert blots("محمد") == 1
    assert blots("مح\u200cمد") == 2


def test_a_vowel_point_stays_with_its_letter():
    assert glyphs("מָר") == glyphs("ר") + glyphs("מָ")


def test_a_devanagari_vowel_goes_before_its_consonant_and_a_cluster_is_one_letter():
    assert glyphs("कि")[1:] == glyphs("क")
    assert len(glyphs("क्ष")) == 1


def test_a_thai_tone_mark_rises_above_a_vowel():
    bare, stacked = (mask_of(legible(name), Weight.BOLD, 60) for name in ("น้า", "น้ำ"))

    assert stacked.height > bare.height + 5


@pytest.mark.parametrize("name", TALL_NAMES)
def test_a_tall_name_has_every_glyph_and_keeps_to_its_line(name):
    assert all(number for _typeface, number in glyphs(legible(name)))

    for width in range(40, 300, 5):
        line = fitted(legible(name), Style(38), width)
        (item,) = line.items()

        assert item.box.right <= width
        assert 0 <= item.box.top < item.box.bottom <= line.height + 1


@pytest.mark.parametrize("shift", range(len(TALL_NAMES)))
def test_tall_names_touch_nothing(shift):
    names = TALL_NAMES[shift:] + TALL_NAMES[:shift]
    game = late_game(fullness=0.2)
    game.now.awaited = [Awaited(game.active_player, Text("Ägypten fills high lines"))]
    reading = Reading(game.view(None), dict(zip(SEATS, names, strict=True)), "en")
    (built, _names), (draft, _names) = building(6, 3), drafting(6, 12)

    pictures = [
        lay_out_sheets(reading),
        lay_out_galaxy(reading),
        lay_out_battle(reading, battle_in(game)),
        lay_out_score_chart(reading),
        lay_out_building(Reading(built.board, dict(zip(built.colours, names, strict=True)), "en"), built),
        MiltySheet(draft, dict(zip(draft.colours, names, strict=True)), "en").lay_out(),
    ]

    assert set(map(legible, names)) <= set(words(pictures[0]))
    assert [fault for picture in pictures for fault in faults(picture)] == []
