from collections import Counter

import pytest

from data.ti3 import CARDS, Phase, Rule, Stage
from engine.ti3.editions import OFFERING, box_of
from engine.ti3.rules.objectives import objective_for
from tests.engine.ti3.scene import refused

MAP = {
    "201": "Bereg",
    "202": "Coorneeq",
    "203": "Dal Bootha",
    "204": "Arnor",
    "205": "Abyz",
    "206": "Centauri",
    "207": "Mellon",
    "208": "Lazar",
    "209": "qucenn",
    "210": "wormhole_alpha",
    "211": "wormhole_beta",
}
PLANETS = [
    *("bereg", "lirta_iv", "coorneeq", "resculon", "dal_bootha", "xxehan", "arnor", "lor", "abyz", "fria"),
    *("centauri", "gral", "mellon", "zohbat", "lazar", "sakulag", "qucenn", "rarron"),
]
RED = ["hylar_v_assault_laser", "deep_space_cannon", "magen_defense_grid", "war_sun_technology", "assault_cannon"]
BLUE, GREEN = ["antimass_deflectors", "xrd_transporters"], ["cybernetics", "stasis_capsules"]
YELLOW = ["sarween_tools"]
RING = {f"10{n}": "destroyer" for n in range(1, 7)}
CAPITAL = {"mecatol_rex": "space dock"}
DOCKS = {"jord": "space dock", "bereg": "space dock", "abyz": "space dock"}
HACAN_HOME, NORR_HOME = ["arretze", "hercant", "kamdorn"], ["quinarra", "trenlak"]
WIDE = {"counters": (0, 8, 0)}


def planets(*names):
    return {"planets": list(names)}


def owning(*technologies, **more):
    return {"technologies": list(technologies), **more}


def having(units, **more):
    return {"units": units, **WIDE, **more}


def ruling(units):
    return having(units, planets=["mecatol_rex"])


def first(count, units):
    return dict(list(units.items())[:count])


CASES = {
    "five_planets": (planets(*PLANETS[:5]), planets(*PLANETS[:4])),
    "ten_planets": (planets(*PLANETS[:10]), planets(*PLANETS[:9])),
    "eleven_planets": (planets(*PLANETS[:11]), planets(*PLANETS[:10])),
    "supremacy": (planets(*PLANETS), planets(*PLANETS[:17])),
    "domination": (planets(*HACAN_HOME, *NORR_HOME), planets(*HACAN_HOME, "quinarra")),
    "conqueror": (planets(*NORR_HOME), planets("quinarra", "arretze")),
    "three_specialties": (planets("bereg", "lirta_iv", "fria"), planets("bereg", "lirta_iv", "lor")),
    "focused": (planets("bereg", "coorneeq", "dal_bootha", "lor"), planets("bereg", "coorneeq", "lor", "fria")),
    "technocrat": (planets(*PLANETS[:8]), planets(*PLANETS[:7])),
    "preeminence": (planets("lirta_iv"), planets("bereg")),
    "prestige": (planets("bereg"), planets()),
    "three_docks": (having(DOCKS), having(first(2, DOCKS))),
    "five_technologies": (owning(*RED), owning(*RED[:4])),
    "nine_technologies": (owning(*RED, *BLUE, *GREEN), owning(*RED, *BLUE, *YELLOW)),
    "three_of_a_colour": (owning(*RED[:3]), owning(*BLUE, *GREEN)),
    "five_of_a_colour": (owning(*RED), owning(*RED[:4], *BLUE)),
    "four_colours": (owning(*RED, *BLUE, *GREEN, *YELLOW), owning(*RED, *BLUE, *GREEN)),
    "three_pairs": (owning(*RED, *BLUE, *GREEN), owning(*RED, *BLUE, *YELLOW)),
    "ten_resources": ({"trade_goods": 6}, {"trade_goods": 5}),
    "twenty_resources": ({"trade_goods": 16}, {"trade_goods": 15}),
    "ten_influence": ({"trade_goods": 8}, {"trade_goods": 7}),
    "twenty_influence": ({"trade_goods": 18}, {"trade_goods": 17}),
    "small_fortune": ({"trade_goods": 6}, {"trade_goods": 5}),
    "great_fortune": ({"trade_goods": 16}, {"trade_goods": 15}),
    "six_trade_goods": ({"trade_goods": 6}, {"trade_goods": 5}),
    "twelve_trade_goods": ({"trade_goods": 12}, {"trade_goods": 11}),
    "mixed_tribute": ({"trade_goods": 7}, {"trade_goods": 6}),
    "three_counters": ({"counters": (2, 3, 1)}, {"counters": (1, 5, 1)}),
    "six_counters": ({"counters": (4, 3, 2)}, {"counters": (3, 5, 2)}),
    "steady_rule": (planets("mecatol_rex"), having({"000": "cruiser"})),
    "seat_of_power": (planets("mecatol_rex"), having({"000": "cruiser"})),
    "galactic_core": (ruling({"000": "cruiser", **RING}), ruling({"000": "cruiser", **first(5, RING)})),
    "inner_ring": (ruling({"000": "cruiser", **first(3, RING)}), having({"000": "cruiser", **RING})),
    "diversified": (owning(*RED, *BLUE, *GREEN, units=CAPITAL), owning(*RED, *BLUE, *GREEN, planets=["mecatol_rex"])),
    "forceful": (having({**CAPITAL, "000": "4 dreadnoughts"}), having({**CAPITAL, "000": "3 dreadnoughts, cruiser"})),
    "industrial": (ruling({**DOCKS, "301": "5 dreadnoughts"}), ruling({**DOCKS, "301": "4 dreadnoughts"})),
    "master_of_ships": (having({**CAPITAL, "000": "8 cruisers"}), having({**CAPITAL, "000": "7 cruisers, fighter"})),
    "usurper": (
        having({"mecatol_rex": "space dock, 6 ground forces"}),
        having({"mecatol_rex": "space dock, 5 ground forces"}),
    ),
    "keeper_of_gates": (having({"210": "cruiser", "211": "cruiser"}), having({"210": "2 cruisers"})),
    "blockader": (having({"304": "cruiser"}), having({"307": "cruiser"})),
    "double_siege": (
        having({"304": "4 cruisers", "307": "4 cruisers"}),
        having({"304": "5 cruisers", "307": "3 cruisers"}),
    ),
    "expansionist": (
        having({**RING, "210": "cruiser", "211": "cruiser"}),
        having({**RING, "210": "cruiser", "301": "cruiser", "201": "cruiser"}),
    ),
    "threatening": (having({"303": "cruiser", "308": "cruiser"}), having({"303": "cruiser", "305": "cruiser"})),
}


