"""What the pictures show of Prophecy of Kings and the Codices."""

from functools import cache
from random import Random

import pytest

from data.ti4 import Colour, Phase, Shape, UnitKind, Wormhole
from engine.core.command import advance
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.galaxy import generated
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import Milty
from engine.ti4.preparation.table import bare_board
from engine.ti4.rules.purging import purge
from engine.ti4.rules.reshaping import add_planet, replace_tile, swap_systems
from engine.ti4.setup import Setup, new_game
from engine.ti4.slices import generate_slices
from engine.ti4.state import NOWHERE, Game, KeptUnit, LastMove
from render.galactic.colours import DAMAGE
from render.ti4.arrangement import arrange
from render.ti4.close_up import describe_system, lay_out_system
from render.ti4.command_sheet import sheet_content
from render.ti4.contents import Stack
from render.ti4.forces import stack_block
from render.ti4.galaxy import lay_out_galaxy
from render.ti4.milty import MiltySheet
from render.ti4.player_sheet import lay_out_sheet
from render.ti4.preview import lay_out_building, lay_out_preview
from render.ti4.reach import lay_out_reach
from render.ti4.reading import Reading
from render.ti4.score_chart import lay_out_score_chart
from render.ti4.sheets import lay_out_sheets
from render.ti4.survey import survey
from tests.render.boxes import faults, words
from tests.render.positions import place

EDITION = OFFERING.edition(["pok", "codex"])
BOX = box_of(EDITION)
SEATS = ("sol", "letnev", "creuss", "naalu", "naaz_rokha", "argent", "arborec", "titans")


def setup_for(players=8, shape=Shape.USUAL):
    return Setup(colours=dict(zip(SEATS[:players], Colour, strict=False)), edition=EDITION, shape=shape)


@cache
def saved_opening(players, shape):
    return new_game(setup_for(players, shape), "pictures").save()


def opening(players=8, shape=Shape.USUAL):
    return Game.model_validate_json(saved_opening(players, shape))


def read(game, language="en"):
    return Reading(game, {}, language)


def crowded(players=8, shape=Shape.USUAL):
    """Mechs, attachments and tokens all over the galaxy, and all that a sheet can hold on the first."""
    game, dice = opening(players, shape), Random(0)
    game.round, game.phase = 6, Phase.ACTION
    attachments = [card.id for card in BOX.explorations.values() if card.attaches]

    for position, system in game.systems.items():
        seat = dice.choice(game.seats)
        system.tokens = [other for other in game.seats if dice.random() < 0.2]
        system.found_wormholes = [Wormhole.GAMMA] * (dice.random() < 0.1)
        system.storm = Wormhole.BETA if system.frontier and dice.random() < 0.2 else None
        for kind in dice.sample([UnitKind.DREADNOUGHT, UnitKind.CARRIER, UnitKind.FIGHTER], dice.randrange(4)):
            place(game, seat, position, kind, 2, damaged=kind is UnitKind.DREADNOUGHT)

        for planet in game.planets_in(position):
            card = game.planets[planet]
            card.spoils = 12 if card.owner else 0
            card.owner = card.owner or seat
            card.sleeper = seat if dice.random() < 0.2 else None
            place(game, card.owner, position, UnitKind.MECH, 2, planet=planet, damaged=dice.randrange(2))
            place(game, card.owner, position, UnitKind.INFANTRY, 3, planet=planet)
            if attachments and dice.random() < 0.3:
                game.attachments[attachments.pop()] = planet

    empty = next(position for position, system in game.systems.items() if system.frontier)
    add_planet(game, "mirage", empty)
    game.last_move = LastMove(player="sol", system="901", origins=[empty])

    sol = game.players["sol"]
    sol.relics, sol.foreign_tokens = list(BOX.relics)[:5], game.others("sol")
    sol.fragments = [card.id for card in BOX.explorations.values() if card.fragment] * 2
    sol.exhausted += [sol.leaders[0], sol.relics[0]]
    game.kept_units = [KeptUnit(owner="letnev", kind=kind, keeper="sol") for kind in UnitKind for _copy in range(12)]
    purge(game, "letnev", game.players["letnev"].locked[-1])
    return game


@pytest.mark.parametrize(
    ("players", "shape", "language"), [(8, Shape.USUAL, "en"), (7, Shape.HYPERLANES, "de"), (5, Shape.HYPERLANES, "en")]
)
def test_nothing_overlaps_in_a_crowded_game(players, shape, language):
    reading = read(crowded(players, shape), language)

    pictures = [lay_out_galaxy(reading), lay_out_sheets(reading), lay_out_sheet(reading, "sol")]
    pictures += [lay_out_reach(reading, "sol"), lay_out_score_chart(reading)]
    pictures += [lay_out_system(reading, position) for position in ("901", reading.view.players["sol"].home)]

    assert [fault for picture in pictures for fault in faults(picture)] == []


@pytest.mark.parametrize("layout", BOX.all_layouts, ids=lambda layout: f"{layout.players} {layout.shape}")
def test_nothing_overlaps_before_the_game(layout):
    galaxy = generated(BOX, layout.players, Random(1), layout.shape)
    building = Building.for_(setup_for(layout.players, layout.shape), "tiles")
    advance(building)

    assert faults(lay_out_preview(read(bare_board(galaxy, EDITION)), galaxy)) == []
    assert faults(lay_out_building(read(building.board), building)) == []


def test_nothing_overlaps_in_a_draft_for_eight():
    draft = Milty.for_(list(Colour), generate_slices(BOX, 9, Random(1)), list(BOX.factions)[-11:], "draft", EDITION)

    assert faults(MiltySheet(draft, {}, "de").lay_out()) == []


