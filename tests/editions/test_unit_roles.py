"""Units that the base game lacks: a second ground force, which sustains damage, and a structure that fights."""

import pytest

from bot.games.ti4.typing import tactical
from bot.games.ti4.typing.vocabulary import vocabulary
from data.ti4 import BASE_BOX, Phase, UnitKind
from engine.core.question import Refusal
from engine.ti4.computer import command_for
from engine.ti4.editions import BASE_EDITION
from engine.ti4.rules.off_board import give_back, keep, kept_by
from engine.ti4.rules.units import in_reinforcements, remove
from tests.actor import Actor
from tests.bot.typing.keyboard import Keyboard
from tests.editions.frontier.cards import EDITION


def invade(scene, fleet, garrison="", *, technologies=(), defences=(), tile="Wellon"):
    """Sol flies from its home to the planets next door."""
    scene.tiles({"201": tile})
    sol = scene.seat("sol", units={"301": fleet}, technologies=list(technologies))
    hacan = scene.seat("hacan", units={tile: garrison} if garrison else {}, technologies=list(defences))
    scene.start(edition=EDITION)
    sol.activate("201")
    return sol, hacan


def test_a_mech_is_carried_lands_and_takes_a_planet(scene):
    sol, _hacan = invade(scene, "carrier, mech")

    assert sol.question.suggest() == {"carrier/301": 1, "mech/301": 1}
    sol.move("carrier, mech")
    sol.take_suggestion("land")

    assert (sol.units("Wellon"), scene.game.planets["wellon"].owner) == ({"mech": 1}, "sol")


@pytest.mark.parametrize(("technologies", "fits"), [([], False), (["feather_strider"], True)])
def test_a_mech_takes_up_capacity_unless_its_sheet_says_otherwise(scene, technologies, fits):
    sol, _hacan = invade(scene, "dreadnought, carrier, 2 mechs, infantry", technologies=technologies)

    assert (sol.question.refusal({"dreadnought/301": 1, "mech/301": 2, "infantry/301": 1}) is None) is fits


def test_a_mech_that_takes_no_capacity_still_needs_a_ship_that_has_some(scene):
    sol, _hacan = invade(scene, "cruiser, carrier, mech", technologies=["feather_strider"])

    with pytest.raises(Refusal):
        sol.move("cruiser, mech")

    sol.move("carrier")
    assert sol.units("301") == {"cruiser": 1}


def test_mechs_do_not_count_against_the_fleet_pool(scene):
    sol, _hacan = invade(scene, "3 carriers, 4 mechs")

    sol.move("3 carriers, 4 mechs")
    sol.decline("land")

    assert sol.units("201") == {"carrier": 3, "mech": 4}


def test_a_mech_sustains_damage_in_ground_combat(scene):
    sol, _hacan = invade(scene, "carrier, mech", "infantry")
    scene.dice(6, 8)

    sol.move("carrier, mech")
    sol.land("mech")
    sol.sustain("mech")

    assert [(unit.kind, unit.damaged) for unit in scene.game.units_on("wellon")] == [("mech", True)]
    assert scene.game.planets["wellon"].owner == "sol"


def test_a_mech_sustains_a_hit_from_bombardment(scene):
    sol, hacan = invade(scene, "dreadnought", "mech")
    scene.dice(10)

    sol.move("dreadnought")
    sol.take_suggestion("bombard")
    hacan.sustain("mech")

    assert [unit.damaged for unit in scene.game.units_on("wellon")] == [True]


def test_the_invader_says_where_a_damaged_mech_lands(scene):
    sol, _hacan = invade(scene, "carrier, mech, damaged mech", tile="Abyz")
    sol.move("carrier, mech, damaged mech")

    with pytest.raises(Refusal):
        sol.answer({"mech/abyz/damaged": 1, "mech/fria/damaged": 1})
    sol.land("damaged mech on Abyz, mech on Fria")

    assert {unit.planet: unit.damaged for unit in scene.game.units_of("sol", "mech")} == {"abyz": True, "fria": False}


@pytest.mark.parametrize(("defences", "dice", "owner"), [(["bastion"], [1, 7], "hacan"), ([], [1, 1], "sol")])
def test_a_structure_holds_its_planet_only_if_it_is_a_ground_force(scene, defences, dice, owner):
    sol, _hacan = invade(scene, "carrier, infantry", "pds", defences=defences)
    scene.dice(*dice)

    sol.move("carrier, infantry")
    scene.play_on()

    assert (scene.game.planets["wellon"].owner, scene.dice_left) == (owner, [])


