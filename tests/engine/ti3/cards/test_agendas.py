"""What the political cards do as the council decides."""

import pytest

from data.sets import BASE
from data.ti3 import SE, Rule, UnitKind
from data.ti3.box import packed
from engine.core.abilities.queries import settle
from engine.ti3.rules.action_cards import DrawActionCards
from engine.ti3.rules.geography import lanes_of
from engine.ti3.rules.landings import MayLand
from engine.ti3.rules.shipyards import systems_with_yards
from engine.ti3.rules.strategic_action import follow_terms
from engine.ti3.rules.technology import prices_for
from engine.ti3.rules.trade import MayAgree, income_of
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import sheet_for
from engine.ti3.state import Game
from tests.engine.ti3.scene import Actor, refused


@pytest.fixture(autouse=True)
def _with_the_expansion(scene):
    scene.sets = [SE]


def test_every_card_of_both_sets_has_its_rules():
    base, both = packed((BASE,), frozenset()), packed((BASE, SE), frozenset({"space_mines"}))

    assert [sum(card.copies for card in box.action_cards.values()) for box in (base, both)] == [103, 138]
    assert [len(box.political_cards) for box in (base, both)] == [60, 91]
    assert [card for card in (*both.action_cards, *both.political_cards) if not Game.repertoire.by_card.get(card)] == []


@pytest.mark.parametrize(
    ("agenda", "ballot", "goods"),
    [
        ("Cost Overruns", "for", (4, 0)),
        ("Cost Overruns", "against", (5, 0)),
        ("Economic Revitalization", "hacan", (4, 1)),
        ("Free Trade", "against", (3, 0)),
        ("Open the Trade Routes", "for", (7, 2)),
        ("Trade War", "against", (4, 0)),
        ("Class Struggle", "against", (3, 0)),
        ("Diversified Income", "for", (1, 0)),
        ("Diversified Income", "against", (5, 3)),
        ("Intergalactic Commerce", "for", (8, 0)),
        ("Vorhal Peace Prize", "against", (5, 3)),
    ],
)
def test_agendas_that_move_trade_goods(scene, council, agenda, ballot, goods):
    scene.tiles({"101": "wormhole_alpha", "104": "Lodor"})
    sol = scene.seat("sol", trade_goods=5, units={"101": "cruiser"})
    hacan = scene.seat("hacan", counters=(3, 2, 2), units={"104": "cruiser"})

    council(agenda, ballot)

    assert (sol.sheet.trade_goods, hacan.sheet.trade_goods) == goods


@pytest.mark.parametrize(
    ("agenda", "ballot", "points"),
    [
        ("Emperor", "hacan", (3, 2)),
        ("The Crown of Emphidia", "sol", (4, 1)),
        ("Glory of the Empire", "against", (4, 1)),
        ("Glory of the Empire", "for", (3, 1)),
        ("Incentive Program", "five_planets", (3, 2)),
        ("Seed of an Empire", "for", (4, 1)),
    ],
)
def test_agendas_that_give_points(scene, council, agenda, ballot, points):
    sol, hacan = (
        scene.seat("sol", points=3, scored=["technocrat"]),
        scene.seat("hacan", points=1, scored=["five_planets"]),
    )

    council(agenda, ballot, objectives=["five_planets", "ten_resources"])

    assert (sol.sheet.points, hacan.sheet.points) == points


def test_the_seed_of_an_empire_goes_to_all_who_are_last(scene, council):
    scene.seat("sol", points=1)

    council("Seed of an Empire", "against")

    assert [player.points for player in scene.game.players.values()] == [1, 1, 1]


@pytest.mark.parametrize(("speaker", "points"), [("for", [2, 0, 2]), ("against", [1, 0, 0])])
def test_a_mutiny_concerns_only_those_in_favour(scene, council, speaker, points):
    sol = scene.seat("sol", points=1, planets=["Mecatol Rex"])
    hacan, norr = scene.seat("hacan"), scene.seat("norr", points=1)
    council("Mutiny")

    hacan.choose("against")
    norr.choose("for")
    sol.choose(speaker)

    assert [player.points for player in scene.game.players.values()] == points


