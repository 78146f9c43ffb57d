import pytest

from data.ti4 import Rule
from tests.actor import refused
from tests.engine.ti4.council import laws


def test_cripple_defenses_destroys_every_pds_on_one_planet_of_another_player(scene):
    sol = scene.seat("sol", units={"Jord": "pds"}, hand=["Cripple Defenses"])
    hacan = scene.seat("hacan", units={"Hercant": "2 pds, infantry", "Arretze": "pds"})

    sol.play("Cripple Defenses")
    assert sol.options[0] == "hercant"
    assert "jord" not in sol.options
    sol.choose("Hercant")

    assert (hacan.units("Hercant"), hacan.units("Arretze")) == ({"infantry": 1}, {"pds": 1})


def test_plague_destroys_an_infantry_for_each_six_or_more(scene):
    sol = scene.seat("sol", hand=["Plague"])
    hacan = scene.seat("hacan", units={"Hercant": "4 infantry, pds"})
    scene.dice(5, 6, 10, 1)

    sol.play("Plague", "Hercant")

    assert hacan.units("Hercant") == {"infantry": 2, "pds": 1}


@pytest.mark.parametrize(
    ("garrison", "left"), [("5 infantry", {"infantry": 2}), ("2 infantry", {}), ("pds", {"pds": 1})]
)
def test_unstable_planet_exhausts_a_hazardous_planet_and_destroys_up_to_three_infantry(scene, garrison, left):
    scene.tiles({"101": "Starpoint", "102": "Vefut II"})
    sol = scene.seat("sol", planets=["Vefut II"], hand=["Unstable Planet"])
    hacan = scene.seat("hacan", planets=["New Albion"], units={"Starpoint": garrison})

    sol.play("Unstable Planet")

    assert hacan.units("Starpoint") == left
    assert hacan.exhausted_planets == ["starpoint"]


@pytest.mark.parametrize(("destroyed", "left"), [("", 4), ("infantry", 3), ("3 infantry", 1)])
def test_unstable_planet_destroys_fewer_for_a_player_who_is_asked_the_fine_points(scene, destroyed, left):
    scene.tiles({"101": "Starpoint"})
    sol = scene.seat("sol", hand=["Unstable Planet"])
    hacan = scene.seat("hacan", units={"Starpoint": "4 infantry"})
    sol.order("fine_points")
    sol.play("Unstable Planet")

    sol.pick_units(destroyed, "fine_point")

    assert (hacan.units("Starpoint"), hacan.exhausted_planets) == ({"infantry": left}, ["starpoint"])


def test_lucky_shot_destroys_a_medium_ship_where_you_have_a_planet(scene):
    sol = scene.seat("sol", hand=["Lucky Shot"])
    hacan = scene.seat(
        "hacan", units={"301": "dreadnought, cruiser, carrier, flagship", "101": "destroyer"}, tokens=(3, 4, 2)
    )

    sol.play("Lucky Shot")
    assert sol.options == ["dreadnought/301/hacan", "cruiser/301/hacan"]
    sol.choose("dreadnought")

    assert hacan.units("301") == {"flagship": 1, "carrier": 1, "cruiser": 1}


def test_the_cargo_of_a_ship_lost_to_lucky_shot_is_lost_too(scene):
    sol = scene.seat("sol", hand=["Lucky Shot"])
    hacan = scene.seat("hacan", units={"301": "dreadnought, fighter"})

    sol.play("Lucky Shot")

    assert hacan.units("301") == {}


def test_reactor_meltdown_destroys_a_dock_of_another_player_outside_the_homes(scene):
    scene.tiles({"101": "Wellon", "102": "Saudor"})
    sol = scene.seat("sol", units={"Saudor": "space dock"}, hand=["Reactor Meltdown"])
    hacan = scene.seat("hacan", units={"Wellon": "space dock", "Hercant": "space dock"})

    sol.play("Reactor Meltdown")

    assert hacan.units("Wellon") == {}
    assert hacan.units("Hercant") == sol.units("Saudor") == {"space_dock": 1}


def test_frontline_deployment_places_three_infantry_on_one_planet(scene):
    hacan = scene.seat("hacan", hand=["Frontline Deployment"])

    hacan.play("Frontline Deployment", "Kamdorn")

    assert [hacan.units(planet) for planet in ("Kamdorn", "Hercant")] == [{"infantry": 3}, {}]


