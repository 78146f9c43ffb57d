"""Planets, systems and galaxies that are not as the base game prints them."""

import pytest

from bot.games.ti4.typing import tactical
from data.ti4 import BASE_BOX, Colour, TechColour, Trait
from engine.core.command import advance
from engine.core.question import Refusal
from engine.hexes import SPIRAL
from engine.ti4.notation.map_strings import read_map, write_map
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.reshaping import add_planet, remove_planet
from engine.ti4.rules.technology import Laboratory
from engine.ti4.setup import Setup, galaxy_of, new_game
from engine.ti4.state import Game
from render.ti4.close_up import lay_out_system
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.preview import draw_preview
from render.ti4.reach import lay_out_reach
from render.ti4.reading import Reading
from render.ti4.sheets import lay_out_sheets
from render.ti4.survey import survey
from tests.bot.typing.keyboard import Keyboard
from tests.editions.frontier.cards import BOX, EDITION
from tests.render.boxes import faults, words

EIGHT = ("sol", "hacan", "creuss", "xxcha", "muaat", "yin", "naalu", "letnev")
FOUR_RINGS = (
    "19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 "
    "37 -1 38 39 -1 40 -1 41 42 -1 43 44 -1 45 -1 46 83B2 -1 "
    "0 -1 -1 0 47 -1 0 -1 -1 0 48 -1 0 49 -1 0 -1 -1 0 50 -1 0 96 -1"
)
SMALL = "22 44 19 42 24 {} 0 -1 -1 -1 0 -1 -1 -1 0"


def eight_players():
    setup = Setup(colours=dict(zip(EIGHT, Colour, strict=True)), edition=EDITION, galaxy=read_map(BOX, FOUR_RINGS))
    game = new_game(setup, "seed")
    advance(game)
    return game


@pytest.mark.parametrize(("technologies", "goods"), [(["landscaping"], 1), ([], 0)])
def test_a_planet_has_the_traits_and_the_specialty_that_a_card_gives_it(scene, technologies, goods):
    sol = scene.seat("sol", technologies=technologies, planets=["Wellon"], hand=["Industrial Initiative"])
    scene.tiles({"201": "Wellon"})
    scene.start(edition=EDITION)

    sol.play("Industrial Initiative")

    (jord,) = survey(Reading(scene.game.view(None), {}, "en"))["301"].worlds
    assert sol.sheet.trade_goods == 1 + goods
    assert (Laboratory(scene.game, "sol").specialties.get("jord") is TechColour.GREEN) is bool(goods)
    assert set(jord.traits) == (set(Trait) if goods else set())


def test_a_planet_that_is_added_to_a_system_can_be_taken(scene):
    sol = scene.seat("sol", units={"301": "carrier, infantry"})
    scene.start(edition=EDITION, prepare=lambda game: add_planet(game, "latecomer", "201"))

    sol.attack("201", with_="carrier, infantry")
    sol.land("infantry")

    assert scene.game.planets_of("sol") == ["jord", "latecomer"]
    assert "Latecomer" in words(lay_out_galaxy(Reading(scene.game.view(None), {}, "en")))


def test_a_destroyed_planet_takes_its_units_and_its_law_with_it(scene):
    scene.tiles({"201": "Abyz"})
    sol = scene.seat("sol", units={"301": "carrier, infantry"})
    scene.seat("hacan", units={"Abyz": "infantry, pds"})
    scene.law("Core Mining", planet="Abyz")
    scene.start(prepare=lambda game: remove_planet(game, "abyz"))

    sol.attack("201", with_="carrier, infantry")

    game = scene.game
    assert sol.options == ["infantry/fria"]
    assert (game.units_of("hacan"), game.laws, game.agenda_deck.purged) == ([], [], ["core_mining"])
    assert "Abyz" not in words(lay_out_galaxy(Reading(game.view(None), {}, "en")))


@pytest.mark.parametrize(("technologies", "reaches"), [(["smoke_stacks"], False), ([], True)])
def test_an_anomaly_that_a_card_makes_works_as_a_printed_one(scene, technologies, reaches):
    sol = scene.seat("sol", units={"301": "cruiser", "Jord": "space dock"}, technologies=technologies)
    scene.start(edition=EDITION)

    sol.activate("101")

    assert ("cruiser/301" in sol.options) is reaches


@pytest.mark.parametrize(("flipped", "beyond"), [(False, ["201"]), (True, ["102", "201"])])
def test_a_system_off_the_grid_is_reached_by_the_wormholes_of_the_side_that_is_up(scene, flipped, beyond):
    scene.tiles({"201": 96, "102": "Lodor"})
    sol = scene.seat("sol", units={"301": "cruiser"})
    scene.start(edition=EDITION, prepare=lambda game: setattr(game.systems["901"], "flipped", flipped))

    sol.attack("901", with_="cruiser")

    assert sol.units("901") == {"cruiser": 1}
    assert sorted(adjacent(scene.game, "901")) == beyond


@pytest.mark.parametrize(("typed", "written", "name"), [("95", "95A", "Trapdoor"), ("95b", "95B", "Open Trapdoor")])
def test_the_side_of_a_tile_lasts_from_a_map_string_through_a_save(typed, written, name):
    galaxy = read_map(BOX, SMALL.format(typed))
    setup = Setup(colours=dict(zip(EIGHT[:3], Colour, strict=False)), edition=EDITION, galaxy=galaxy)

    game = Game.model_validate_json(new_game(setup, "seed").save())

    assert (game.systems["106"].tile.name, "901" in game.systems) == (name, False)
    assert write_map(galaxy_of(game)).split()[5] == written


@pytest.mark.parametrize("typed", ["96A", "97"])
def test_a_side_or_a_tile_that_the_box_lacks_is_refused(typed):
    with pytest.raises(Refusal):
        read_map(BOX, SMALL.format(typed))


def test_four_rings_are_read_and_written_where_the_box_has_a_layout_for_them():
    game = eight_players()

    assert galaxy_of(game).homes == [f"4{place:02}" for place in range(1, 25, 3)]
    assert write_map(galaxy_of(Game.load(game.save()))) == FOUR_RINGS
    with pytest.raises(Refusal):
        read_map(BASE_BOX, FOUR_RINGS.replace("96", "-1"))
    with pytest.raises(Refusal):
        read_map(BOX, f"{FOUR_RINGS} 95")


def test_three_rings_that_are_padded_out_to_four_stay_three():
    padded = write_map(read_map(BOX, SMALL.format(45))) + " 0" * 24

    assert read_map(BOX, padded) == read_map(BOX, SMALL.format(45))


def test_nothing_overlaps_with_eight_players_four_rings_and_two_systems_apart():
    game = eight_players()
    reading = Reading(game.view(None), {}, "en")

    galaxy = lay_out_galaxy(reading)

    assert set(game.systems) - set(SPIRAL) == {"900", "901"}
    assert set(game.systems) <= set(words(galaxy))
    for picture in (galaxy, lay_out_sheets(reading), lay_out_reach(reading, "sol"), lay_out_system(reading, "422")):
        assert faults(picture) == []
    assert "8 players" in draw_preview(galaxy_of(game), edition=EDITION).alt


def test_the_fourth_ring_is_typed_like_the_others(scene):
    scene.tiles({"424": "Wellon"})
    sol = scene.seat("sol", units={"301": "carrier, infantry"})
    scene.start(edition=EDITION)

    keyboard = Keyboard(sol).type(tactical.activate, "424").type(tactical.move, "carrier 301, gf")
    keyboard.type(tactical.land).confirm()

    assert sol.units("Wellon") == {"infantry": 1}