@pytest.mark.parametrize("title", ["Emperor", "The Crown of Emphidia"])
@pytest.mark.parametrize(("elected", "points"), [(None, 0), ("Code of Honor", 1)])
def test_a_title_that_is_repealed_takes_its_point_along(scene, council, title, elected, points):
    sol = scene.seat("sol", points=1)
    scene.law(title, owner="sol")
    scene.law("Code of Honor")

    council("Repeal", elected or title)

    assert (sol.sheet.points, len(scene.game.laws)) == (points, 1)


def test_recognized_accomplishments_can_be_scored_again(scene, council):
    sol = scene.seat("sol", points=2, scored=["five_planets", "ten_resources"])

    council("Recognize Accomplishments", "five_planets", objectives=["five_planets", "ten_resources"])

    assert (sol.sheet.points, sol.sheet.scored) == (2, ["ten_resources"])


@pytest.mark.parametrize(("ballot", "revealed"), [("against", ["five_planets"]), ("for", [])])
def test_a_rejected_non_aggression_pact_reveals_an_objective(scene, council, ballot, revealed):
    scene.seat("sol")

    council("Non-Aggression Pact", ballot, next_objectives=["five_planets"])

    assert scene.game.objectives == revealed


@pytest.mark.parametrize(
    ("agenda", "ballot", "left"),
    [
        ("Limits to Individual Power", "for", (3, 2)),
        ("Limits to Individual Power", "against", (3, 1)),
        ("Regressive Rhetoric", "against", (3, 1)),
        ("Resource Management", "against", (2, 2)),
        ("Unconventional Measures", "for", (5, 3)),
        ("Unconventional Measures", "against", (0, 0)),
        ("Public Execution", "sol", (0, 2)),
    ],
)
def test_agendas_that_change_hands_of_cards(scene, council, agenda, ballot, left):
    sol, hacan = scene.seat("sol", hand=["Local Unrest"] * 4), scene.seat("hacan", hand=["Rare Mineral"] * 2)

    council(agenda, ballot)
    scene.play_on()

    assert (len(sol.sheet.action_cards), len(hacan.sheet.action_cards)) == left


@pytest.mark.parametrize(
    ("agenda", "ballot", "exhausted"),
    [
        ("Arms Reduction", "against", (1, 0)),
        ("Colonization Licensing", "against", (1, 0)),
        ("New Constitution", "for", (2, 2)),
        ("Public Execution", "hacan", (0, 3)),
        ("Short Term Truce", "against", (1, 1)),
        ("Technological Jihad", "against", (1, 0)),
        ("Unconventional Weapons", "against", (2, 0)),
    ],
)
def test_agendas_that_exhaust_planets(scene, council, agenda, ballot, exhausted):
    scene.tiles({"101": "Arnor"})
    technologies = ["Antimass Deflectors", "Hylar V Assault Laser"]
    units = {"301": "dreadnought, war sun, cruiser"}
    sol = scene.seat("sol", planets=["Arnor", "Lor", "Mecatol Rex"], units=units, technologies=technologies)
    hacan = scene.seat("hacan")

    council(agenda, ballot)
    scene.play_on()

    assert (len(sol.exhausted_planets), len(hacan.exhausted_planets)) == exhausted


FLEET = {"dreadnought": 3, "carrier": 1, "cruiser": 2, "fighter": 4}


@pytest.mark.parametrize(
    ("agenda", "ballot", "goods", "changes"),
    [
        ("Arms Reduction", "for", 0, {"dreadnought": 2}),
        ("Closing the Wormholes", "against", 0, {"cruiser": 1}),
        ("Closing the Wormholes", "for", 0, {}),
        ("Fighter Tax", "against", 0, {"fighter": 1}),
        ("Fleet Restrictions", "for", 1, {"dreadnought": 2, "fighter": 2}),
        ("Fleet Restrictions", "against", 0, {"dreadnought": 2, "fighter": 2}),
        ("War Funding", "against", 0, {"cruiser": 1}),
    ],
)
def test_agendas_that_cost_ships(scene, council, agenda, ballot, goods, changes):
    scene.tiles({"101": "wormhole_alpha"})
    units = {"101": "3 dreadnoughts, carrier, 2 cruisers, 4 fighters", "102": "2 cruisers"}
    sol = scene.seat("sol", units=units, counters=(3, 6, 2), trade_goods=goods)

    council(agenda, ballot)
    scene.play_on()

    assert (sol.units("101"), sol.units("102")) == (FLEET | changes, {"cruiser": 2})


