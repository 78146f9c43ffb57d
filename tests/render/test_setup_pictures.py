from random import Random

import pytest

from data.ti4 import BASE_BOX, Colour
from engine.core.command import advance
from engine.ti4.galaxy import generated
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty
from engine.ti4.preparation.table import bare_board
from engine.ti4.setup import Setup
from engine.ti4.slices import assemble, generate_slices
from render.ti4.milty import MiltySheet, draw_milty, draw_slices
from render.ti4.preview import draw_building, draw_preview, lay_out_building, lay_out_preview
from render.ti4.reading import Reading
from tests.engine.ti4.preparation.turns import answer
from tests.render.boxes import faults, words

NAMES = ["W" * 32, "Иван Ångström", "東京", "", "@everyone", "g"]


def after(table, answers):
    advance(table)
    for _answer in range(answers):
        table = answer(table)
    return table.view(None), dict(zip(table.colours, NAMES, strict=False))


def building(players, answers):
    colours = dict(zip(["sardakk", "jolnar", "creuss", "arborec", "yssaril", "l1z1x"][:players], Colour, strict=False))
    return after(Building.for_(Setup(colours=colours), "picture"), answers)


def drafting(players, answers):
    slices = generate_slices(BASE_BOX, min(players + 1, 6), Random(players))
    return after(Milty.for_(list(Colour)[:players], slices, list(BASE_BOX.factions), "picture"), answers)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_nothing_overlaps(players):
    layouts = [
        lay_out_preview(Reading(bare_board(galaxy), {}, "en"), galaxy)
        for galaxy in (
            generated(BASE_BOX, players, Random(1)),
            assemble(BASE_BOX, generate_slices(BASE_BOX, players, Random(1))),
        )
    ]
    view, names = building(players, 40)
    layouts.append(lay_out_building(Reading(view.board, names, "en"), view))
    layouts.append(MiltySheet(*drafting(players, 2 * players), "en").lay_out())

    assert [fault for layout in layouts for fault in faults(layout)] == []


def test_the_preview_shows_the_balance_and_the_trade_goods_of_five_players():
    galaxy = generated(BASE_BOX, 5, Random(1))

    shown = words(lay_out_preview(Reading(bare_board(galaxy), {}, "en"), galaxy))

    assert sum(word.startswith("value ") for word in shown) == 5
    assert {"Home 310", "+4 trade goods"} <= set(shown)
    assert any(word.startswith("Spread ") for word in shown)


def test_each_picture_is_small_and_has_alt_text():
    slices = generate_slices(BASE_BOX, 4, Random(1))
    pictures = {
        "Nearest to the home at 301": draw_preview(assemble(BASE_BOX, slices[:3])),
        "goes on one of 101": draw_building(*building(3, 0)),
        "Slice D": draw_slices(slices, ["sol"]),
        "Иван Ångström: no pick yet": draw_milty(*drafting(6, 1)),
    }

    for said, picture in pictures.items():
        assert said in picture.alt
        assert len(picture.png) < 1_000_000