def test_a_structure_that_is_a_ground_force_is_not_transported_and_keeps_its_limit(scene):
    scene.tiles({"201": "Wellon"})
    sol = scene.seat("sol", units={"301": "carrier", "Jord": "3 pds, 3 mechs"}, technologies=["bastion"])
    scene.start(edition=EDITION)

    sol.activate("201")
    assert sol.options == ["carrier/301", "mech/301/jord"]
    sol.move("carrier")

    assert sol.units("Jord") == {"mech": 3, "pds": 2}


@pytest.mark.parametrize(("technologies", "fights"), [(["jump_jets"], True), ([], False)])
def test_a_card_can_make_a_ground_force_a_ship(scene, technologies, fights):
    sol = scene.seat("sol", units={"301": "carrier, mech"}, technologies=technologies)
    scene.seat("hacan", units={"201": "cruiser"})
    scene.start(edition=EDITION)
    scene.dice(10, 1, 1)

    sol.attack("201", with_="carrier, mech")
    scene.play_on()

    assert scene.dice_left == ([] if fights else [1])
    assert sol.units("201") == {"carrier": 1, "mech": 1}


def test_a_retreat_takes_a_mech_along(scene):
    sol = scene.seat("sol", units={"301": "cruiser"})
    hacan = scene.seat("hacan", units={"201": "dreadnought, mech", "202": "cruiser"})
    scene.start(edition=EDITION)
    scene.dice(1, 1)

    sol.attack("201", with_="cruiser")
    hacan.choose(hacan.options[0])
    scene.play_on()

    assert hacan.units("202") == {"dreadnought": 1, "cruiser": 1, "mech": 1}


@pytest.mark.parametrize(("edition", "offered"), [(EDITION, True), (BASE_EDITION, False)])
def test_a_mech_is_produced_only_where_the_box_has_one(scene, edition, offered):
    sol = scene.seat("sol", units={"Jord": "space dock"})
    scene.start(edition=edition)

    sol.activate("301")

    assert ("mech/jord" in sol.options) is offered


def test_a_captured_unit_cannot_be_produced_until_it_is_given_back(scene):
    def capture(game):
        mechs = game.units_of("sol", UnitKind.MECH)
        remove(game, mechs)
        keep(game, "hacan", mechs)

    sol = scene.seat("sol", units={"Jord": "space dock, 4 mechs"})
    scene.seat("hacan")
    scene.start(edition=EDITION, prepare=capture)

    sol.activate("301")
    assert "mech/jord" not in sol.options
    assert len(kept_by(scene.game.view(None), "hacan")) == 4

    give_back(scene.game, kept_by(scene.game, "hacan")[:1])
    assert in_reinforcements(scene.game, "sol", UnitKind.MECH) == 1


def test_transit_diodes_relocate_any_ground_force(scene):
    scene.tiles({"201": "Abyz"})
    units = {"Jord": "mech, infantry"}
    sol = scene.seat("sol", units=units, planets=["Abyz", "Fria"], technologies=["Transit Diodes"])
    scene.start(edition=EDITION)

    sol.play("Transit Diodes")
    sol.pick_units("mech, infantry")
    sol.choose("Abyz")
    sol.choose("Fria")

    assert (sol.units("Abyz"), sol.units("Fria")) == ({"mech": 1}, {"infantry": 1})


def test_compensated_disarmament_destroys_every_ground_force(scene):
    sol = scene.seat("sol", units={"Jord": "mech, infantry, pds, space dock"}, technologies=["bastion"])
    scene.start(Phase.AGENDA, edition=EDITION, agendas=["Compensated Disarmament"])

    while sol.topic != "vote":
        Actor(scene, scene.game.questions[0].seat).decline()
    sol.vote("Jord")

    assert (sol.units("Jord"), sol.sheet.trade_goods) == ({"space_dock": 1}, 3)


def test_mechs_are_typed_like_other_units_in_a_game_that_has_them(scene):
    sol, _hacan = invade(scene, "carrier, 2 mechs, infantry", tile="Abyz")

    Keyboard(sol).type(tactical.move, "carrier, 2 mechs, gf").type(tactical.land, "2 mechs abyz, gf fria").confirm()

    assert (sol.units("Abyz"), sol.units("Fria")) == ({"mech": 2}, {"infantry": 1})
    assert not vocabulary(BASE_BOX).means("mech", UnitKind.MECH)


def test_a_computer_player_takes_planets_with_mechs(scene):
    scene.tiles({"201": "Abyz"})
    sol = scene.seat("sol", units={"301": "carrier", "Jord": "2 mechs"})
    scene.start(edition=EDITION)

    while sol.topic != "end_turn":
        scene.submit(command_for(scene.game, "sol"))

    assert (sol.units("Abyz"), sol.units("Fria")) == ({"mech": 1}, {"mech": 1})