def test_rise_of_a_messiah_places_an_infantry_on_every_planet_that_takes_one(scene):
    scene.tiles({"101": "Lodor"})
    scene.law("Demilitarized Zone", planet="Lodor")
    hacan = scene.seat("hacan", planets=["Lodor"], hand=["Rise of a Messiah"])

    hacan.play("Rise of a Messiah")

    assert [hacan.units(planet) for planet in ("Hercant", "Arretze", "Kamdorn")] == [{"infantry": 1}] * 3
    assert hacan.units("Lodor") == {}


def test_ghost_ship_appears_at_a_wormhole_outside_the_homes_and_away_from_other_fleets(scene):
    scene.tiles({"101": 39, "102": 40})
    sol = scene.seat("sol", hand=["Ghost Ship"])
    scene.seat("creuss", units={"102": "cruiser"})

    sol.play("Ghost Ship")
    assert set(sol.options) == {"101", "304"}, "the gate is no home system"
    sol.choose("101")

    assert sol.units("101") == {"destroyer": 1}


def test_war_effort_adds_a_cruiser_to_a_fleet(scene):
    sol = scene.seat("sol", units={"101": "3 destroyers", "102": "carrier", "Jord": "infantry"}, hand=["War Effort"])

    sol.play("War Effort")
    assert sol.options == ["102", "101"], "the fleet with room comes first"
    sol.choose("102")

    assert sol.units("102") == {"carrier": 1, "cruiser": 1}


def test_war_effort_may_take_its_cruiser_off_the_board_when_none_is_left(scene):
    sol = scene.seat("sol", units={"101": "8 cruisers", "102": "carrier"}, tokens=(1, 8, 1), hand=["War Effort"])

    sol.play("War Effort", "102")
    sol.pick_units("cruiser", "recall")

    assert (sol.units("101"), sol.units("102")) == ({"cruiser": 7}, {"carrier": 1, "cruiser": 1})


def test_economic_initiative_readies_cultural_planets(scene):
    scene.tiles({"101": "Torkan"})
    planets = ["Torkan", "Tequ'ran"]
    sol = scene.seat("sol", planets=planets, exhausted=planets, hand=["Economic Initiative"])

    sol.play("Economic Initiative")

    assert sol.exhausted_planets == ["tequran"]


def test_industrial_initiative_pays_for_each_industrial_planet(scene):
    scene.tiles({"101": "Arnor", "102": "Lodor"})
    sol = scene.seat("sol", planets=["Arnor", "Lor", "Lodor"], exhausted=["Lor"], hand=["Industrial Initiative"])

    sol.play("Industrial Initiative")

    assert sol.sheet.trade_goods == 2


def test_mining_initiative_pays_what_a_planet_is_worth_now_and_leaves_it_ready(scene):
    scene.tiles({"101": "Abyz"})
    scene.law("Core Mining", planet="Abyz")
    sol = scene.seat("sol", planets=["Abyz"], hand=["Mining Initiative"])

    sol.play("Mining Initiative", "Abyz")

    assert (sol.sheet.trade_goods, sol.exhausted_planets) == (5, [])


def test_focused_research_buys_a_technology_whose_prerequisites_are_met(scene):
    sol = scene.seat("sol", trade_goods=5, hand=["Focused Research"])

    sol.play("Focused Research")
    with refused(Rule.TECHNOLOGY):
        sol.choose("Gravity Drive")
    sol.choose("Sarween Tools")

    assert (sol.sheet.technologies, sol.sheet.trade_goods) == (["sarween_tools"], 1)


def test_focused_research_comes_to_nothing_if_the_goods_are_traded_away_meanwhile(scene):
    sol = scene.seat("sol", trade_goods=4, hand=["Focused Research"])
    hacan = scene.seat("hacan", hand=["Sabotage"])

    sol.play("Focused Research")
    sol.offer(hacan, give={"trade_good": 1})
    hacan.accept(sol)
    hacan.decline()

    assert (sol.topic, sol.sheet.trade_goods) == ("end_turn", 3)


def test_unexpected_action_takes_a_command_token_off_the_board(scene):
    sol = scene.seat("sol", activated=["101", "102"], hand=["Unexpected Action"])

    sol.play("Unexpected Action", "102")

    assert [scene.game.systems[system].tokens for system in ("101", "102")] == [["sol"], []]
    assert sol.tokens == (3, 3, 2)


def test_spy_takes_a_card_that_only_the_two_players_see(scene):
    sol = scene.seat("sol", hand=["Spy"])
    hacan = scene.seat("hacan", hand=["Bunker"])

    sol.play("Spy")

    assert (sol.hand, hacan.hand) == (["bunker"], [])
    assert "Bunker" in scene.log("hacan")
    assert "Bunker" not in scene.log()


