import pytest

from data.ti4 import CATALOGUE, Objective, Phase, Rule
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.rules.geography import is_on_the_edge
from tests.actor import ids_of, refused
from tests.engine.ti4.council import resolve, seat_council

GALAXY = {
    "101": "Wellon",
    "102": "Lazar",
    "103": "Primor",
    "104": 41,
    "105": 42,
    "106": "Abyz",
    "204": "Quann",
    "203": "Lodor",
    "206": "Saudor",
}


def spread(unit, places):
    return {"units": dict.fromkeys(places.split(), unit)}


CASES = {
    "build_defenses": (
        {"units": {"Jord": "2 pds, space dock", "Wellon": "pds"}},
        {"units": {"Jord": "2 pds, space dock, mech"}},
    ),
    "construct_massive_cities": (
        {"units": {"Jord": "2 pds, space dock", "Wellon": "2 pds", "Lazar": "2 pds"}},
        spread("2 pds", "Jord Wellon Lazar"),
    ),
    "improve_infrastructure": (spread("pds", "Wellon Lazar Sakulag"), spread("2 pds", "Jord Wellon Lazar")),
    "protect_the_border": (
        spread("pds", "Wellon Lazar Sakulag Abyz Fria"),
        spread("pds", "Jord Wellon Lazar Abyz Fria"),
    ),
    "raise_a_fleet": (spread("5 cruisers", "101"), spread("4 cruisers, fighter", "101 102")),
    "command_an_armada": (spread("8 cruisers", "101"), spread("7 cruisers", "101")),
    "engineer_a_marvel": (spread("flagship", "301"), spread("dreadnought", "301")),
    "achieve_supremacy": (spread("war sun", "304"), spread("war sun", "301")),
    "explore_deep_space": (spread("cruiser", "201 202 104"), spread("cruiser", "201 202 101")),
    "patrol_vast_territories": (spread("cruiser", "201 202 104 105 205"), spread("cruiser", "201 202 104 105")),
    "make_history": (spread("infantry", "Primor mecatol_rex"), spread("cruiser", "104 101")),
    "become_a_legend": (spread("cruiser", "000 103 104 105"), spread("cruiser", "000 103 104 101")),
    "populate_the_outer_rim": (spread("cruiser", "302 304 901"), spread("cruiser", "301 302 303 201")),
    "control_the_borderlands": (spread("cruiser", "302 303 304 305 306"), spread("cruiser", "301 302 303 305 306")),
    "defy_space_and_time": (spread("cruiser", "901"), spread("cruiser", "000")),
    "mechanize_the_military": (spread("mech", "Jord Wellon Lazar Sakulag"), spread("2 mechs", "Jord Wellon")),
    "occupy_the_fringe": (spread("8 infantry, mech", "Wellon"), spread("9 infantry, space dock", "Wellon")),
    "produce_en_masse": (spread("space dock", "Abyz Fria"), spread("space dock", "Jord Abyz")),
    "establish_hegemony": ({"planets": ["mecatol_rex", "Wellon", "Saudor"]}, {"planets": ["mecatol_rex", "Wellon"]}),
    "hoard_raw_materials": ({"planets": ["Abyz", "Fria", "Lodor"]}, {"planets": ["Abyz", "Fria", "Quann"]}),
    "seize_an_icon": ({"planets": ["Primor"]}, {"planets": ["mecatol_rex"]}),
    "stake_your_claim": ({"planets": ["Hercant"]}, {"planets": ["Lazar"]}),
    "rule_distant_lands": ({"planets": ["Lodor", "wren_terra"]}, {"planets": ["Lodor", "Hercant"]}),
    "push_boundaries": (
        {"planets": ["Wellon", "Lazar", "Sakulag"], **spread("cruiser", "305 306")},
        {"planets": ["Wellon", "Lazar"], **spread("cruiser", "305 306")},
    ),
    "foster_cohesion": (spread("cruiser", "305 306"), spread("cruiser", "305")),
    "strengthen_bonds": ({"notes_in_play": ["alliance/hacan"]}, {"notes": ["ceasefire/hacan"]}),
    "destroy_heretical_works": (
        {"fragments": ["cultural_relic_fragment", "hazardous_relic_fragment"]},
        {"fragments": ["cultural_relic_fragment"]},
    ),
    "amass_wealth": ({"planets": ["Wellon"], "trade_goods": 4}, {"trade_goods": 5}),
    "hold_vast_reserves": (
        {"planets": ["mecatol_rex", "Fria"], "trade_goods": 6},
        {"planets": ["mecatol_rex"], "trade_goods": 7},
    ),
    "discover_lost_outposts": ({"planets": ["Wellon", "Lazar"]}, {"planets": ["Wellon"]}),
    "reclaim_ancient_monuments": ({"planets": ["Wellon", "Lazar", "Sakulag"]}, {"planets": ["Wellon", "Lazar"]}),
}
ATTACHED = {"Paradise World": "Wellon", "Dyson Sphere": "Wellon", "Rich World": "Lazar", "Mining World": "Sakulag"}


@pytest.mark.parametrize("is_met", [True, False])
@pytest.mark.parametrize("objective", CASES)
def test_an_objective_is_scored_only_when_it_is_met(scene, objective, is_met):
    def hand_over_planets(game):
        for planet in ids_of(holdings.get("planets", [])):
            game.planets[planet].owner = "sol"

    holdings, is_secret = CASES[objective][not is_met], not CATALOGUE.first_printing(Objective, objective).stage
    scene.tiles(GALAXY)
    for card, planet in (
        ATTACHED.items() if objective in ("discover_lost_outposts", "reclaim_ancient_monuments") else ()
    ):
        scene.attach(card, planet)
    sol = scene.seat("sol", tokens=(0, 8, 0), secrets=[objective] if is_secret else [], **holdings)
    scene.seat("hacan")
    scene.seat("letnev")
    scene.start(Phase.STATUS, objectives=[] if is_secret else [objective], prepare=hand_over_planets)

    scene.play_on("arrange_tokens")

    assert sol.sheet.scored == ([objective] if is_met else [])


