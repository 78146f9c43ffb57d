"""What the laws do while they are in force."""

import pytest

from data.ti3 import SE, Phase, Rule, UnitKind
from engine.core.abilities.queries import settle
from engine.ti3.rules.activation import why_not_activate
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.bombardment import can_bombard
from engine.ti3.rules.geography import lanes_of, value_of
from engine.ti3.rules.retreat import refuges_of
from engine.ti3.rules.rolls import Firepower
from engine.ti3.rules.routes import reach_of
from engine.ti3.rules.shipyards import systems_with_yards, yards_in
from engine.ti3.rules.status_phase import Allowance
from engine.ti3.rules.strategic_action import follow_terms, secondary_of
from engine.ti3.rules.technology import GainTechnology, prices_for
from engine.ti3.rules.trade import income_of
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import sheet_for
from engine.ti3.rules.victory import ChangePoints
from tests.engine.ti3.scene import Actor, refused


@pytest.fixture(autouse=True)
def _with_the_expansion(scene):
    scene.sets = [SE]


def bonus(kind):
    def of_both(game):
        units = [game.units_of(seat, kind)[0] for seat in ("sol", "hacan")]
        return [settle(game, Firepower(unit, Cause.SPACE_BATTLE, "yssaril", "101", None, 1)).bonus for unit in units]

    return of_both


def prices(game):
    """Of a red, a green and a blue technology. Sol has a green specialty."""
    return [
        prices_for(game, "sol", 8)[card] for card in ("hylar_v_assault_laser", "stasis_capsules", "antimass_deflectors")
    ]


CHANGES = [
    ("Closing the Wormholes", "for", lambda game: "104" in lanes_of(game, "sol")["101"], True, False),
    ("Code of Honor", "for", lambda game: refuges_of(game, "sol", "101").systems, ["106"], []),
    (
        "Conventions of War",
        "for",
        lambda game: can_bombard(game, game.units_of("sol", UnitKind.WAR_SUN)[0], "arretze"),
        True,
        False,
    ),
    ("Crown of Thalnos", "sol", bonus("ground_force"), [0, 0], [1, 0]),
    ("Fighter Tax", "for", lambda game: sheet_for(game, "sol", UnitKind.FIGHTER).per_cost, 2, 1),
    ("Free Trade", "for", lambda game: [income_of(game, seat) for seat in game.seats], [3, 2, 0], [4, 3, 0]),
    ("Holy Planet of Ixth", "lodor", lambda game: systems_with_yards(game, "sol"), ["301", "104"], ["301"]),
    ("Humane Labor", "for", lambda game: yards_in(game, "sol", "301")[0].limit, 7, 3),
    ("Imperial Academy", "for", lambda game: secondary_of("logistics", "sol").each_costs(game), 3, 2),
    (
        "Investigate Spatial Anomalies",
        "for",
        lambda game: "101" in reach_of(game, game.units_of("sol", UnitKind.CRUISER)[0]),
        False,
        True,
    ),
    ("Labor Force Politics", "for", lambda game: value_of(game, "jord").resources, 4, 2),
    ("Prophecy of Ixth", "sol", bonus("fighter"), [0, 0], [1, 0]),
    ("Regressive Rhetoric", "for", prices, [8, 7, 8], [10, 9, 10]),
    ("Regulated Conscription", "for", lambda game: sheet_for(game, "sol", UnitKind.GROUND_FORCE).per_cost, 2, 1),
    ("Research Grant", "for", prices, [8, 7, 8], [7, 7, 7]),
    ("Resource Management", "for", lambda game: settle(game, Allowance("sol")).may_redistribute, True, False),
    (
        "Science Community Speaker",
        "sol",
        lambda game: [follow_terms(game, "sol", "technology").counters, *prices(game)],
        [1, 8, 7, 8],
        [0, 7, 6, 7],
    ),
    ("Subsidized Studies", "red", prices, [8, 7, 8], [5, 9, 10]),
    ("Technology Tariffs", "for", prices, [8, 7, 8], [12, 7, 8]),
    (
        "Unconventional Weapons",
        "for",
        lambda game: bonus("dreadnought")(game) + bonus("fighter")(game),
        [0] * 4,
        [-2, -2, 0, 0],
    ),
    ("Wormhole Reconstruction", "for", lambda game: "208" in lanes_of(game, "sol")["101"], False, True),
    ("Public Execution", "sol", bonus("fighter"), [0, 0], [-1, 0]),
]


