"""The leaders and the mech of the Nekro Virus."""

import pytest

from data.ti4 import Phase
from engine.ti4.computer import deed_for
from engine.ti4.rules.technology import GainTechnology

MALLEON = {"use/nekro_malleon": 1}


def test_nekro_malleon_buys_an_action_card_in_anyones_turn(scene):
    sol = scene.seat("sol", hand=["Flank Speed"])
    nekro = scene.seat("nekro", leaders=["Nekro Malleon"])

    nekro.aside(MALLEON)
    nekro.choose("sol")
    sol.choose("action_card")
    scene.play_on()

    assert (sol.hand, sol.sheet.trade_goods, sol.topic) == ([], 2, "action")
    assert "use/nekro_malleon" not in nekro.asides


@pytest.mark.parametrize(
    ("answer", "tokens", "goods"), [({"fleet": 1}, (3, 2, 2), 2), ({"strategy": 1}, (3, 3, 1), 2), ({}, (3, 3, 2), 0)]
)
def test_nekro_malleon_buys_a_token_from_whoever_wants_to_sell(scene, answer, tokens, goods):
    nekro = scene.seat("nekro", leaders=["Nekro Malleon"])

    nekro.aside(MALLEON)
    nekro.choose("nekro")
    nekro.answer(answer)

    assert (nekro.tokens, nekro.sheet.trade_goods) == (tokens, goods)


def test_nekro_malleon_is_for_the_action_phase(scene):
    nekro = scene.seat("nekro", leaders=["Nekro Malleon"])
    scene.start(Phase.STRATEGY)

    assert "use/nekro_malleon" not in nekro.asides


def test_nekro_malleon_waits_while_an_ability_is_resolved(scene):
    sol = scene.seat("sol", hand=["Spy"])
    nekro = scene.seat("nekro", leaders=["Nekro Malleon"], hand=["Flank Speed"])
    scene.seat("hacan", hand=["Bunker"])

    sol.play("Spy")

    assert "use/nekro_malleon" not in nekro.asides


@pytest.mark.parametrize(("cards", "sells"), [(3, True), (1, False)])
def test_the_computer_sells_a_card_to_nekro_malleon_if_it_has_several(scene, cards, sells):
    scene.seat("nekro", leaders=["Nekro Malleon"], hand=["Flank Speed"] * cards)

    deed = deed_for(scene.game, "nekro")

    assert (deed is not None and deed.answer == MALLEON) is sells


def test_nekro_acidos_draws_for_each_technology_after_the_one_that_unlocks_him(scene):
    nekro = scene.seat("nekro", locked=["Nekro Acidos"], technologies=["Dacxive Animators", "Sarween Tools"])
    scene.seat("sol", technologies=["Plasma Scoring", "Gravity Drive"], hand=[])

    scene.interrupt(GainTechnology(player="nekro", technology="plasma_scoring"))
    assert nekro.hand == []

    nekro.activate("201")
    scene.interrupt(GainTechnology(player="nekro", technology="gravity_drive"))
    assert len(nekro.hand) == 1


@pytest.mark.parametrize(("technology", "cards"), [("Sarween Tools", 1), ("Spec Ops II", 0)])
def test_nekro_acidos_draws_nothing_for_a_copy(scene, technology, cards):
    nekro = scene.seat("nekro", units={"301": "cruiser"}, leaders=["Nekro Acidos"])
    scene.seat("sol", units={"201": "carrier"}, technologies=[technology])
    scene.dice(10, 1)

    nekro.attack("201", with_="cruiser")
    scene.play_on(until="react")
    nekro.play("Technological Singularity")
    scene.play_on()

    assert (len(nekro.sheet.technologies), len(nekro.hand)) == (1, cards)


def test_flayesh_wipes_a_planet_for_trade_goods_and_a_technology_of_its_colour(scene):
    scene.tiles({"201": "Wellon"})
    nekro = scene.seat("nekro", units={"201": "cruiser"}, leaders=["UNIT.DSGN.FLAYESH"])
    sol = scene.seat("sol", units={"Wellon": "2 infantry, pds"}, technologies=["Gravity Drive"])

    nekro.play("flayesh")
    assert {scene.game.box.technologies[card].colour for card in nekro.options} == {"cybernetic"}
    nekro.choose("Integrated Economy")

    assert (sol.units("Wellon"), "wellon" in sol.planets) == ({}, True)
    assert (nekro.sheet.trade_goods, nekro.sheet.technologies) == (3, ["integrated_economy"])


def test_flayesh_needs_a_specialty_where_the_nekro_have_units(scene):
    scene.tiles({"201": "Wellon", "101": "Lodor"})
    nekro = scene.seat("nekro", units={"101": "cruiser"}, leaders=["UNIT.DSGN.FLAYESH"])

    assert not nekro.can_play("flayesh")


@pytest.mark.parametrize(
    ("copies", "face", "wins"),
    [(["Spec Ops II"], 4, True), (["Spec Ops II", "Advanced Carrier II"], 3, False), (["Neuroglaive"], 4, False)],
)
def test_mordred_gets_2_against_a_player_whose_technology_is_copied(scene, copies, face, wins):
    nekro = scene.seat("nekro", units={"203": "carrier, damaged mech"}, technologies=copies)
    scene.seat("sol", units={"Jord": "infantry"})
    scene.dice(face, 1, 1, 10)

    nekro.attack("304", with_="carrier, mech")
    nekro.land("mech on Jord")

    assert ("jord" in nekro.planets) is wins