def test_a_trade_good_saves_a_fleet_from_rejected_restrictions(scene, council):
    sol = scene.seat("sol", units={"101": "3 cruisers"}, trade_goods=1)

    council("Fleet Restrictions", "against")
    sol.choose("trade_good", topic="pay")

    assert (sol.units("101"), sol.sheet.trade_goods) == ({"cruiser": 3}, 0)


@pytest.mark.parametrize(
    ("agenda", "ballot", "place", "units"),
    [
        ("Compensated Disarmament", "Mecatol Rex", "Mecatol Rex", {"space_dock": 1}),
        ("Conventions of War", "against", "Mecatol Rex", {"ground_force": 2}),
        ("Holder of Mecatol Rex", "against", "Mecatol Rex", {"space_dock": 1, "ground_force": 4}),
        ("Holder of Mecatol Rex", "for", "Mecatol Rex", {"space_dock": 1, "ground_force": 2}),
        ("Hope's End Training Ground", "for", "Hope's End", {"ground_force": 3}),
        ("Interstellar Arms Dealers", "for", "000", {"dreadnought": 1, "destroyer": 1}),
        ("Mass Mobilization", "for", "Jord", {"ground_force": 1}),
        ("Subsidized Industry", "sol", "Jord", {"space_dock": 1}),
        ("Subsidized Industry", "yssaril", "Jord", {}),
        ("Warship Commission", "for", "000", {"dreadnought": 1}),
    ],
)
def test_agendas_that_give_and_take_units(scene, council, agenda, ballot, place, units):
    scene.tiles({"101": "Hope's End"})
    sol = scene.seat("sol", units={"Mecatol Rex": "space dock, 2 ground forces"}, planets=["Hope's End"])

    council(agenda, ballot)
    scene.play_on()

    assert sol.units(place) == units
    assert sol.sheet.trade_goods == (2 if agenda == "Compensated Disarmament" else 0)


def test_a_rejected_training_ground_demotes_shock_troops(scene, council):
    scene.options = ["shock_troops"]
    scene.tiles({"101": "Hope's End"})
    sol = scene.seat("sol", units={"Jord": "shock troop, ground force"})

    council("Hope's End Training Ground", "against")

    assert sol.units("Jord") == {"ground_force": 2}


def test_cards_that_name_what_is_not_in_the_game_are_left_out(scene):
    scene.seat("sol")

    assert not {"hopes_end_training_ground", "defend_the_jewel"} & set(scene.game.political_deck.cards)


@pytest.mark.parametrize(("ballot", "mines"), [("for", (["neutral"], [])), ("against", ([], ["sol"]))])
def test_defend_the_jewel(scene, council, ballot, mines):
    scene.options = ["space_mines"]
    scene.seat("sol")

    council("Defend the Jewel", ballot)

    assert (scene.game.systems["000"].mines, scene.game.systems["301"].mines) == mines


def test_the_ancient_artifact_rolls_three_dice_for_a_whole_garrison_and_spares_its_pds(scene, council):
    scene.tiles({"101": "Wellon"})
    units = {"Mecatol Rex": "space dock", "000": "war sun", "101": "3 cruisers", "Wellon": "pds, 2 ground forces"}
    sol = scene.seat("sol", units={**units, "201": "carrier"})
    scene.dice(5, *(5, 4, 4), *(5, 5, 5))

    council("Ancient Artifact", "for")

    left = [sol.units(place) for place in (*units, "201")]
    assert left == [{}, {}, {"cruiser": 2}, {"pds": 1}, {"carrier": 1}]


