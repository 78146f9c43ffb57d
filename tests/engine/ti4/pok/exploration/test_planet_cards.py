"""The cultural, hazardous and industrial decks."""

import pytest

from data.ti4 import DeckId, Phase, Rule
from engine.core.command import Command
from engine.core.draft import Draft
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.planets import value_of
from tests.actor import id_of, refused
from tests.engine.ti4.exploring import CULTURAL, HAZARDOUS, INDUSTRIAL, explore, values


@pytest.mark.parametrize(
    ("planet", "card", "expected"),
    [
        (CULTURAL, "Dyson Sphere", (4, 2)),
        (CULTURAL, "Paradise World", (2, 3)),
        (CULTURAL, "Tomb of Emphidia", (2, 2)),
        (HAZARDOUS, "Lazax Survivors", (3, 4)),
        (HAZARDOUS, "Mining World", (4, 2)),
        (HAZARDOUS, "Rich World", (3, 2)),
    ],
)
def test_an_attachment_improves_its_planet_and_no_other(scene, planet, card, expected):
    explore(scene, planet, card)

    assert values(scene, planet) == expected
    assert values(scene, "Jord") == (4, 2)
    assert scene.game.deck_of(id_of(card)).discards == []


@pytest.mark.parametrize(
    ("planet", "card", "specialty", "expected"),
    [
        (HAZARDOUS, "Warfare Research Facility", "warfare_technology", (2, 2)),
        ("Saudor", "Biotic Research Facility", "biotic", (2, 2)),
        ("Saudor", "Cybernetic Research Facility", "cybernetic", (2, 2)),
        ("Saudor", "Propulsion Research Facility", "propulsion", (2, 2)),
        (INDUSTRIAL, "Propulsion Research Facility", "biotic", (2, 2)),
    ],
)
def test_a_research_facility_gives_a_specialty_or_else_better_values(scene, planet, card, specialty, expected):
    explore(scene, planet, card)

    assert (value_of(scene.game, id_of(planet)).specialty, values(scene, planet)) == (specialty, expected)


def test_a_second_research_facility_finds_the_specialty_of_the_first(scene):
    scene.attach("Propulsion Research Facility", "Saudor")
    explore(scene, "Saudor", "Biotic Research Facility")

    assert (value_of(scene.game, "saudor").specialty, values(scene, "Saudor")) == ("propulsion", (3, 3))


def test_the_demilitarized_zone_sends_the_troops_back_up_and_keeps_them_off(scene):
    sol = explore(scene, CULTURAL, "Demilitarized Zone")

    assert (sol.units(CULTURAL), sol.units("101")) == ({}, {"carrier": 1, "infantry": 2})
    assert "quann" in sol.planets


def test_nobody_lands_in_the_demilitarized_zone(scene):
    scene.tiles({"101": "Corneeq"})
    scene.attach("Demilitarized Zone", "Corneeq")
    sol = scene.seat("sol", units={"101": "carrier, infantry"})

    sol.activate("101")

    assert sol.options == ["infantry/resculon"]


def test_the_demilitarized_zone_removes_structures_and_troops_without_capacity(scene):
    scene.tiles({"101": CULTURAL})
    sol = scene.seat("sol", units={CULTURAL: "pds, 2 infantry"}, relics=["the_crown_of_emphidia"])
    scene.finds("Demilitarized Zone")

    sol.activate("102")
    sol.play("the_crown_of_emphidia")

    assert scene.game.units_in("101") == []


@pytest.mark.parametrize(("phase", "owner"), [(Phase.AGENDA, "hacan"), (Phase.ACTION, "sol")])
def test_the_demilitarized_zone_can_be_traded_in_the_agenda_phase_only(scene, phase, owner):
    scene.tiles({"101": CULTURAL})
    scene.attach("Demilitarized Zone", CULTURAL)
    sol, hacan = scene.seat("sol", planets=[CULTURAL]), scene.seat("hacan")
    scene.start(phase, agendas=["Mutiny"])

    if phase is Phase.AGENDA:
        sol.offer(hacan, give={"quann": 1})
        hacan.accept(sol)
    else:
        with refused(Rule.TRANSACTIONS):
            sol.offer(hacan, give={"quann": 1})

    assert scene.game.planets["quann"].owner == owner
    assert "explores" not in scene.log()


