import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.council import adjourn, convene, decide, laws, resolve, seat_council


def test_fleet_regulations_cut_fleet_pools_to_four_and_leave_the_armada(scene):
    _sol, hacan, letnev = seat_council(
        scene,
        hacan={"tokens": (1, 5, 1), "units": {"101": "5 cruisers"}},
        letnev={"tokens": (1, 6, 1), "units": {"102": "6 cruisers"}},
    )

    resolve(scene, "Fleet Regulations", "for")

    assert hacan.tokens == letnev.tokens == (1, 4, 1)
    assert (hacan.units("101"), letnev.units("102")) == ({"cruiser": 4}, {"cruiser": 6})


def test_rejected_fleet_regulations_add_a_fleet_token_for_those_who_have_one_left(scene):
    sol, hacan, _letnev = seat_council(scene, hacan={"tokens": (8, 4, 4)})

    resolve(scene, "Fleet Regulations", "against")

    assert (sol.tokens, hacan.tokens) == ((3, 4, 2), (8, 4, 4))


def test_arms_reduction_has_all_pick_their_surplus_ships_at_once(scene):
    sol, hacan, letnev = seat_council(
        scene,
        {"units": {"101": "2 dreadnoughts", "102": "dreadnought"}},
        {"units": {"103": "3 cruisers", "104": "3 cruisers"}},
        {"units": {"105": "2 dreadnoughts, 3 cruisers"}},
    )

    resolve(scene, "Arms Reduction", "for")
    assert set(scene.awaited) == {"sol", "hacan"}
    hacan.pick_units("2 cruisers from 104")
    assert hacan.units("104") == {"cruiser": 3}
    sol.pick_units("dreadnought from 102")

    assert (sol.units("102"), hacan.units("104")) == ({}, {"cruiser": 1})
    assert letnev.units("105") == {"dreadnought": 2, "cruiser": 3}


def test_a_rejected_arms_reduction_exhausts_specialties_as_the_next_round_begins(scene):
    scene.tiles({"101": "Gral"})
    _sol, hacan, _letnev = seat_council(scene, hacan={"planets": ["Gral", "Centauri"]})

    resolve(scene, "Arms Reduction", "against")
    assert hacan.exhausted_planets == []
    adjourn(scene)

    assert (hacan.exhausted_planets, scene.game.effects) == (["gral"], [])


def test_conventions_of_war_spare_cultural_planets_from_bombardment(scene):
    scene.tiles({"102": "Torkan"})
    scene.law("Conventions of War")
    sol = scene.seat("sol", units={"101": "dreadnought"})
    scene.seat("hacan", units={"Torkan": "infantry", "Tequ'ran": "infantry"})

    sol.attack("102", with_="dreadnought")

    assert sol.options == ["dreadnought/tequran"]


def test_rejected_conventions_of_war_cost_those_who_voted_against_their_hands(scene):
    sol, hacan, letnev = seat_council(scene, *[{"hand": ["Direct Hit"]}] * 3)

    resolve(scene, "Conventions of War", "against", hacan="against", letnev="for")

    assert (sol.hand, hacan.hand, letnev.hand) == (["direct_hit"], [], ["direct_hit"])


@pytest.mark.parametrize("is_law", [True, False])
def test_the_homeland_defense_act_makes_room_for_a_third_pds(scene, is_law):
    if is_law:
        scene.law("Homeland Defense Act")
    hacan = scene.seat("hacan", units={"Hercant": "2 pds"}, strategy_cards=["construction"])

    hacan.play("construction")

    assert any({"pds", "hercant"} <= set(option.split("/")) for option in hacan.options) is is_law


def test_repealing_the_homeland_defense_act_takes_the_third_pds_away(scene):
    scene.law("Homeland Defense Act")
    sol = scene.seat("sol", units={"Jord": "3 pds"}, hand=["Repeal Law"])

    sol.play("Repeal Law")

    assert sol.units("Jord") == {"pds": 2}


def test_a_rejected_homeland_defense_act_costs_everyone_a_pds(scene):
    sol, hacan, _letnev = seat_council(
        scene, {"units": {"Jord": "2 pds"}}, {"units": {"Hercant": "pds", "Arretze": "pds"}}
    )

    resolve(scene, "Homeland Defense Act", "against")
    hacan.pick_units("pds on Arretze")

    assert (sol.units("Jord"), hacan.units("Hercant"), hacan.units("Arretze")) == ({"pds": 1}, {"pds": 1}, {})


@pytest.mark.parametrize(("owned", "is_open"), [(["prototype_war_sun_ii"], True), ([], False)])
def test_public_schematics_waive_the_prerequisites_once_anyone_owns_a_war_sun_technology(scene, owned, is_open):
    scene.law("Publicize Weapon Schematics")
    sol = scene.seat("sol", strategy_cards=["technology"])
    scene.seat("muaat", technologies=owned)

    sol.play("technology")

    assert ("war_sun" in sol.options) is is_open
    assert "dreadnought_ii" not in sol.options


