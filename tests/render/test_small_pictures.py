"""The close-up, the single sheet, the battle, the reach and the chart."""

import pytest

from bot.games.ti4.module import MODULE as TI4
from data.ti4 import UnitKind
from engine.core.result import Result
from engine.ti4.rules.battle_report import BattleReport
from engine.ti4.state import Law
from render.galactic.hexes import Highlight
from render.ti4.battle import MOST_ROUNDS, draw_battle, lay_out_battle
from render.ti4.close_up import draw_system, lay_out_system
from render.ti4.player_sheet import lay_out_sheet
from render.ti4.reach import arrivals, lay_out_reach
from render.ti4.reading import Reading
from render.ti4.score_chart import lay_out_score_chart
from tests.render.boxes import faults, words
from tests.render.positions import NAMES, SEATS, opening, place

GRAVITY_RIFT = 41


def read(game):
    return Reading(game.view(None), NAMES, "en")


def report_of(scene):
    (exhibit,) = [entry.exhibit for entry in scene.entries if entry.exhibit]
    return BattleReport.model_validate_json(exhibit)


def test_a_battle_shows_every_die_and_the_losses_but_only_once_it_is_over(scene):
    sol = scene.seat("sol", units={"101": "dreadnought, cruiser"})
    hacan = scene.seat("hacan", units={"102": "2 cruisers"})
    scene.dice(5, 6, 9, 2, 10, 3, 4)

    sol.attack("102", with_="dreadnought, cruiser")
    assert not any(entry.exhibit for entry in scene.entries)
    sol.sustain("dreadnought")

    shown = " ".join(words(lay_out_battle(read(scene.game), report_of(scene))))
    assert hacan.units("102") == {}
    assert "Dreadnought damage 1 1 cruiser Cruiser 1 DEFENDER WIPED OUT" in shown
    assert "Cruiser 2 → 0" in shown
    assert "ROUND 1 1 hit dreadnought 5+ 5 cruiser 7+ 6 1 hit cruiser 7+ 9 2 ROUND 2 1 hit" in shown
    assert "Hacan loses 2 cruisers" in draw_battle(scene.game.view(None), NAMES, "en", report_of(scene)).alt


def test_cannons_and_bombardment_are_shown_with_the_combat_that_they_precede(scene):
    scene.tiles({"102": "Wellon", "103": "Lodor"})
    sol = scene.seat("sol", units={"101": "dreadnought, carrier, 3 infantry"})
    scene.seat("hacan", units={"102": "cruiser", "Wellon": "2 infantry"})
    scene.seat("xxcha", units={"Lodor": "pds"}, technologies=["PDS II"])
    scene.dice(4, 10, 1, 1, 7, 10, 1, 1, 1)

    sol.attack("102", with_="dreadnought, carrier, 3 infantry")
    scene.play_on()

    reports = [BattleReport.model_validate_json(entry.exhibit) for entry in scene.entries if entry.exhibit]
    pictures = [lay_out_battle(read(scene.game), report) for report in reports]
    in_space, on_the_ground = (" ".join(words(picture)) for picture in pictures)
    assert "BEFORE THE COMBAT · SPACE CANNON" in in_space
    assert "Xxcha" in in_space
    assert "0 hits pds 5+ 4" in in_space
    assert "BEFORE THE COMBAT · BOMBARDMENT 1 hit dreadnought 5+ 7" in on_the_ground
    assert "CANNON" not in on_the_ground
    assert not any(map(faults, pictures))


def test_ships_that_retreat_are_no_losses(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser", "203": "carrier"})
    scene.dice(1, 1)

    sol.attack("102", with_="cruiser")
    hacan.choose("retreat")

    shown = words(lay_out_battle(read(scene.game), report_of(scene)))
    assert "RETREATED" in shown
    assert "→" not in shown


def test_a_long_battle_leaves_out_its_middle(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(*[1, 1] * (MOST_ROUNDS + 2), 10, 10)

    sol.attack("102", with_="cruiser")

    shown = words(lay_out_battle(read(scene.game), report_of(scene)))
    assert {"A draw", "ROUND 4", "3 ROUNDS NOT SHOWN", "ROUND 8", "ROUND 11"} <= set(shown)
    assert "ROUND 5" not in shown


def test_a_close_up_names_what_the_hex_shows_as_symbols():
    game = opening()
    game.laws.append(Law(card="demilitarized_zone", planet="mecatol_rex"))
    game.systems["000"].tokens.append("hacan")
    place(game, "sol", "000", UnitKind.DREADNOUGHT, 2, damaged=1)

    shown = words(lay_out_system(read(game), "000"))

    assert {"2 dreadnoughts", "damage", "Demilitarized Zone", "Token of Hacan", "Custodians", "106"} <= set(shown)
    assert "201" not in shown
    assert "Sol has 2 dreadnoughts." in draw_system(game.view(None), NAMES, "en", "000").alt


def test_a_single_sheet_shows_units_and_only_its_own_laws():
    game = opening()
    game.laws.append(Law(card="minister_of_war", owner="sol"))

    own, other = (words(lay_out_sheet(read(game), seat)) for seat in ("sol", "hacan"))

    assert own[own.index("carrier") + 1] == "2/4"
    assert ("Minister of War" in own, "Minister of War" in other) == (True, False)


@pytest.mark.parametrize("has_drive", [True, False])
def test_reach_tells_a_plain_move_from_a_boosted_and_a_risky_one(scene, has_drive):
    scene.tiles({"201": GRAVITY_RIFT})
    scene.seat("sol", units={"301": "carrier"}, activated=["302"], technologies=["Gravity Drive"] * has_drive)
    view = scene.game.view("sol")

    found = arrivals(view, "sol")
    picture = lay_out_reach(Reading(view, NAMES, "en"), "sol")

    assert found["318"].plain
    assert found["101"].by_rift
    assert "302" not in found
    assert bool("317" in found and found["317"].boosted) is has_drive
    assert bool("000" in found and found["000"].boosted_by_rift) is has_drive
    assert ("through a rift:" in " ".join(words(picture)).partition("000 one with Gravity Drive, ")[2]) is has_drive
    assert sum(isinstance(piece.art, Highlight) for piece in picture.pieces) == len(found)
    assert faults(picture) == []


def test_the_chart_comes_with_the_last_pictures_and_follows_the_rounds():
    game = opening(SEATS[:3])
    game.past_scores = [dict.fromkeys(game.players, points) for points in (0, 1, 3)]
    game.players["sol"].points = 10
    assert len(TI4.presenter.pictures(game.view(None), NAMES, "en")) == 2

    game.result = Result(("sol",))

    assert "Sol: 1, 3, 10." in TI4.presenter.pictures(game.view(None), NAMES, "en")[2].alt
    assert faults(lay_out_score_chart(read(game))) == []


def test_a_side_that_is_left_alone_by_a_skilled_retreat_has_not_retreated(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    hacan = scene.seat("hacan", units={"102": "cruiser", "203": "carrier"}, hand=["Skilled Retreat"])

    sol.attack("102", with_="cruiser")
    hacan.play("Skilled Retreat")
    scene.play_on(until="end_turn")

    shown = words(lay_out_battle(read(scene.game), report_of(scene)))
    assert [word for word in shown if word in ("A draw", "STAYS", "RETREATED")] == ["A draw", "STAYS", "RETREATED"]