def choose_sets(scene, card):
    scene.sets, scene.options = ("se",), list(CARDS[card].options)


@pytest.mark.parametrize("is_met", [True, False])
@pytest.mark.parametrize("card", CASES)
def test_an_objective_is_scored_only_by_one_who_meets_it(scene, card, is_met):
    choose_sets(scene, card)
    scene.tiles(MAP)
    holdings, is_secret = CASES[card][not is_met], CARDS[card].stage is Stage.SECRET
    hacan_dock = {"arretze": "space dock"} if card == "blockader" else {}
    sol = scene.seat("sol", secrets=[card] * is_secret, **holdings)
    scene.seat("hacan", units=hacan_dock), scene.seat("norr")

    scene.start(Phase.STATUS, objectives=[card] * (not is_secret))
    scene.play_on("redistribute")

    assert (card in sol.sheet.scored, sol.sheet.points) == (is_met, CARDS[card].points * is_met)
    assert bool(scene.game.result) is (is_met and not CARDS[card].points)


@pytest.mark.parametrize(("sets", "options", "secrets"), [((), {}, 10), (("se",), {"variant_objectives": True}, 13)])
def test_each_deck_is_whole(sets, options, secrets):
    cards = box_of(OFFERING.including_unfinished().edition(sets, options)).objectives.values()
    stages = Counter(card.stage for card in cards)

    assert (stages[Stage.ONE], stages[Stage.TWO], stages[Stage.SECRET]) == (10, 10, secrets)
    assert [card.id for card in cards if not objective_for(card.id, "sol")] == ["imperium_rex"]


def test_the_galactic_core_skips_an_asteroid_field(scene):
    scene.tiles({"106": "asteroid_field"})
    sol = scene.seat("sol", **ruling({"000": "cruiser", **first(5, RING)}))
    scene.start(Phase.STATUS, objectives=["galactic_core"])

    assert sol.can_play("galactic_core")