@pytest.mark.parametrize(("agenda", "ballot", "fact", "before", "after"), CHANGES, ids=[each[0] for each in CHANGES])
def test_a_law_changes_a_value_once_it_is_passed(scene, council, agenda, ballot, fact, before, after):
    scene.tiles({"101": "wormhole_alpha", "104": "Lodor", "208": "wormhole_beta", "201": "nebula"})
    units = {"101": "war sun, dreadnought, fighter", "301": "cruiser", "Jord": "space dock, ground force"}
    scene.seat("sol", units={**units, "Lodor": "space dock"}, activated=["106"], technologies=["Enviro Compensator"])
    scene.seat("hacan", units={"Arretze": "space dock, ground force", "304": "dreadnought, fighter"})
    scene.agreement(sol=2, hacan=3)
    found = []

    council(agenda, ballot, prepare=lambda game: found.append(fact(game)))

    assert [*found, fact(scene.game)] == [before, after]


def test_regulated_conscription_halves_the_levy_of_sol(scene):
    sol = scene.seat("sol", abilities=["sol_levy"])
    scene.law("Regulated Conscription")

    sol.play("sol_levy")

    assert sol.units("Jord") == {"ground_force": 1}


def test_checks_and_balances_give_each_pick_to_another_player(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan")
    scene.law("Checks and Balances")
    scene.start(Phase.STRATEGY)

    sol.choose("Imperial")
    assert sorted(sol.options) == ["hacan", "yssaril"]
    sol.choose("hacan")
    assert (sol.sheet.strategy_cards, hacan.sheet.strategy_cards) == ([], ["imperial"])
    scene.play_on()

    assert [len(player.strategy_cards) for player in scene.game.players.values()] == [2, 2, 2]


@pytest.mark.parametrize("strategy", [2, 1])
def test_the_censure_costs_two_counters_for_imperial(scene, strategy):
    sol = scene.seat("sol", counters=(3, 3, strategy))
    scene.law("Council's Censure", owner="sol")
    scene.start(Phase.STRATEGY)

    assert sol.can_play("Imperial") is (strategy == 2)
    sol.choose("Imperial" if strategy == 2 else "Trade")
    assert sol.counters[2] == strategy % 2


@pytest.mark.parametrize(("card", "goods"), [("Political", 2), ("Trade", 0)])
def test_political_focus_rewards_one_pick(scene, card, goods):
    sol = scene.seat("sol")
    scene.law("Political Focus")
    scene.start(Phase.STRATEGY)

    sol.play(card, *(["trade_good"] if goods else []))

    assert (sol.sheet.trade_goods, sol.topic) == (goods, None)


@pytest.mark.parametrize(("agenda", "asked"), [("Emperor", {"sol": "react"}), ("Free Trade", {"hacan": "vote"})])
def test_the_council_elder_decides_an_election_alone(scene, council, agenda, asked):
    sol, _hacan = scene.seat("sol"), scene.seat("hacan", planets=["Mecatol Rex"])
    scene.law("Council Elder", owner="sol")
    council(agenda)

    assert scene.awaited == asked
    if sol.question:
        sol.play("Council Elder", "sol")
        assert ([law.card for law in scene.game.laws], sol.sheet.points) == (["emperor"], 1)


@pytest.mark.parametrize(("agenda", "goods"), [("Free Trade", 2), ("Cost Overruns", 1)])
def test_veto_power_stops_a_law_with_either_result_and_nothing_else(scene, council, agenda, goods):
    sol = scene.seat("sol", trade_goods=2)
    scene.law("Veto Power", owner="sol")

    council(agenda, "against" if agenda == "Free Trade" else "for")
    if sol.can_play("Veto Power"):
        sol.play("Veto Power")

    assert (sol.sheet.trade_goods, len(scene.game.laws)) == (goods, 2 - goods)


@pytest.fixture
def landing(scene):
    """Sol arrives with troops above Arnor (2 resources) and Lor (1)."""

    def arrive(law, owner=None, hacan=(), **holdings):
        scene.tiles({"101": "Arnor"})
        sol = scene.seat("sol", units={"201": "carrier, 2 ground forces"}, **holdings)
        other = scene.seat("hacan", planets=hacan, points=1)
        scene.law(law, owner=owner)
        sol.attack("101", "carrier")
        return sol, other

    return arrive


def test_a_licence_that_cannot_be_paid_keeps_the_troops_aboard(landing):
    sol, _hacan = landing("Colonization Licensing", exhausted=["Jord"], trade_goods=1)

    assert sol.options == ["ground_force/lor"]
    sol.land("ground force")
    assert (sol.sheet.trade_goods, "lor" in sol.planets) == (0, True)


def test_troops_go_back_if_the_first_licence_has_used_up_the_means(landing):
    sol, _hacan = landing("Colonization Licensing")

    sol.land("ground force on Arnor, ground force on Lor")

    assert (len(sol.planets), sol.units("101")) == (2, {"carrier": 1, "ground_force": 1})


@pytest.mark.parametrize(("held", "troops"), [([], 2), (["Lor"], 1)])
def test_planetary_conscription_is_for_neutral_planets(landing, held, troops):
    sol, _hacan = landing("Planetary Conscription", hacan=held)

    sol.land("ground force on Lor")

    assert sol.units("Lor") == {"ground_force": troops}


@pytest.mark.parametrize(("minister", "goods"), [("hacan", 2), ("sol", 0)])
def test_the_minister_of_exploration_is_paid_for_the_landings_of_others(scene, landing, minister, goods):
    sol, _hacan = landing("Minister of Exploration", minister)

    sol.take_suggestion("land")

    assert scene.game.players[minister].trade_goods == goods


@pytest.mark.parametrize(("planet", "points"), [("Lor", (1, 0)), ("Arnor", (0, 1))])
def test_the_crown_of_emphidia_goes_to_whoever_invades_its_holder(scene, landing, planet, points):
    sol, hacan = landing("The Crown of Emphidia", "hacan", hacan=["Lor"])

    sol.land(f"ground force on {planet}")

    assert (sol.sheet.points, hacan.sheet.points) == points
    assert scene.game.laws[0].owner == ("sol" if points[0] else "hacan")


def test_planetary_security_spares_homes_and_garrisons(scene, council):
    scene.tiles({"101": "Arnor"})
    sol = scene.seat("sol", units={"Arnor": "ground force", "Lor": "pds"})

    council("Planetary Security", "for")

    assert sorted(sol.planets) == ["arnor", "jord"]


@pytest.mark.parametrize(
    ("law", "toll", "free"), [("Traffic Tariffs", "304", "101"), ("Neutrality Pact", "101", "304")]
)
@pytest.mark.parametrize("goods", [3, 0])
def test_a_toll_is_paid_or_bars_the_system(scene, law, toll, free, goods):
    sol = scene.seat("sol", exhausted=["Jord"], trade_goods=goods)
    scene.seat("hacan", units={"101": "cruiser", "304": "cruiser"})
    scene.law(law)

    assert [why_not_activate(scene.game, "sol", system) is None for system in (toll, free)] == [bool(goods), True]
    if goods:
        sol.activate(toll)
        assert sol.sheet.trade_goods == (2 if law == "Traffic Tariffs" else 0)


@pytest.mark.parametrize(("system", "points", "laws"), [("101", 0, 0), ("102", 1, 1)])
def test_the_non_aggression_pact_costs_the_first_aggressor_a_point(scene, system, points, laws):
    sol, _hacan = scene.seat("sol", points=1), scene.seat("hacan", units={"101": "cruiser"})
    scene.law("Non-Aggression Pact")

    sol.activate(system)

    assert (sol.sheet.points, len(scene.game.laws)) == (points, laws)


def test_the_truce_holds_in_the_next_round_until_someone_pays(scene, council):
    sol, _hacan = scene.seat("sol", trade_goods=8), scene.seat("hacan", units={"101": "cruiser"}, passed=True)

    council("Short Term Truce", "for", action_deck=["Local Unrest"] * 3)
    assert why_not_activate(scene.game, "sol", "101") is None
    sol.choose("pass")
    scene.play_on(until="strategy_card")
    assert why_not_activate(scene.game, "sol", "101")
    sol.aside({"use/short_term_truce": 1})

    assert (scene.game.laws, sol.sheet.trade_goods) == ([], 0)


def test_the_truce_lapses_with_its_round(scene):
    sol = scene.seat("sol")
    scene.law("Short Term Truce")

    sol.choose("pass")

    assert scene.game.laws == []


@pytest.mark.parametrize(("fighters", "laws"), [(2, 1), (1, 0)])
def test_the_prophecy_needs_two_fighters_a_round(scene, fighters, laws):
    sol = scene.seat("sol", units={"Jord": "space dock"})
    scene.law("Prophecy of Ixth", owner="sol")

    sol.activate("301")
    sol.produce(f"{fighters} fighters")
    sol.choose("pass")

    assert len(scene.game.laws) == laws


@pytest.fixture
def battle(scene):
    """Sol's cruiser flies at Hacan's."""

    def attack(law, owner, *dice, **holdings):
        sol, hacan = (
            scene.seat("sol", units={"201": "cruiser"}, **holdings),
            scene.seat("hacan", units={"101": "cruiser"}),
        )
        scene.law(law, owner=owner)
        scene.dice(*dice)
        sol.attack("101", "cruiser")
        return sol, hacan

    return attack


@pytest.mark.parametrize("strategy", [1, 0])
def test_the_minister_of_war_buys_a_hit_without_return_fire(battle, strategy):
    sol, hacan = battle("Minister of War", "sol", 1, 7, counters=(3, 3, strategy))

    if strategy:
        sol.play("Minister of War")

    assert (len(sol.units("101")), len(hacan.units("101")), sol.counters[2]) == (strategy, 1 - strategy, 0)


@pytest.mark.parametrize(("minister", "left"), [("yssaril", {"cruiser": 1}), ("hacan", {})])
def test_the_minister_of_peace_stops_only_a_battle_between_others(scene, battle, minister, left):
    sol, _hacan = battle("Minister of Peace", minister, 1, 7)

    if minister == "yssaril":
        Actor(scene, minister).play("Minister of Peace")

    assert (sol.units("201"), scene.game.systems["101"].counters, len(scene.game.laws)) == (
        left,
        ["sol"],
        1 - len(left),
    )


@pytest.mark.parametrize(("dice", "reward"), [((7, 1), (2, 8, 1, 0)), ((7, 7), (0, 7, 0, 1))])
def test_the_enemy_of_the_throne_has_to_be_beaten(scene, battle, dice, reward):
    sol, _hacan = battle("Enemy of the Throne", "hacan", *dice)

    scene.play_on()

    assert (sol.sheet.trade_goods, sum(sol.counters), len(sol.sheet.action_cards), len(scene.game.laws)) == reward


def test_the_minister_of_internal_security_kills_four_at_most(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", units={"Mecatol Rex": "5 ground forces"})
    scene.law("Minister of Internal Security", owner="sol")

    sol.aside({"use/minister_of_internal_security": 1})
    sol.take_suggestion()

    assert (hacan.units("Mecatol Rex"), scene.game.laws) == ({"ground_force": 1}, [])


@pytest.mark.parametrize(("fires", "agreements"), [(["304"], 0), ([], 1)])
def test_pds_fire_is_a_war_crime(scene, fires, agreements):
    sol, hacan = scene.seat("sol", units={"203": "cruiser"}), scene.seat("hacan", units={"Arretze": "pds"})
    scene.law("Redefining War Crimes")
    scene.agreement(sol=2, hacan=3)
    scene.dice(1)

    sol.attack("304", "cruiser")
    hacan.choose(*fires, topic="fire")

    assert len(scene.game.agreements) == agreements


def test_fleet_restrictions_refuse_a_third_ship_of_a_kind(scene):
    sol = scene.seat("sol", units={"101": "2 cruisers", "201": "cruiser, destroyer"})
    scene.law("Fleet Restrictions")

    sol.activate("101")
    with refused(Rule.FLEET_SUPPLY):
        sol.move("cruiser")
    sol.move("destroyer")

    assert sol.units("101") == {"cruiser": 2, "destroyer": 1}


def test_war_funding_ends_as_the_status_phase_begins(scene):
    sol = scene.seat("sol", units={"101": "4 cruisers"})
    scene.law("War Funding")
    assert sol.units("101") == {"cruiser": 4}

    sol.choose("pass")

    assert (sol.units("101"), sol.topic) == ({"cruiser": 3}, "redistribute")


def test_the_minister_of_commerce_is_paid_by_traders_only(scene):
    sol, hacan, norr = scene.seat("sol"), scene.seat("hacan", trade_goods=2), scene.seat("norr", trade_goods=2)
    scene.law("Minister of Commerce", owner="sol")
    scene.agreement(sol=2, hacan=3)
    scene.start(Phase.STATUS)

    assert [player.sheet.trade_goods for player in (sol, hacan, norr)] == [1, 1, 2]


def test_core_stability_lets_the_most_influential_choose_first(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", planets=["Mecatol Rex"])
    scene.law("Core Stability")
    scene.start(Phase.STATUS, action_deck=["Plague", "Uprising", "Patrol"])

    hacan.choose("Patrol")
    Actor(scene, "yssaril").choose("Plague")

    assert (hacan.sheet.action_cards, sol.sheet.action_cards) == (["patrol"], ["uprising"])


def test_the_peace_prize_goes_to_the_smallest_fleet_supply(scene):
    sol, hacan = scene.seat("sol", counters=(3, 2, 3)), scene.seat("hacan")
    scene.law("Vorhal Peace Prize")
    scene.start(Phase.STATUS)

    assert (sol.question.least, hacan.question.least) == (11, 10)


def test_a_technology_that_another_needs_is_not_bought_back(scene):
    sol = scene.seat("sol", technologies=["Hylar V Assault Laser", "Deep Space Cannon"])
    scene.law("Technology Buy-back")
    scene.start(Phase.STATUS)

    sol.play("Technology Buy-back")

    assert (sol.sheet.technologies, sol.sheet.trade_goods) == (["hylar_v_assault_laser"], 6)


def test_regressive_rhetoric_consoles_those_who_do_not_follow(scene):
    sol, hacan = scene.seat("sol", strategy_cards=["Technology"]), scene.seat("hacan", trade_goods=10)
    scene.law("Regressive Rhetoric")

    sol.play("Technology", "Antimass Deflectors")
    scene.play_on()

    assert len(hacan.sheet.technologies) == 1
    assert [len(player.action_cards) for player in scene.game.players.values()] == [0, 0, 1]


def test_forbidden_research_lasts_for_one_play_of_technology(scene):
    sol, hacan = scene.seat("sol", strategy_cards=["Technology"]), scene.seat("hacan", trade_goods=8)
    scene.law("Forbidden Research", owner="sol")

    sol.play("Technology")
    scene.play_on()

    assert (sol.sheet.technologies, len(hacan.sheet.technologies), scene.game.laws) == ([], 1, [])


@pytest.mark.parametrize(("die", "left"), [(9, {"carrier": 1}), (8, {"carrier": 1, "cruiser": 1})])
def test_the_jihad_strikes_on_nine(scene, die, left):
    sol = scene.seat("sol", units={"101": "carrier, cruiser"})
    scene.law("Technological Jihad")
    scene.dice(die)

    scene.interrupt(GainTechnology(player="sol", card="antimass_deflectors"))

    assert sol.units("101") == left


def test_class_struggle_shares_among_those_who_would_get_something(scene):
    sol, _hacan = scene.seat("sol", strategy_cards=["Trade"]), scene.seat("hacan")
    scene.law("Class Struggle")
    scene.agreement(sol=2, hacan=3)

    sol.play("Trade", "collect")
    scene.play_on()

    assert [player.trade_goods for player in scene.game.players.values()] == [4, 4, 0]


def test_a_trade_war_is_waged_by_those_who_follow(scene):
    sol, hacan = scene.seat("sol", strategy_cards=["Trade"]), scene.seat("hacan")
    scene.law("Trade War")
    scene.agreement(sol=2, hacan=3)

    sol.play("Trade", "collect")
    scene.play_on(until="react")
    hacan.play("Trade War")

    assert (sol.sheet.trade_goods, hacan.sheet.trade_goods) == (5, 2)


def test_diversified_income_takes_the_excess_at_once(scene):
    hacan = scene.seat("hacan")
    scene.law("Diversified Income")

    scene.interrupt(GainTradeGoods(player="hacan", count=5))

    assert hacan.sheet.trade_goods == 3


@pytest.mark.parametrize(
    ("law", "objective", "points"),
    [
        ("Glory of the Empire", "technocrat", 2),
        ("Glory of the Empire", "five_planets", 1),
        ("Incentive Program", "five_planets", 2),
        ("Incentive Program", "ten_resources", 1),
    ],
)
def test_premiums_on_objectives(scene, law, objective, points):
    sol = scene.seat("sol")
    scene.law(law, elected=["five_planets"])

    scene.interrupt(ChangePoints(player="sol", points=1, card=objective))

    assert sol.sheet.points == points
