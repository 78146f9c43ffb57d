"""Answers 17 to 29 of the FAQ in the rules reference."""

import pytest

from data.ti4 import Phase, Rule, Wormhole
from engine.ti4.rules.objectives import scorable_public, scored_secrets
from tests.actor import refused
from tests.engine.ti4.council import convene, decide, laws, resolve, seat_council
from tests.engine.ti4.rules.landmarks import ALPHA, BETA, HIT, MISS


def test_faq_17_what_an_ability_produces_has_to_be_paid_for(scene):
    saar = scene.seat("saar", units={"101": "space dock"}, technologies=["Chaos Mapping"])
    saar.play("Chaos Mapping")

    with refused(Rule.PRODUCING_UNITS):
        saar.produce("dreadnought")
    saar.produce("carrier")

    assert saar.units("101") == {"carrier": 1, "space_dock": 1}
    assert saar.exhausted_planets == ["lisis_ii", "ragh"]


def test_faq_18_sarween_tools_take_nothing_off_what_an_ability_produces(scene):
    technologies = ["Chaos Mapping", "Sarween Tools"]
    saar = scene.seat(
        "saar", units={"101": "space dock"}, technologies=technologies, exhausted=["Ragh", "Lisis II"], trade_goods=4
    )

    saar.play("Chaos Mapping")
    saar.produce("cruiser")
    assert saar.sheet.trade_goods == 2

    saar.activate("101")
    saar.produce("cruiser")
    assert saar.sheet.trade_goods == 1


def test_faq_19_a_research_team_is_exhausted_and_its_planet_is_not(scene):
    scene.tiles({"102": "Saudor"})
    scene.law("Research Team: Propulsion", planet="Saudor")
    sol = scene.seat("sol", planets=["Saudor"], strategy_cards=["Technology"])

    sol.play("Technology", "Gravity Drive")

    assert sol.sheet.technologies == ["gravity_drive"]
    assert scene.game.laws[0].exhausted
    assert sol.exhausted_planets == []


def test_faq_20_nobody_is_for_or_against_with_no_votes(scene):
    sol, hacan, letnev = seat_council(scene)
    convene(scene, "Mutiny")

    hacan.choose("for")
    with refused(Rule.INFLUENCE):
        hacan.answer({}, "votes")
    hacan.choose("Hercant")
    decide(scene, "for")

    assert [player.sheet.points for player in (sol, hacan, letnev)] == [0, 1, 0]


def test_faq_21_the_travel_ban_closes_wormholes_to_ships_and_not_to_space_cannon(scene):
    scene.tiles({"201": ALPHA, "207": "Lodor"})
    scene.law("Enforced Travel Ban")
    sol = scene.seat("sol", units={"101": "carrier", "207": "destroyer"})
    hacan = scene.seat("hacan", units={"Lodor": "pds"}, technologies=["PDS II"])
    scene.dice(HIT)

    sol.activate("201")
    assert sol.options == ["carrier/101"]

    sol.move("carrier")
    hacan.choose("sol", topic="space_cannon")
    assert sol.units("201") == {}


@pytest.mark.parametrize(("repealed", "scorable"), [(False, ["fuel_the_war_machine"]), (True, [])])
def test_faq_22_a_leaked_secret_is_nobodys_once_the_law_is_discarded(scene, repealed, scorable):
    scene.law("Classified Document Leaks", objective="Fuel the War Machine")
    sol = scene.seat("sol", hand=["Repeal Law"], scored=["Fuel the War Machine"], points=1)
    scene.seat("hacan", units=dict.fromkeys(["Arretze", "Hercant", "Kamdorn"], "space dock"))
    scene.start(objectives=["Fuel the War Machine"])

    if repealed:
        sol.play("Repeal Law")

    assert scorable_public(scene.game, "hacan") == scorable
    assert (scored_secrets(scene.game, "sol"), sol.sheet.points) == ([], 1)


def test_faq_23_a_law_is_in_force_while_it_is_voted_on_again(scene):
    scene.law("Representative Government")
    _sol, hacan, _letnev = seat_council(scene)
    resolve(scene, "Miscount Disclosed", "Representative Government")

    hacan.vote("against")
    assert "Hacan casts 1 vote: Against" in scene.log()
    assert laws(scene) == ["representative_government"]

    decide(scene, "against")
    assert laws(scene) == []