def test_the_first_technology_from_the_ancient_artifact_may_lead_to_the_second(scene, council):
    sol = scene.seat("sol")
    scene.dice(6)
    council("Ancient Artifact", "for")

    assert len(scene.awaited) == 3
    sol.choose("Hylar V Assault Laser")
    while not sol.question:
        Actor(scene, next(iter(scene.awaited))).take_suggestion()

    assert "deep_space_cannon" in sol.options


@pytest.mark.parametrize(("die", "outcome"), [(3, (0, 0, [])), (7, (1, 2, [])), (8, (1, 0, ["antimass_deflectors"]))])
def test_wormhole_research(scene, council, die, outcome):
    scene.tiles({"101": "wormhole_alpha"})
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.dice(die)

    council("Wormhole Research", "for")

    assert (len(sol.units("101")), sol.sheet.trade_goods, sol.sheet.technologies) == outcome


def test_colonial_redistribution_goes_from_the_first_to_the_last(scene, council):
    sol = scene.seat("sol", points=2, units={"Mecatol Rex": "2 ground forces, pds"})
    hacan, _norr = scene.seat("hacan"), scene.seat("norr", points=1)

    council("Colonial Redistribution", "for")
    sol.take_suggestion("give")
    hacan.take_suggestion("place")

    assert (sol.planets, hacan.units("Mecatol Rex")) == (["jord"], {"ground_force": 3})


def test_a_dispute_is_between_two_owners_away_from_homes_and_mecatol_rex(scene, council):
    scene.tiles({"101": "Arnor", "102": "Wellon"})
    sol = scene.seat("sol", units={"Arnor": "ground force, pds"}, planets=["Lor", "Mecatol Rex"])
    hacan = scene.seat("hacan", planets=["Wellon"])
    council("Dispute Resolution")

    assert sorted(hacan.options) == ["arnor", "lor", "wellon"]
    with refused(Rule.COUNCIL):
        hacan.choose("Arnor", "Lor")
    hacan.choose("Arnor", "Wellon")
    Actor(scene, "yssaril").decline()
    sol.decline()

    assert ([scene.game.planets[each].owner for each in ("arnor", "lor", "wellon")], sol.units("Arnor")) == (
        [None, "sol", None],
        {},
    )


def test_a_dispute_with_nothing_to_elect_is_discarded(scene, council):
    scene.tiles({"101": "Arnor"})
    scene.seat("sol", planets=["Arnor", "Lor"])

    council("Dispute Resolution")

    assert scene.game.political_deck.discards == ["dispute_resolution"]


def test_aggressive_strategy_costs_no_counter(scene, council):
    sol = scene.seat("sol", strategy_cards=["Political"])

    council("Aggressive Strategy", "for")
    sol.choose("Political")

    assert (len(sol.sheet.action_cards), sol.counters[2]) == (1, 2)


def test_strategy_cards_passed_to_the_left_stay_used_and_the_speaker_stays(scene, council):
    sol, hacan = scene.seat("sol", strategy_cards=["Initiative"]), scene.seat("hacan", strategy_cards=["Trade"])

    council("Checks and Balances", "against")

    assert (hacan.sheet.strategy_cards, scene.game.speaker) == (["initiative"], "sol")
    assert (sol.sheet.strategy_cards, sol.can_play("Diplomacy")) == (["diplomacy"], False)


@pytest.mark.parametrize(
    ("agenda", "ballot", "laws"),
    [("Holder of Mecatol Rex", "for", 1), ("New Constitution", "against", 1), ("New Constitution", "for", 0)],
)
def test_agendas_that_discard_laws(scene, council, agenda, ballot, laws):
    sol = scene.seat("sol", planets=["Mecatol Rex"])
    scene.law("Code of Honor")
    scene.law("Free Trade")

    council(agenda, ballot)
    if laws:
        sol.choose("Free Trade", topic="discard")

    assert len(scene.game.laws) == laws


def test_a_revote_can_go_the_other_way(scene, council):
    sol, hacan = scene.seat("sol", trade_goods=2), scene.seat("hacan")
    scene.law("Free Trade")
    council("Revote", "Free Trade")

    for player in (hacan, Actor(scene, "yssaril"), sol):
        player.choose("against")

    assert (scene.game.laws, sol.sheet.trade_goods, scene.game.political_deck.discards) == (
        [],
        0,
        ["free_trade", "revote"],
    )