def test_spy_misses_a_player_who_has_traded_their_last_card_away(scene):
    scene.auto_pass = False
    sol = scene.seat("sol", hand=["Spy"])
    hacan = scene.seat("hacan", hand=["Bunker"])

    sol.play("Spy")
    hacan.offer(sol, give={"bunker": 1})
    sol.accept(hacan)

    assert (sol.topic, sol.hand) == ("end_turn", ["bunker"])


def test_insubordination_takes_a_tactic_token_from_someone_who_has_one(scene):
    sol = scene.seat("sol", hand=["Insubordination"])
    hacan = scene.seat("hacan")
    scene.seat("letnev", tokens=(0, 3, 2))

    sol.play("Insubordination")

    assert hacan.tokens == (2, 3, 2)


def test_signal_jamming_places_a_token_in_or_beside_a_fleet_but_in_no_home(scene):
    sol = scene.seat("sol", units={"301": "cruiser"}, hand=["Signal Jamming"])
    hacan = scene.seat("hacan", units={"302": "carrier"})

    sol.play("Signal Jamming")
    assert sol.options == ["302", "201", "318"]
    sol.choose("302")
    sol.choose("hacan")

    assert scene.game.systems["302"].tokens == ["hacan"]
    assert hacan.tokens == (3, 3, 2)


def test_tactical_bombardment_exhausts_the_planets_of_others_whatever_protects_them(scene):
    scene.tiles({"101": "Torkan"})
    scene.law("Conventions of War")
    sol = scene.seat("sol", units={"101": "dreadnought"}, planets=["Tequ'ran"], hand=["Tactical Bombardment"])
    hacan = scene.seat("hacan", units={"Torkan": "pds"})

    sol.play("Tactical Bombardment")

    assert (sol.exhausted_planets, hacan.exhausted_planets) == ([], ["torkan"])


def test_uprising_exhausts_a_readied_planet_outside_the_homes_and_takes_its_resources(scene):
    scene.tiles({"101": "Abyz"})
    sol = scene.seat("sol", hand=["Uprising"])
    hacan = scene.seat("hacan", planets=["Abyz", "Fria"], exhausted=["Abyz"])

    sol.play("Uprising")

    assert (sol.sheet.trade_goods, hacan.exhausted_planets) == (2, ["abyz", "fria"])


def test_repeal_law_discards_a_law_and_leaves_its_point(scene):
    scene.law("Shard of the Throne", owner="hacan")
    scene.law("Fleet Regulations")
    sol = scene.seat("sol", hand=["Repeal Law"])
    hacan = scene.seat("hacan", points=1)

    sol.play("Repeal Law", "Shard of the Throne")

    assert (laws(scene), hacan.sheet.points) == (["fleet_regulations"], 1)


@pytest.mark.parametrize(
    "card",
    [
        "Focused Research",
        "Ghost Ship",
        "Insubordination",
        "Lucky Shot",
        "Reactor Meltdown",
        "Repeal Law",
        "Signal Jamming",
        "Spy",
        "Tactical Bombardment",
        "Unexpected Action",
        "Unstable Planet",
        "Uprising",
        "War Effort",
    ],
)
def test_an_action_without_a_target_or_the_means_cannot_be_played(scene, card):
    sol = scene.seat("sol", trade_goods=3, hand=[card])
    scene.seat("hacan", units={"Hercant": "space dock", "304": "cruiser"}, tokens=(0, 3, 2))
    scene.seat("letnev", tokens=(0, 3, 2))

    with refused(Rule.COMPONENT_ACTION):
        sol.play(card)


def test_lucky_shot_is_never_aimed_at_own_ships(scene):
    sol = scene.seat("sol", units={"301": "cruiser"}, hand=["Lucky Shot"])

    assert not sol.can_play("Lucky Shot")


@pytest.mark.parametrize(
    ("card", "targets"),
    [
        ("Economic Initiative", []),
        ("Industrial Initiative", []),
        ("Plague", ["Winnu"]),
        ("Cripple Defenses", ["Winnu"]),
    ],
)
def test_an_action_that_can_be_resolved_to_no_effect_may_be_played_to_stall(scene, card, targets):
    sol = scene.seat("sol", hand=[card])

    sol.play(card, *targets)

    assert (sol.topic, sol.hand) == ("end_turn", [])
