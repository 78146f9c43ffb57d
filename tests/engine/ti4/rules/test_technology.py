"""Technology and unit upgrades (rules 13 and 80)."""

import pytest

from data.ti4 import Rule
from tests.actor import refused


def research(scene, faction="sol", **holdings):
    scene.tiles({"101": "Thibah", "102": "Gral", "103": "Wellon"})
    player = scene.seat(faction, strategy_cards=["Technology"], **holdings)
    player.play("technology")
    return player


def test_without_technologies_only_those_without_prerequisites_can_be_researched(scene):
    sol = research(scene)

    assert set(sol.options) == {"antimass_deflectors", "neural_motivator", "plasma_scoring", "sarween_tools"}


def test_a_researched_technology_is_owned_for_all_to_see_and_leaves_the_deck(scene):
    sol = research(scene, trade_goods=6)

    sol.choose("Sarween Tools")

    assert scene.game.view(None).players["sol"].technologies == ["sarween_tools"]
    assert "graviton_laser_system" in sol.options
    with refused(Rule.TECHNOLOGY):
        sol.choose("Sarween Tools")


@pytest.mark.parametrize(
    ("owned", "wanted", "possible"),
    [
        (["Antimass Deflectors", "Light/Wave Deflector"], "Fleet Logistics", True),
        (["Antimass Deflectors", "Sarween Tools"], "Fleet Logistics", False),
        (["Antimass Deflectors", "Advanced Carrier II"], "Fleet Logistics", False),
        (["Neural Motivator", "Plasma Scoring", "Sarween Tools"], "Cruiser II", True),
        (["Neural Motivator", "Plasma Scoring", "Duranium Armor"], "Cruiser II", False),
    ],
)
def test_each_prerequisite_needs_a_technology_of_its_colour_and_upgrades_have_none(scene, owned, wanted, possible):
    sol = research(scene, technologies=owned)

    assert sol.can_play(wanted) is possible


def test_an_exhausted_technology_still_meets_a_prerequisite(scene):
    sol = research(scene, technologies=["Magen Defense Grid"], exhausted=["Magen Defense Grid"], planets=["Wellon"])

    assert sol.can_play("PDS II")


def test_a_refusal_names_what_is_lacking(scene):
    sol = research(scene, technologies=["Antimass Deflectors"])

    with refused(Rule.TECHNOLOGY) as refusal:
        sol.choose("Dreadnought II")

    assert "1 propulsion and 1 cybernetic" in scene.words(refusal.value.reason)


@pytest.mark.parametrize(("faction", "upgrade"), [("sol", "advanced_carrier_ii"), ("muaat", "carrier_ii")])
def test_a_factions_own_upgrade_replaces_the_common_one_and_is_closed_to_others(scene, faction, upgrade):
    player = research(scene, faction, technologies=["Antimass Deflectors", "Gravity Drive"])

    assert [option for option in player.options if "carrier" in option] == [upgrade]


@pytest.mark.parametrize(
    ("planets", "exhausted", "possible"),
    [(["Thibah", "Gral"], [], True), (["Thibah", "Gral"], ["Gral"], False), (["Thibah", "Wellon"], [], False)],
)
def test_each_readied_specialty_stands_in_for_one_prerequisite_of_its_colour(scene, planets, exhausted, possible):
    sol = research(scene, planets=planets, exhausted=exhausted)

    assert sol.can_play("Fleet Logistics") is possible
    if possible:
        sol.choose("Fleet Logistics")
        assert sorted(sol.exhausted_planets) == ["gral", "thibah"]


def test_the_player_chooses_the_specialty_and_exhausts_no_more_than_needed(scene):
    sol = research(scene, planets=["Thibah", "Gral"])
    sol.choose("Gravity Drive")

    sol.choose("Gral", topic="specialties")

    assert sol.exhausted_planets == ["gral"]


@pytest.mark.parametrize(("goods", "possible"), [(2, True), (1, False)])
def test_a_specialty_does_not_pay_for_the_research_as_well(scene, goods, possible):
    sol = research(scene, planets=["Thibah"], trade_goods=goods)

    sol.choose("Sarween Tools")

    assert sol.can_play("Plasma Scoring")
    assert sol.can_play("Gravity Drive") is possible


def test_a_technology_that_is_gained_needs_no_prerequisites(scene):
    nekro = scene.seat("nekro", units={"101": "cruiser"})
    scene.seat("sol", units={"102": "cruiser"}, technologies=["Light/Wave Deflector"])
    scene.dice(10, 1)

    nekro.attack("102", with_="cruiser")
    nekro.play("Technological Singularity")
    scene.play_on()

    assert nekro.sheet.technologies == ["light_wave_deflector"]


def test_an_upgrade_applies_at_once_to_the_players_units_on_the_board(scene):
    owned = ["Antimass Deflectors", "Fleet Logistics"]
    muaat = research(scene, "muaat", technologies=owned, units={"301": "carrier, 4 fighters", "Muaat": "2 infantry"})
    muaat.choose("Carrier II")
    scene.play_on()

    muaat.attack("101", with_="carrier, 4 fighters, 2 infantry")

    assert muaat.units("101") == {"carrier": 1, "fighter": 4, "infantry": 2}


def test_an_upgrade_does_nothing_for_the_units_of_others(scene):
    winnu = scene.seat("winnu", units={"301": "carrier"})
    scene.seat("muaat", technologies=["Carrier II"])

    winnu.activate("101")

    assert winnu.topic == "end_turn"