def hex_words(game, position):
    return words(arrange(survey(read(game))[position]).block)


def sheet_words(game, seat):
    return words(sheet_content(read(game), seat))


def test_tokens_are_on_the_map_and_in_its_key_while_they_are_in_play():
    game = opening()
    empty = next(position for position, system in game.systems.items() if system.frontier)
    assert "frontier" in hex_words(game, empty)
    assert "Ion storm" not in words(lay_out_galaxy(read(game)))

    system = game.systems[empty]
    system.frontier, system.storm, system.found_wormholes = False, Wormhole.BETA, [Wormhole.GAMMA]

    assert {"frontier", "ion storm", "beta", "gamma"} & set(hex_words(game, empty)) == {"ion storm", "beta", "gamma"}
    assert "Ion storm" in words(lay_out_galaxy(read(game)))
    assert "Ion storm" in describe_system(read(game), empty)


def test_the_nexus_shows_the_side_that_is_up_and_its_legendary_planet():
    game = opening()
    assert {"Mallice", "legendary", "gamma", "Wormhole Nexus"} <= set(hex_words(game, "901"))
    assert "alpha" not in hex_words(game, "901")

    game.systems["901"].flipped = True

    assert {"alpha", "beta", "gamma"} <= set(hex_words(game, "901"))


def test_an_anomaly_with_a_planet_is_named_for_its_kind():
    game = opening()

    assert survey(read(game))[game.planets["cormund"].system].caption == "Gravity rift"


def test_commodities_on_a_planet_are_counted_there():
    game = opening()
    assert "commodity" not in hex_words(game, "401")

    game.planets["jord"].spoils = 7

    assert {"commodity", "7"} <= set(hex_words(game, "401")) & set(sheet_words(game, "sol"))


def test_a_sleeper_lies_on_its_planet():
    game = opening()
    assert "sleeper" not in hex_words(game, "000")

    game.planets["mecatol_rex"].sleeper = "titans"

    assert "sleeper" in hex_words(game, "000")
    assert "Sleeper" in words(lay_out_system(read(game), "000"))


def test_a_dimensional_tear_is_drawn_as_a_gravity_rift():
    colours = dict(zip(("cabal", "sol", "hacan"), Colour, strict=False))
    game = new_game(Setup(colours=colours, edition=EDITION), "pictures")
    systems = survey(read(game))

    assert [systems[player.home].anomalies for player in game.players.values()] == [("gravity_rift",), (), ()]
    assert faults(lay_out_galaxy(read(game))) == []


def test_systems_are_drawn_as_heroes_leave_them():
    game = opening()
    advance(game)

    swap_systems(game, "401", "101")
    replace_tile(game, "102", 81)

    assert {"Jord", "HOME"} <= set(hex_words(game, "101"))
    assert "Muaat Supernova" in hex_words(game, "102")


def test_trade_goods_on_a_leader_are_shown_with_it():
    game = opening()
    sol = game.players["sol"]
    sol.stashed_goods[sol.leaders[0]] = 3

    assert "3 trade goods" in sheet_words(game, "sol")


def test_a_leader_is_locked_with_its_progress_or_unlocked_or_purged():
    game = opening()
    sol = game.players["sol"]
    commander, hero = sol.locked
    assert sheet_words(game, "sol").count("locked") == 2
    assert "0/3" in sheet_words(game, "sol")

    sol.leaders.append(sol.locked.pop(0))
    purge(game, "sol", hero)

    assert "locked" not in sheet_words(game, "sol")
    assert {BOX.leaders[commander].name, BOX.leaders[hero].name} <= set(sheet_words(game, "sol"))
    assert BOX.leaders[commander].name not in sheet_words(game, "letnev")

    game.players["letnev"].notes_in_play.append("alliance/sol")

    assert BOX.leaders[commander].name in sheet_words(game, "letnev")


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_leader_and_relic_fits_on_a_sheet(language):
    game = opening()
    sol = game.players["sol"]
    sol.leaders, sol.locked, sol.relics = [], list(BOX.leaders), list(BOX.relics)

    assert faults(lay_out_sheet(read(game, language), "sol")) == []


def test_an_exhausted_agent_looks_different():
    game = opening()
    ready = sheet_content(read(game), "sol").image(DAMAGE)

    game.players["sol"].exhausted += game.players["sol"].leaders

    assert sheet_content(read(game), "sol").image(DAMAGE) != ready


def test_a_sheet_shows_finds_and_captives_only_for_their_holder():
    game = crowded()
    shown = {BOX.relics[game.players["sol"].relics[0]].name, "Fragments", "Captured", "In the fleet pool"}

    assert shown <= set(sheet_words(game, "sol"))
    assert not shown & set(sheet_words(game, "letnev"))


def test_a_planet_in_no_system_counts_on_the_sheet():
    game = opening()
    add_planet(game, "custodia_vigilia", NOWHERE)
    game.planets["custodia_vigilia"].owner = "sol"

    assert {"2 planets, ready:", "Custodia Vigilia"} <= set(sheet_words(game, "sol"))


def test_no_two_factions_at_a_table_have_the_same_letters():
    reading = read(opening())

    assert [reading.emblem(seat).letters for seat in SEATS] == ["S", "L", "C", "Nl", "Nz", "Ag", "Ab", "T"]


def test_damage_in_space_stands_on_a_red_tag():
    stack = stack_block(Stack(UnitKind.DREADNOUGHT, 2, damaged=1), read(opening()).emblem("sol"), 1)

    assert DAMAGE in {colour for _count, colour in stack.image((0, 0, 0)).getcolors(10_000)}