@pytest.mark.parametrize(("agenda", "laws"), [("Technology Investigation Committee", 2), ("Political Focus", 1)])
def test_rejected_agendas_that_bring_more(scene, council, agenda, laws):
    scene.seat("sol")

    council(agenda, "against", then=["Code of Honor", "Free Trade", "Research Grant"])
    scene.play_on()

    assert len(scene.game.laws) == laws


@pytest.mark.parametrize(
    ("ballot", "technologies", "agreements"), [("for", ["war_sun_technology"], 1), ("against", [], 0)]
)
def test_sharing_of_technology_ignores_prerequisites_and_is_no_law(scene, council, ballot, technologies, agreements):
    sol, _hacan = scene.seat("sol"), scene.seat("hacan", technologies=["war_sun_technology"])
    norr = scene.seat("norr")
    scene.agreement(sol=2, hacan=3)

    council("Sharing of Technology", ballot)

    assert (sol.sheet.technologies, norr.sheet.technologies) == (technologies, [])
    assert (len(scene.game.agreements), scene.game.laws) == (agreements, [])


def test_rejected_traffic_tariffs_cost_a_counter(scene, council):
    sol = scene.seat("sol")

    council("Traffic Tariffs", "against")
    sol.choose("strategy_allocation")

    assert sol.counters == (3, 3, 1)


def test_a_rejected_neutrality_pact_closes_a_dock(scene, council):
    scene.seat("sol", units={"Jord": "space dock"})

    council("Neutrality Pact", "against")

    assert [system for system, tile in scene.game.systems.items() if tile.counters] == ["301"]


def may_land(planet):
    return lambda game: bool(settle(game, MayLand("sol", planet)))


def may_research(card, price=0):
    return lambda game: card in prices_for(game, "sol", price)


def usual_cost(kind, cost):
    return lambda game: sheet_for(game, "sol", kind).cost == cost


BANS = [
    ("Aggressive Strategy", "against", lambda game: not follow_terms(game, "sol", "political").forbidden),
    ("Humane Labor", "against", lambda game: bool(systems_with_yards(game, "sol"))),
    ("Imperial Peace", "against", may_land("arretze")),
    ("Intergalactic Commerce", "against", lambda game: income_of(game, "sol") == 3),
    ("Interstellar Arms Dealers", "against", usual_cost(UnitKind.CARRIER, 3)),
    ("Investigate Spatial Anomalies", "against", lambda game: "201" in lanes_of(game, "sol")["301"]),
    ("Mass Mobilization", "against", lambda game: sheet_for(game, "sol", UnitKind.GROUND_FORCE).buildable),
    ("Official Sanction", "sol", may_land("mecatol_rex")),
    ("Planetary Conscription", "against", may_land("mecatol_rex")),
    ("Research Grant", "against", may_research("enviro_compensator")),
    ("Technology Buy-back", "against", may_research("enviro_compensator")),
    ("Technology Investigation Committee", "for", may_research("enviro_compensator", 8)),
    ("Technology Tariffs", "against", may_research("cybernetics")),
    ("Warship Commission", "against", usual_cost(UnitKind.CRUISER, 2)),
    ("Wormhole Research", "against", lambda game: "104" in lanes_of(game, "sol")["101"]),
]


@pytest.mark.parametrize(("agenda", "ballot", "is_allowed"), BANS, ids=[ban[0] for ban in BANS])
def test_bans_for_the_rest_of_the_round(scene, council, agenda, ballot, is_allowed):
    scene.tiles({"201": "nebula", "101": "wormhole_alpha", "104": "Lodor"})
    sol = scene.seat("sol", units={"Jord": "space dock"}, technologies=["Antimass Deflectors"])
    scene.seat("hacan", passed=True)
    scene.agreement(sol=2, hacan=3)

    council(agenda, ballot, action_deck=["Local Unrest"] * 3)
    assert not is_allowed(scene.game)
    sol.choose("pass")
    scene.play_on(until="strategy_card")

    assert is_allowed(scene.game)