def test_the_yellow_specialty_counts_for_nothing(scene):
    scene.sets = ("se",)
    scene.tiles({"201": "Bereg"})
    winnu = scene.seat("winnu", planets=["bereg", "lirta_iv"])
    scene.start(Phase.STATUS, objectives=["three_specialties"])

    assert winnu.topic == "redistribute"


def test_no_planet_pays_both_parts_of_the_mixed_tribute(scene):
    choose_sets(scene, "mixed_tribute")
    scene.tiles({"201": "Bereg"})
    sol = scene.seat("sol", planets=["lirta_iv"], trade_goods=5)
    scene.start(Phase.STATUS, objectives=["mixed_tribute"])
    sol.choose("mixed_tribute")

    with refused(Rule.PAYING):
        sol.choose("jord/resources", "jord/influence", "trade_good/influence")
    sol.choose("jord/resources", "lirta_iv/influence")

    assert (sol.sheet.points, sol.sheet.trade_goods) == (1, 1)


def end_the_round(scene, sol):
    """Only Sol has not passed."""
    sol.choose("pass")
    return sol.options if sol.topic == "score" else []


def invade(sol, system, origin, landing):
    sol.attack(system, f"carrier from {origin}")
    sol.land(landing)


@pytest.mark.parametrize(
    ("garrison", "dock_at_home", "expected"),
    [
        ("ground force, space dock", False, {"merciless", "one_invasion", "dock_breaker"}),
        ("ground force, space dock", True, {"one_invasion", "dock_breaker"}),
        ("", False, set()),
    ],
)
def test_objectives_about_one_invasion(scene, garrison, dock_at_home, expected):
    choose_sets(scene, "one_invasion")
    scene.tiles({"101": "Wellon"})
    sol = scene.seat("sol", units={"201": "carrier, ground force"}, secrets=["merciless"])
    scene.seat("hacan", units={"Wellon": garrison, "Arretze": "space dock" * dock_at_home}, passed=True)
    scene.start(objectives=["one_invasion", "two_invasions", "dock_breaker", "three_conquests"])
    scene.dice(10, 1)

    invade(sol, "101", "201", "ground force on Wellon")

    assert set(end_the_round(scene, sol)) == expected


@pytest.mark.parametrize("second_owner", ["norr", "hacan"])
def test_objectives_about_several_invasions(scene, second_owner):
    choose_sets(scene, "two_invasions")
    scene.tiles({"101": "Wellon", "102": "Abyz"})
    fleets = {"201": "carrier, ground force", "203": "carrier, 2 ground forces"}
    sol = scene.seat("sol", units=fleets, secrets=["regulator"])
    bases = {"hacan": {"Wellon": "ground force, space dock"}, "norr": {}}
    bases[second_owner]["Abyz"] = "ground force, space dock"
    for race, units in bases.items():
        scene.seat(race, units=units, passed=True)
    scene.start(objectives=["two_invasions", "three_conquests"])
    scene.dice(10, 1, 10, 1)

    invade(sol, "101", "201", "ground force on Wellon")
    invade(sol, "102", "203", "ground force on Abyz, ground force on Fria")

    secret = {"regulator"} if second_owner == "norr" else set()
    assert set(end_the_round(scene, sol)) == {"two_invasions", "three_conquests", *secret}


@pytest.mark.parametrize(
    ("fleets", "expected"), [((3, 3), {"one_victory", "two_victories"}), ((3, 2), {"one_victory"}), ((2, 2), set())]
)
def test_a_victory_counts_against_three_ships(scene, fleets, expected):
    choose_sets(scene, "one_victory")
    sol = scene.seat("sol", units={"201": "war sun", "207": "war sun"})
    scene.seat("hacan", units={"101": f"{fleets[0]} cruisers", "104": f"{fleets[1]} cruisers"}, passed=True)
    scene.start(objectives=["one_victory", "two_victories"])

    for system, origin, ships in zip(("101", "104"), ("201", "207"), fleets, strict=True):
        scene.dice(10, 10, 10, *[1] * ships)
        sol.attack(system, f"war sun from {origin}")

    assert set(end_the_round(scene, sol)) == expected


def test_mecatol_rex_taken_in_this_round_is_no_steady_rule(scene):
    sol = scene.seat("sol", units={"101": "carrier, ground force"})
    scene.start(objectives=["steady_rule"])

    invade(sol, "000", "101", "ground force on Mecatol Rex")

    assert ("mecatol_rex" in sol.planets, end_the_round(scene, sol)) == (True, [])