def test_amass_wealth_spends_a_planet_once_and_makes_up_the_rest_in_trade_goods(scene):
    sol = scene.seat("sol", trade_goods=7)
    scene.start(Phase.STATUS, objectives=["Amass Wealth"])
    sol.choose("Amass Wealth")

    with refused(Rule.PLANETS):
        sol.choose("jord/resources", "jord/influence")
    sol.choose("jord/influence")

    assert (sol.sheet.points, sol.sheet.trade_goods) == (1, 0)


def test_hyperlanes_keep_a_system_off_the_edge(scene):
    scene.seat("sol")
    game = scene.game

    del game.systems["202"]
    assert is_on_the_edge(game, "101")

    game.hyperlanes["202"] = Hyperlane.model_construct()
    assert not is_on_the_edge(game, "101")


def claims(player):
    return [claim.objective for claim in player.sheet.claims]


@pytest.mark.parametrize(
    ("objective", "system", "fleet", "is_met"),
    [
        ("brave_the_void", "202", "cruiser", True),
        ("brave_the_void", "303", "cruiser", False),
        ("darken_the_skies", "304", "cruiser", True),
        ("darken_the_skies", "301", "cruiser", False),
        ("demonstrate_your_power", "303", "3 cruisers", True),
        ("demonstrate_your_power", "303", "2 cruisers", False),
    ],
)
def test_a_victory_counts_in_the_right_place_and_with_the_right_fleet(scene, objective, system, fleet, is_met):
    scene.tiles({"202": 42})
    sol = scene.seat("sol", units={"302": fleet}, secrets=[objective])
    scene.seat("hacan", units={system: "cruiser"})
    scene.dice(10, 1, 1, 1)

    sol.attack(system, with_=fleet)
    scene.play_on()
    assert claims(sol) == ([objective] if is_met else [])

    if is_met:
        sol.claim(objective)
        assert sol.sheet.points == 1


@pytest.mark.parametrize(("note", "is_met"), [("alliance/hacan", True), ("alliance/letnev", False)])
def test_betray_a_friend_counts_a_note_that_the_activation_has_sent_back(scene, note, is_met):
    sol = scene.seat("sol", units={"101": "cruiser"}, notes_in_play=[note], secrets=["Betray a Friend"])
    scene.seat("hacan", units={"102": "cruiser"})
    scene.seat("letnev")
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")
    assert bool(claims(sol)) is is_met

    if is_met:
        sol.claim("Betray a Friend")


@pytest.mark.parametrize(("system", "planet", "is_met"), [("304", "Hercant", True), ("302", "Wellon", False)])
def test_become_a_martyr_takes_a_home_planet(scene, system, planet, is_met):
    scene.tiles({"302": "Wellon"})
    sol = scene.seat("sol", units={"303": "carrier, infantry"})
    hacan = scene.seat("hacan", planets=["Wellon"], secrets=["Become a Martyr"])

    sol.attack(system, with_="carrier, infantry")
    sol.land(f"infantry on {planet}")
    assert bool(claims(hacan)) is is_met

    if is_met:
        hacan.claim("Become a Martyr")


@pytest.mark.parametrize("sets", [("pok",), ("pok", "codex")])
@pytest.mark.parametrize(("second_die", "is_met"), [(9, True), (1, False)])
def test_fight_with_precision_needs_the_last_fighter_and_no_victory(scene, sets, second_die, is_met):
    scene.sets = sets
    sol = scene.seat("sol", units={"101": "destroyer"}, secrets=["Fight With Precision"])
    scene.seat("hacan", units={"102": "carrier, 2 fighters"})
    scene.dice(9, second_die, 1, 10, 1)

    sol.attack("102", with_="destroyer")
    assert bool(claims(sol)) is is_met

    if is_met:
        sol.claim("Fight With Precision")


@pytest.mark.parametrize("is_last", [True, False])
def test_prove_endurance_is_for_the_last_to_pass(scene, is_last):
    sol = scene.seat("sol", secrets=["Prove Endurance"])
    scene.seat("hacan", passed=is_last)

    sol.pass_()
    if is_last:
        scene.play_on("arrange_tokens")

    assert (sol.sheet.points, claims(sol)) == (int(is_last), [])


@pytest.mark.parametrize(("outcome", "is_met"), [("for", True), ("against", False)])
def test_dictate_policy_is_fulfilled_by_the_third_law(scene, outcome, is_met):
    _sol, hacan, _letnev = seat_council(scene, hacan={"secrets": ["Dictate Policy"]})
    scene.law("Shared Research")
    scene.law("Enforced Travel Ban")

    resolve(scene, "Conventions of War", outcome)
    assert bool(claims(hacan)) is is_met

    if is_met:
        hacan.claim("Dictate Policy")
        assert hacan.sheet.points == 1


@pytest.mark.parametrize(
    ("agenda", "outcome", "is_met"),
    [
        ("Minister of Policy", "hacan", True),
        ("Compensated Disarmament", "Hercant", True),
        ("Minister of Policy", "sol", False),
    ],
)
def test_drive_the_debate_is_offered_with_the_next_answer(scene, agenda, outcome, is_met):
    _sol, hacan, _letnev = seat_council(scene, hacan={"secrets": ["Drive the Debate"]})

    resolve(scene, agenda, outcome)
    hacan.confirm(None, *["drive_the_debate"] * is_met)

    assert hacan.sheet.points == is_met