def test_a_ban_for_one_result_does_not_come_with_the_other(scene, council):
    scene.seat("sol")

    council("Imperial Peace", "for")

    assert (may_land("retillion")(scene.game), may_land("mecatol_rex")(scene.game)) == (True, False)


def test_the_committee_leaves_free_technologies_alone(scene, council):
    scene.seat("sol")

    council("Technology Investigation Committee", "for")

    assert may_research("enviro_compensator")(scene.game)


def test_rejected_core_stability_stops_every_draw(scene, council):
    sol = scene.seat("sol")

    council("Core Stability", "against")
    scene.interrupt(DrawActionCards(player="sol", count=1))

    assert sol.sheet.action_cards == []


@pytest.mark.parametrize(("planets", "pool"), [(["Mecatol Rex"], 1), ([], 2)])
def test_imperial_containment_is_for_those_with_most_planets(scene, council, planets, pool):
    scene.tiles({"104": "Wellon"})
    sol, _hacan = scene.seat("sol", planets=planets), scene.seat("hacan", planets=["Wellon"])

    council("Imperial Containment", "for")
    sol.activate("101")

    assert sol.counters[0] == pool


def test_after_rejected_labor_force_politics_the_first_dock_used_is_the_only_one(scene, council):
    sol = scene.seat("sol", units={"Jord": "space dock", "Mecatol Rex": "space dock"}, trade_goods=3)

    council("Labor Force Politics", "against")
    assert systems_with_yards(scene.game, "sol") == ["301", "000"]
    sol.activate("000")
    sol.produce("destroyer")

    assert systems_with_yards(scene.game, "sol") == ["000"]


def test_closed_trade_routes_send_new_goods_to_the_left_once(scene, council):
    sol, hacan = scene.seat("sol", trade_goods=1), scene.seat("hacan")

    council("Open the Trade Routes", "against")
    scene.interrupt(GainTradeGoods(player="sol", count=2))

    assert (sol.sheet.trade_goods, hacan.sheet.trade_goods) == (1, 2)


def test_rejected_war_crimes_silence_pds_against_fleets_and_not_against_invaders(scene, council):
    sol = scene.seat("sol", units={"203": "carrier, ground force"})
    scene.seat("hacan", units={"Arretze": "pds"})
    scene.dice(6)

    council("Redefining War Crimes", "against")
    sol.attack("304", "carrier")
    sol.land("ground force on Arretze")

    assert (sol.units("304"), sol.units("Arretze")) == ({"carrier": 1}, {})


def test_a_trade_embargo_lasts_through_the_next_round(scene, council):
    sol, _hacan = scene.seat("sol"), scene.seat("hacan", passed=True)
    scene.agreement(sol=2, hacan=3)

    council("Trade Embargo", "sol", action_deck=["Local Unrest"] * 3, next_objectives=["five_planets"])
    sol.choose("pass")
    scene.play_on(until="strategy_card")

    allowed = [bool(settle(scene.game, MayAgree(("hacan", other)))) for other in ("sol", "yssaril")]
    assert (scene.game.round, scene.game.agreements, allowed) == (2, [], [False, True])


def test_forced_independence_is_between_the_two(scene, council):
    scene.seat("sol")
    scene.seat("hacan")
    scene.agreement(sol=2, hacan=3)

    council("Forced Economic Independence", "sol", "hacan")

    allowed = [bool(settle(scene.game, MayAgree(("hacan", other)))) for other in ("sol", "yssaril")]
    assert (scene.game.agreements, allowed) == ([], [False, True])


@pytest.mark.parametrize(
    ("agenda", "suggested"), [("Emperor", "hacan"), ("Public Execution", "sol"), ("Seed of an Empire", "against")]
)
def test_the_suggested_vote_serves_the_voter(scene, council, agenda, suggested):
    _sol, hacan = scene.seat("sol", points=2), scene.seat("hacan")

    council(agenda)

    assert hacan.question.suggest() == {suggested: 1}