def test_public_schematics_take_sustain_damage_from_every_war_sun(scene):
    scene.law("Publicize Weapon Schematics")
    sol = scene.seat("sol", units={"101": "cruiser"})
    muaat = scene.seat("muaat", units={"102": "war sun"})
    scene.dice(10, 1, 1, 1)

    sol.attack("102", with_="cruiser")

    assert muaat.units("102") == {}


def test_rejected_schematics_cost_the_owners_of_war_sun_technology_their_hands(scene):
    sol = scene.seat("sol", technologies=["war_sun"], hand=["Bunker"])
    muaat = scene.seat("muaat", hand=["Parley"])

    resolve(scene, "Publicize Weapon Schematics", "against")

    assert (sol.hand, muaat.hand) == ([], ["parley"])


def test_regulated_conscription_makes_each_fighter_and_infantry_cost_one(scene):
    scene.law("Regulated Conscription")
    sol = scene.seat("sol", units={"Jord": "space dock"})

    sol.activate("301")
    with refused(Rule.PRODUCING_UNITS):
        sol.produce("3 infantry, 2 fighters")
    sol.produce("2 infantry, 2 fighters")

    assert (sol.units("301"), sol.exhausted_planets) == ({"fighter": 2}, ["jord"])


def test_swords_to_plowshares_trades_half_of_each_garrison_for_goods(scene):
    garrisons = {"Hercant": "3 infantry", "Arretze": "infantry", "Kamdorn": "2 infantry", "304": "carrier, infantry"}
    _sol, hacan, _letnev = seat_council(scene, hacan={"units": garrisons})

    resolve(scene, "Swords to Plowshares", "for")

    assert [hacan.units(place).get("infantry", 0) for place in garrisons] == [1, 0, 1, 1]
    assert hacan.sheet.trade_goods == 4


def test_rejected_plowshares_add_an_infantry_to_every_planet(scene):
    sol, _hacan, letnev = seat_council(scene)

    resolve(scene, "Swords to Plowshares", "against")

    assert sol.units("Jord") == letnev.units("Arc Prime") == letnev.units("Wren Terra") == {"infantry": 1}


@pytest.mark.parametrize(
    ("faction", "in_force", "beyond", "arrives"),
    [
        ("sol", [], 39, True),
        ("sol", ["Enforced Travel Ban"], 39, False),
        ("creuss", ["Enforced Travel Ban"], 39, True),
        ("sol", [], 40, False),
        ("sol", ["Wormhole Reconstruction"], 40, True),
        ("sol", ["Wormhole Reconstruction", "Enforced Travel Ban"], 40, True),
    ],
)
def test_laws_close_and_join_wormholes(scene, faction, in_force, beyond, arrives):
    scene.tiles({"201": 39, "207": beyond})
    for law in in_force:
        scene.law(law)
    player = scene.seat(faction, units={"201": "carrier"})

    player.activate("207")

    assert ("carrier/201" in player.options) is arrives


def test_the_travel_ban_does_not_stop_space_cannon_through_a_wormhole(scene):
    scene.tiles({"201": 39, "207": "Lodor"})
    scene.law("Enforced Travel Ban")
    sol = scene.seat("sol", units={"301": "carrier"})
    scene.seat("hacan", units={"Lodor": "pds"}, technologies=["pds_ii"])

    sol.attack("201", with_="carrier")

    assert scene.awaited == {"hacan": "space_cannon"}


def test_a_rejected_travel_ban_destroys_the_pds_in_and_beside_wormhole_systems(scene):
    scene.tiles({"201": "Lodor"})
    sol, hacan, _letnev = seat_council(
        scene, {"units": {"Jord": "2 pds", "Lodor": "pds"}}, {"units": {"Hercant": "pds"}}
    )

    resolve(scene, "Enforced Travel Ban", "against")

    assert (sol.units("Jord"), sol.units("Lodor"), hacan.units("Hercant")) == ({}, {}, {"pds": 1})


def test_a_rejected_reconstruction_pins_the_fleets_at_wormholes(scene):
    scene.tiles({"101": 39, "102": "Quann"})
    seat_council(scene, {"units": {"101": "cruiser", "103": "cruiser", "Quann": "infantry"}})

    resolve(scene, "Wormhole Reconstruction", "against")

    assert [position for position, system in scene.game.systems.items() if system.tokens] == ["101"]


def test_wormhole_research_brings_a_technology_and_then_destroys_the_ships_at_alpha_and_beta(scene):
    scene.tiles({"101": "Lodor"})
    sol = scene.seat("sol", units={"101": "carrier, fighter, infantry", "Lodor": "infantry"})
    creuss = scene.seat("creuss", units={"304": "cruiser"})
    scene.seat("hacan", units={"103": "cruiser"})

    resolve(scene, "Wormhole Research", "for")
    assert scene.awaited == {"sol": "free_research", "creuss": "free_research"}
    creuss.decline()
    sol.take_suggestion()
    sol.choose("Sarween Tools")

    assert sol.sheet.technologies == ["sarween_tools"]
    assert (sol.units("101"), sol.units("Lodor"), creuss.units("304")) == ({}, {"infantry": 1}, {"cruiser": 1})