def test_freelancers_take_a_planets_influence_or_its_resources_but_not_both(scene):
    scene.tiles({"102": "Meer"})
    sol = explore(scene, CULTURAL, "Freelancers", planets=["Meer"], exhausted=["Jord"])

    assert "dreadnought" in sol.options
    assert "flagship" not in sol.options
    with refused(Rule.PRODUCTION):
        sol.pick_units("cruiser, destroyer")

    sol.produce("dreadnought")
    assert sol.units("101") == {"carrier": 1, "dreadnought": 1}
    assert "meer" in sol.exhausted_planets


def test_a_draft_that_opens_at_the_freelancers_payment_asks_for_that(scene):
    sol = explore(scene, CULTURAL, "Freelancers", trade_goods=2)
    scene.submit(Command(seat="sol", question=sol.question.id, answer={"destroyer": 1}))

    assert Draft.of(scene.game, "sol", sol.question.id).question.key == sol.question.key == "pay:resources"


def test_freelancers_put_no_troops_on_a_planet_that_is_yet_to_be_gained(scene):
    sol = explore(scene, "Corneeq", "Freelancers")

    assert [option for option in sol.options if option.startswith("infantry/")] == ["infantry/corneeq"]


def test_the_mercenary_outfit_joins_unasked(scene):
    sol = explore(scene, CULTURAL, "Mercenary Outfit")

    assert (sol.units(CULTURAL), sol.topic) == ({"infantry": 3}, "end_turn")


def test_a_gamma_wormhole_leads_to_the_nexus(scene):
    explore(scene, CULTURAL, "Gamma Wormhole")

    assert adjacent(scene.game, "901") == ("101",)
    assert scene.game.decks[DeckId.CULTURAL].purged == ["gamma_wormhole"]


@pytest.mark.parametrize("card", ["Core Mine", "Expedition", "Volatile Fuel Source"])
@pytest.mark.parametrize(
    ("troops", "answer", "left"),
    [("mech", None, {"mech": 1}), ("2 infantry", {"infantry": 1}, {"infantry": 1}), ("infantry", {}, {"infantry": 1})],
)
def test_a_hazard_pays_for_a_mech_or_for_an_infantry_that_is_given_up(scene, card, troops, answer, left):
    sol = explore(scene, HAZARDOUS, card, troops=troops)
    if answer is not None:
        sol.answer(answer, "reward")
    scene.play_on()

    rewards = {
        "Core Mine": sol.sheet.trade_goods == 1,
        "Expedition": not sol.exhausted_planets,
        "Volatile Fuel Source": sum(sol.tokens) == 8,
    }
    assert [name for name, is_paid in rewards.items() if is_paid] == ([] if answer == {} else [card])
    assert sol.units(HAZARDOUS) == left


@pytest.mark.parametrize(
    ("held", "choice", "after"), [(0, "commodity", (2, 0)), (3, "commodity", (4, 0)), (3, "convert/2", (1, 2))]
)
def test_abandoned_warehouses_give_or_convert_up_to_two_commodities(scene, held, choice, after):
    sol = explore(scene, INDUSTRIAL, "Abandoned Warehouses", commodities=held)
    sol.choose(choice)

    assert (sol.sheet.commodities, sol.sheet.trade_goods) == after


def test_the_functioning_base_sells_an_action_card(scene):
    sol = explore(scene, INDUSTRIAL, "Functioning Base", commodities=4, trade_goods=1)
    assert sol.options == ["action_card/commodity", "action_card/trade_good"]

    sol.choose("action_card/trade_good")
    assert (len(sol.hand), sol.sheet.commodities, sol.sheet.trade_goods) == (1, 4, 0)


def test_local_fabricators_sell_a_mech(scene):
    sol = explore(scene, INDUSTRIAL, "Local Fabricators", commodities=1)
    sol.take_suggestion("reward")

    assert (sol.units(INDUSTRIAL), sol.sheet.commodities) == ({"infantry": 2, "mech": 1}, 0)


@pytest.mark.parametrize("card", ["Functioning Base", "Local Fabricators"])
def test_a_player_without_goods_can_only_take_the_commodity(scene, card):
    assert explore(scene, INDUSTRIAL, card).options == ["commodity"]
