"""Answers 44 to 53 of the FAQ in the rules reference."""

import pytest

from data.ti4 import Phase, Rule
from engine.ti4.rules.units import sheets_of
from tests.actor import refused
from tests.engine.ti4.rules.landmarks import HIT, MISS

SINGULARITY = "Technological Singularity"


def attack_with_the_alastor(scene, defender, defenders, *, flagship="flagship", infantry=2, **holdings):
    fleet = f"{flagship}, {infantry} infantry"
    nekro = scene.seat("nekro", units={"101": fleet}, **holdings)
    other = scene.seat(defender, units={"102": defenders})
    nekro.attack("102", with_=fleet)
    return nekro, other


def send_in(nekro, infantry=2):
    nekro.play("The Alastor")
    nekro.pick_units(f"{infantry} infantry", "join_combat")


def test_faq_44_warfare_lets_the_dock_produce_and_not_the_letani_warriors(scene):
    sol = scene.seat("sol", strategy_cards=["Warfare"])
    arborec = scene.seat("arborec", units={"Nestphar": "space dock, 2 infantry"})

    sol.play("Warfare")
    sol.take_suggestion("arrange_tokens")
    arborec.choose("follow")

    assert "fighter" in arborec.options
    assert "infantry/nestphar" not in arborec.options


@pytest.mark.parametrize(("system", "produces"), [("102", True), ("101", False)])
def test_faq_45_the_duha_menaimon_has_to_be_in_the_system_as_it_is_activated(scene, system, produces):
    arborec = scene.seat("arborec", units={system: "flagship"})

    arborec.activate("102")
    if not produces:
        arborec.move("flagship")

    assert arborec.can_play("Duha Menaimon") is produces


@pytest.mark.parametrize(("warriors", "produced"), [(2, 2), (1, 1)])
def test_faq_46_two_letani_warriors_make_two_infantry_for_one_resource(scene, warriors, produced):
    arborec = scene.seat("arborec", units={"Nestphar": f"{warriors} infantry"}, exhausted=["Nestphar"], trade_goods=2)
    arborec.activate("301")

    with refused(Rule.PRODUCTION):
        arborec.produce(f"{produced + 1} infantry")
    arborec.produce(f"{produced} infantry")

    assert arborec.units("Nestphar") == {"infantry": warriors + produced}
    assert arborec.sheet.trade_goods == 1


@pytest.mark.parametrize("technologies", [[], ["Prototype War Sun II"]])
def test_faq_47_a_unit_that_is_printed_on_a_faction_sheet_cannot_be_copied(scene, technologies):
    nekro = scene.seat("nekro", units={"101": "cruiser"})
    scene.seat("muaat", units={"102": "damaged war sun"}, technologies=technologies)
    scene.dice(HIT, MISS, MISS, MISS)

    nekro.attack("102", with_="cruiser")

    assert nekro.can_play(SINGULARITY) is bool(technologies)


def test_faq_48_infantry_with_the_alastor_are_ships_for_cards_and_not_for_the_fleet_pool(scene):
    holdings = {"hand": ["Courageous to the End"], "tokens": (3, 1, 2)}
    nekro, hacan = attack_with_the_alastor(scene, "hacan", "cruiser", **holdings)
    scene.dice(*[MISS] * 4, HIT, 8, MISS)

    send_in(nekro)
    nekro.lose("infantry")
    nekro.play("Courageous to the End")

    assert hacan.units("102") == {}
    assert nekro.units("102") == {"flagship": 1, "infantry": 1}


def test_faq_49_infantry_fight_on_when_the_alastor_is_destroyed(scene):
    nekro, hacan = attack_with_the_alastor(scene, "hacan", "cruiser", flagship="damaged flagship")
    scene.dice(*[MISS] * 4, HIT, HIT, MISS, MISS)

    send_in(nekro)
    nekro.lose("flagship")

    assert hacan.units("102") == {}
    assert "Nekro wins" in scene.log()


@pytest.mark.parametrize(
    ("token", "sheet"), [("Valefar Assimilator X", "dreadnought_ii"), ("Valefar Assimilator Y", "exotrireme_ii")]
)
def test_faq_50_a_common_upgrade_lies_idle_until_the_copied_one_is_lost(scene, token, sheet):
    technologies = ["Exotrireme II", "Neuroglaive", "Dreadnought II"]
    nekro = scene.seat("nekro", units={"101": "cruiser"}, technologies=technologies)
    scene.seat("muaat", units={"102": "carrier"}, technologies=["Magmus Reactor"])
    scene.dice(HIT, MISS)
    assert sheets_of(scene.game, "nekro")["dreadnought"].id == "exotrireme_ii"

    nekro.attack("102", with_="cruiser")
    nekro.play(SINGULARITY, "Magmus Reactor", token)

    assert sheets_of(scene.game, "nekro")["dreadnought"].id == sheet


@pytest.mark.parametrize(("objective", "others"), [("Develop Weaponry", []), ("Revolutionize Warfare", ["Cruiser II"])])
@pytest.mark.parametrize(("copied", "scores"), [("Exotrireme II", False), ("Spec Ops II", True)])
def test_faq_51_two_upgrades_of_one_unit_count_once(scene, objective, others, copied, scores):
    nekro = scene.seat("nekro", technologies=["Dreadnought II", copied, *others])

    scene.start(Phase.STATUS, objectives=[objective])

    assert (nekro.topic == "score_public") is scores


@pytest.mark.parametrize(("infantry", "fires"), [(2, True), (1, False)])
def test_faq_52_infantry_with_the_alastor_count_for_assault_cannon(scene, infantry, fires):
    nekro, hacan = attack_with_the_alastor(scene, "hacan", "cruiser", technologies=["Assault Cannon"])
    scene.dice(MISS, MISS, MISS, HIT)

    send_in(nekro, infantry)

    assert (hacan.units("102") == {}) is fires


@pytest.mark.parametrize("infantry", [1, 2])
def test_faq_53_the_salai_sai_corian_rolls_a_die_for_each_infantry_with_the_alastor(scene, infantry):
    nekro, _winnu = attack_with_the_alastor(scene, "winnu", "flagship")
    scene.dice(*[MISS] * (2 + infantry), *[HIT] * 4)

    send_in(nekro, infantry)

    assert f"Winnu scores {1 + infantry} hits" in scene.log()