def test_rejected_wormhole_research_costs_those_who_voted_against_a_token(scene):
    sol, hacan, letnev = seat_council(scene)

    resolve(scene, "Wormhole Research", "against", hacan="against", letnev="against", sol="for")
    letnev.choose("fleet")
    hacan.choose("tactic")

    assert (sol.tokens, hacan.tokens, letnev.tokens) == ((3, 3, 2), (2, 3, 2), (3, 2, 2))


@pytest.mark.parametrize(("is_law", "able"), [(True, ["cruiser/301"]), (False, [])])
def test_shared_research_lets_ships_cross_a_nebula(scene, is_law, able):
    scene.tiles({"201": 42})
    if is_law:
        scene.law("Shared Research")
    sol = scene.seat("sol", units={"301": "cruiser"})

    sol.activate("101")

    assert sol.options == able


def test_rejected_shared_research_puts_everyones_token_in_their_home(scene):
    seat_council(scene)

    resolve(scene, "Shared Research", "against")

    assert [scene.game.systems[home].tokens for home in ("301", "304", "307")] == [["sol"], ["hacan"], ["letnev"]]


def test_the_anti_intellectual_revolution_costs_a_researcher_a_ship_but_no_fighter(scene):
    scene.law("Anti-Intellectual Revolution")
    sol = scene.seat("sol", units={"101": "carrier, cruiser, fighter"}, strategy_cards=["technology"])

    sol.play("technology", "Sarween Tools")
    assert sol.options == ["cruiser/101", "carrier/101"]
    sol.pick_units("cruiser")

    assert sol.units("101") == {"carrier": 1, "fighter": 1}


def test_a_technology_that_is_gained_without_research_costs_no_ship(scene):
    scene.law("Anti-Intellectual Revolution")
    nekro = scene.seat("nekro", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "carrier"}, technologies=["Sarween Tools"])
    scene.dice(10, 1)

    nekro.attack("102", with_="cruiser")
    nekro.play("technological_singularity")

    assert (nekro.sheet.technologies, nekro.units("102")) == (["sarween_tools"], {"cruiser": 1})


def test_a_rejected_revolution_exhausts_a_planet_for_each_technology_next_round(scene):
    technologies = ["Sarween Tools", "Plasma Scoring"]
    sol, hacan, letnev = seat_council(
        scene, {"technologies": technologies}, {"technologies": technologies}, {"technologies": technologies[:1]}
    )

    resolve(scene, "Anti-Intellectual Revolution", "against")
    adjourn(scene)
    letnev.choose("Wren Terra")
    hacan.choose("Kamdorn", "Hercant")

    assert (sol.exhausted_planets, letnev.exhausted_planets) == (["jord"], ["wren_terra"])
    assert set(hacan.exhausted_planets) == {"kamdorn", "hercant"}
    assert laws(scene) == []


def test_a_lucky_ixthian_artifact_lets_everyone_research_twice(scene):
    sol, hacan, letnev = seat_council(scene)
    scene.dice(6)

    resolve(scene, "Ixthian Artifact", "for")
    letnev.decline()
    hacan.confirm("research", "sarween_tools", None)
    sol.confirm("research", "antimass_deflectors", "gravity_drive")

    assert sol.sheet.technologies == ["antimass_deflectors", "gravity_drive"]
    assert (hacan.sheet.technologies, letnev.sheet.technologies) == (["sarween_tools"], [])


def test_an_unlucky_artifact_destroys_all_at_mecatol_and_three_units_in_each_system_around_at_once(scene):
    scene.tiles({"101": "Wellon"})
    sol, hacan, letnev = seat_council(
        scene,
        {"units": {"000": "dreadnought", "Mecatol Rex": "5 infantry, pds"}},
        {"units": {"102": "carrier, 3 fighters", "103": "carrier, 3 fighters", "203": "cruiser"}},
        {"units": {"Wellon": "pds, infantry"}},
    )
    scene.dice(5)

    resolve(scene, "Ixthian Artifact", "for")
    hacan.pick_units("3 fighters")
    assert sol.units("000") == {"dreadnought": 1}
    hacan.pick_units("3 fighters")

    assert sol.units("000") == sol.units("Mecatol Rex") == letnev.units("Wellon") == {}
    assert [hacan.units(system) for system in ("102", "103", "203")] == [{"carrier": 1}, {"carrier": 1}, {"cruiser": 1}]


def test_a_rejected_artifact_is_left_alone(scene):
    sol, _hacan, _letnev = seat_council(scene, {"units": {"000": "dreadnought"}})
    convene(scene, "Ixthian Artifact")

    decide(scene, "against")

    assert (sol.units("000"), scene.awaited) == ({"dreadnought": 1}, {"hacan": "vote"})