@pytest.mark.parametrize(("wormhole", "left"), [(BETA, {"cruiser": 1}), (ALPHA, {})])
def test_faq_24_the_artifact_does_not_follow_the_creuss_from_alpha_to_beta(scene, wormhole, left):
    scene.tiles({"207": wormhole})
    creuss = scene.seat("creuss", units={"207": "cruiser"})
    scene.dice(MISS)
    convene(scene, "Ixthian Artifact", prepare=lambda game: game.systems["000"].wormhole_tokens.append(Wormhole.ALPHA))

    decide(scene, "for")

    assert creuss.units("207") == left


def test_faq_25_the_artifact_destroys_all_its_victims_at_once(scene):
    yin = scene.seat("yin", units={"101": "flagship, 2 destroyers, cruiser"}, tokens=(3, 4, 2))
    hacan = scene.seat("hacan", units={"000": "cruiser", "102": "carrier, 4 fighters"})
    scene.dice(MISS)
    resolve(scene, "Ixthian Artifact", "for")

    yin.pick_units("flagship, 2 destroyers")
    assert len(scene.game.units) == 10

    hacan.pick_units("3 fighters")
    assert (yin.units("101"), hacan.units("000")) == ({}, {})
    assert hacan.units("102") == {"carrier": 1, "fighter": 1}


@pytest.mark.parametrize("vetoed", [True, False])
def test_faq_26_a_political_secret_ends_with_a_vetoed_agenda(scene, vetoed):
    sol, hacan, _letnev = seat_council(scene, sol={"notes": ["political_secret/hacan"], "hand": ["Veto"]})
    convene(scene, "Mutiny")

    sol.play("Political Secret")
    sol.play("Veto") if vetoed else sol.decline()

    assert (hacan.topic == "vote") is vetoed


@pytest.mark.parametrize(("is_demilitarized", "owner"), [(True, "sol"), (False, "hacan")])
def test_faq_27_a_demilitarized_zone_can_be_elected_for_redistribution_and_stays(scene, is_demilitarized, owner):
    scene.tiles({"102": "Quann", "103": "Saudor"})
    if is_demilitarized:
        scene.law("Demilitarized Zone", planet="Quann")
    seat_council(scene, sol={"planets": ["Quann", "Saudor"], "points": 1}, letnev={"points": 1})

    resolve(scene, "Colonial Redistribution", "Quann")
    scene.play_on(until="vote")

    assert scene.game.planets["quann"].owner == owner
    assert bool(scene.game.units_on("quann")) is not is_demilitarized


@pytest.mark.parametrize(
    ("law", "elected"),
    [("Holy Planet of Ixth", "Quann"), ("Shard of the Throne", "sol"), ("The Crown of Emphidia", "sol")],
)
def test_faq_28_the_point_of_a_law_outlasts_its_repeal(scene, law, elected):
    scene.tiles({"102": "Quann"})
    sol, _hacan, _letnev = seat_council(scene, sol={"planets": ["Quann"]})
    scene.start(Phase.AGENDA, agendas=[law, "Judicial Abolishment"])

    scene.play_on(until="vote")
    decide(scene, elected.lower())
    assert (len(laws(scene)), sol.sheet.points) == (1, 1)

    decide(scene, laws(scene)[0])
    assert (laws(scene), sol.sheet.points) == ([], 1)


@pytest.mark.parametrize(
    ("choices", "offered"),
    [(["tactical_action", "102"], True), (["Imperial"], True), (["Orbital Drop"], True), (["pass"], False)],
    ids=["tactical", "strategic", "component", "passing"],
)
def test_faq_29_the_minister_of_war_follows_an_action_of_any_kind(scene, choices, offered):
    scene.law("Minister of War", owner="sol")
    sol = scene.seat("sol", activated=["101"], strategy_cards=["Imperial"] if offered else [])
    scene.seat("hacan", tokens=(3, 3, 0))
    scene.seat("letnev", tokens=(3, 3, 0))

    sol.play(*choices)

    assert sol.can_play("Minister of War") is offered
