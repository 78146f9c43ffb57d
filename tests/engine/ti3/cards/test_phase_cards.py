"""The action cards for the strategy phase, strategy cards, the council and the status phase."""

import pytest

from data.ti3 import SE, Phase
from engine.core.abilities.queries import settle
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.limits import FleetSupply
from engine.ti3.rules.shipyards import yards_in
from engine.ti3.rules.strategic_action import follow_terms
from engine.ti3.rules.technology import prices_for
from engine.ti3.rules.voting import votes_of
from tests.engine.ti3.scene import Actor


def next_round(scene):
    """From the strategy phase to the next, with no action between."""
    for player in scene.game.players.values():
        player.passed = True
    scene.play_on(until="redistribute")
    scene.play_on(until="strategy_card")


@pytest.fixture
def opening(scene):
    """Sol plays a card as the strategy phase begins."""

    def play(card, *targets, hacan=None, **sol):
        scene.sets = [SE]
        players = scene.seat("sol", hand=[card], **sol), scene.seat("hacan", **hacan or {})
        scene.start(Phase.STRATEGY)
        players[0].play(card, *targets)
        return players

    return play


def test_strategy_phase_cards_wait_for_that_phase_and_their_condition(scene):
    hand = ["Command Summit", "Trade Stop", "usurper_card", "Productivity Spike", "Multiculturalism", "Cultural Crisis"]
    sol = scene.seat("sol", hand=hand)
    scene.start(Phase.STRATEGY)

    assert sol.options == ["command_summit"]
    sol.decline()
    scene.play_on(until="react")
    assert (sol.options, len(sol.sheet.strategy_cards)) == (["command_summit"], 2)
    scene.play_on()
    assert not sol.can_play("Command Summit")


def test_command_summit(opening):
    sol, _hacan = opening("Command Summit")

    assert sol.counters == (5, 3, 2)


def test_a_cultural_crisis_ends_with_the_round(scene, opening):
    _sol, hacan = opening("Cultural Crisis", abilities=["sol_levy", "sol_staff"])
    assert scene.game.players["sol"].abilities == []

    next_round(scene)

    assert scene.game.players["sol"].abilities == ["sol_levy", "sol_staff"]
    assert hacan.sheet.abilities == []


def test_multiculturalism_lends_one_ability_for_the_round(scene, opening):
    sol, hacan = opening("Multiculturalism", hacan={"abilities": ["norr_ferocity"]})
    assert sol.sheet.abilities == hacan.sheet.abilities == ["norr_ferocity"]

    next_round(scene)

    assert "norr_ferocity" not in sol.sheet.abilities


def test_the_grand_armada_is_for_the_home_system(scene, opening):
    opening("Grand Armada")

    assert [settle(scene.game, FleetSupply("sol", system, 3)).unlimited for system in ("301", "201")] == [True, False]


@pytest.mark.parametrize(("laws", "limits"), [([], [8, 3]), (["Humane Labor"], [4, 2])])
def test_a_productivity_spike_is_for_one_dock_and_comes_after_laws(scene, opening, laws, limits):
    for law in laws:
        scene.law(law)
    opening("Productivity Spike", "Jord", units={"Jord": "space dock", "Mecatol Rex": "space dock"})

    assert [yards_in(scene.game, "sol", system)[0].limit for system in ("301", "000")] == limits


def test_an_assassination_stops_one_players_research(scene, opening):
    opening("Scientist Assassination", "hacan")

    assert [bool(prices_for(scene.game, seat, 0)) for seat in ("sol", "hacan")] == [True, False]


def test_signal_jamming_spares_home_systems(scene, opening):
    sol, hacan = opening("Signal Jamming", "hacan")

    assert not {"301", "304"} & set(sol.options)
    sol.choose("203")
    assert (scene.game.systems["203"].counters, hacan.counters) == (["hacan"], (3, 3, 2))


def test_synchronicity_takes_any_card_in_secret(scene, opening):
    sol, _hacan = opening("Synchronicity", "Plague")

    assert (sol.sheet.action_cards, "Plague" in scene.log()) == (["plague"], False)


def test_trade_stop_ends_ones_own_agreements_too(scene, opening):
    scene.agreement(sol=2, hacan=3)
    opening("Trade Stop")

    assert scene.game.agreements == []


@pytest.mark.parametrize("exhausted", [[], ["Mecatol Rex"]])
def test_the_usurper_lasts_as_long_as_mecatol_rex_is_held(scene, opening, exhausted):
    opening("usurper_card", planets=["Mecatol Rex"], exhausted=exhausted)
    assert votes_of(scene.game, "sol") == 2 + 12

    scene.interrupt(ControlChange(player="hacan", planet="mecatol_rex"))

    assert (votes_of(scene.game, "sol"), scene.game.action_deck.discards) == (2, ["usurper_card"])


def test_strategic_shift_bars_one_card_for_everyone(opening):
    sol, _hacan = opening("Strategic Shift", "Imperial")

    assert (len(sol.options), "imperial" in sol.options) == (7, False)


def test_strategic_planning_is_for_its_player_alone(scene, opening):
    opening("Strategic Planning")

    assert [follow_terms(scene.game, seat, "political").counters for seat in ("sol", "hacan")] == [0, 1]


def test_temporary_stability_is_ended_by_three_cards(scene, opening):
    _sol, hacan = opening("Temporary Stability", hacan={"hand": ["Command Summit", *["Local Unrest"] * 3]})
    hacan.play("Command Summit")
    assert (hacan.counters, scene.awaited) == ((3, 3, 2), {"sol": "strategy_card"})

    hacan.aside({"use/temporary_stability": 1})
    hacan.choose(*["Local Unrest"] * 3, topic="discard")
    scene.play_on(until="react")

    assert hacan.can_play("Command Summit")


def test_temporary_stability_ends_with_the_action_phase(scene, opening):
    opening("Temporary Stability")
    assert scene.game.on_the_table == ["temporary_stability"]

    next_round(scene)

    assert (scene.game.on_the_table, scene.game.effects) == ([], [])


def test_public_disgrace_forces_another_pick_and_frees_the_card(scene):
    sol, hacan = scene.seat("sol"), scene.seat("hacan", hand=["Public Disgrace"])
    scene.start(Phase.STRATEGY)

    sol.choose("Imperial")
    hacan.play("Public Disgrace")
    assert "imperial" not in sol.options
    sol.choose("Trade")

    assert (sol.sheet.strategy_cards, "imperial" in hacan.options) == (["trade"], True)


def test_strategic_flexibility_comes_before_the_bonus_counters(scene):
    sol = scene.seat("sol", hand=["Strategic Flexibility"])
    scene.start(Phase.STRATEGY)
    scene.play_on(until="react")

    sol.play("Strategic Flexibility", "Imperial", "Diplomacy")

    assert ("diplomacy" in sol.sheet.strategy_cards, scene.game.bonus_counters) == (
        True,
        {"imperial": 1, "initiative": 1},
    )


def test_first_strike_comes_on_top_of_the_usual_order(scene):
    scene.sets = [SE]
    sol = scene.seat("sol", strategy_cards=["Diplomacy", "Political"])
    hacan = scene.seat("hacan", strategy_cards=["Technology", "Imperial"], hand=["First Strike"])
    scene.seat("norr", strategy_cards=["Trade", "Warfare"])
    scene.start(Phase.STRATEGY)

    hacan.play("First Strike")
    hacan.activate("101")

    assert (sol.topic, hacan.counters[0]) == ("action", 2)


@pytest.mark.parametrize(("card", "kept"), [("Trade", ["trade"]), ("Imperial", []), ("Initiative", [])])
def test_political_stability_keeps_a_card_but_not_imperial_or_initiative(scene, card, kept):
    sol = scene.seat("sol", strategy_cards=[card], hand=["Political Stability"])
    scene.start(Phase.STATUS)

    assert sol.can_play("Political Stability") is bool(kept)
    if kept:
        sol.play("Political Stability")
        scene.play_on(until="strategy_card")
        assert (sol.sheet.strategy_cards, scene.awaited) == (kept, {"yssaril": "strategy_card"})


def test_the_master_of_fate_deals_in_place_of_the_draw(scene):
    scene.sets = [SE]
    sol, hacan = scene.seat("sol", hand=["Master of Fate"]), scene.seat("hacan")
    scene.start(Phase.STATUS, action_deck=["Plague", "Uprising", "Patrol"])

    sol.play("Master of Fate", "Patrol", "Plague")

    assert (sol.sheet.action_cards, hacan.sheet.action_cards, "Plague" in scene.log()) == (
        ["patrol"],
        ["plague"],
        False,
    )


def test_policy_paralysis_keeps_one_opponent_from_following(scene):
    sol = scene.seat("sol", strategy_cards=["Logistics"], hand=["Policy Paralysis"])
    scene.seat("hacan", trade_goods=3)
    scene.seat("norr", trade_goods=3)

    sol.play("Logistics")
    sol.take_suggestion("counters")
    sol.play("Policy Paralysis", "hacan")

    assert scene.awaited == {"norr": "follow"}


@pytest.mark.parametrize(("sets", "goods"), [([], 0), ([SE], 3)])
def test_only_the_reprint_of_ruinous_tariffs_answers_the_primary_of_trade(scene, sets, goods):
    scene.sets = sets
    sol, hacan = scene.seat("sol", strategy_cards=["Trade"]), scene.seat("hacan", hand=["Ruinous Tariffs"])
    scene.agreement(sol=2, hacan=3)

    sol.play("Trade", "collect")
    if hacan.can_play("Ruinous Tariffs"):
        hacan.play("Ruinous Tariffs")

    assert hacan.sheet.trade_goods == goods


def test_ruinous_tariffs_round_up(scene):
    sol, hacan = (
        scene.seat("sol", strategy_cards=["Trade"], hand=["Ruinous Tariffs"]),
        scene.seat("hacan", trade_goods=1),
    )
    scene.agreement(sol=2, hacan=3)

    sol.play("Trade", "collect")
    scene.play_on(until="react")
    sol.play("Ruinous Tariffs")

    assert hacan.sheet.trade_goods == 1


@pytest.fixture
def technology(scene):
    """Hacan plays Technology, and Sol may follow."""

    def play(**holdings):
        scene.tiles({"101": "Bereg"})
        hacan = scene.seat("hacan", strategy_cards=["Technology"])
        sol = scene.seat("sol", technologies=["Enviro Compensator"], **holdings)
        hacan.play("Technology", "Antimass Deflectors")
        return sol

    return play


def test_a_player_can_follow_technology_who_needs_a_card_to_afford_it(technology):
    sol = technology(hand=["Corporate Sponsorship"])

    sol.choose("follow")
    sol.play("Corporate Sponsorship")
    assert sol.options == ["stasis_capsules"]
    sol.choose("Stasis Capsules")

    assert (sol.sheet.technologies[-1], sol.exhausted_planets) == ("stasis_capsules", ["jord"])


@pytest.mark.parametrize(("hand", "asked"), [(["Plague"], {"sol": "follow"}), ([], {"sol": "action"})])
def test_who_is_asked_to_follow_does_not_depend_on_holding_the_discount(scene, technology, hand, asked):
    sol = technology(hand=hand)

    assert (scene.awaited, "follow" in sol.options) == (asked, False)


def test_the_black_box_doubles_red_specialties_for_red_technologies(technology):
    sol = technology(hand=["Opening the Black Box"], planets=["Bereg"], trade_goods=1)

    sol.choose("follow")
    sol.play("Opening the Black Box")

    prices = prices_for(sol.scene.game, "sol", 8)
    assert (prices["hylar_v_assault_laser"], prices["sarween_tools"]) == (6, 8)


def test_focused_research_skips_one_step_and_no_chain(scene):
    sol = scene.seat("sol", strategy_cards=["Technology"], hand=["Focused Research"], trade_goods=2)

    sol.play("Technology")
    sol.play("Focused Research")

    assert ("deep_space_cannon" in sol.options, "magen_defense_grid" in sol.options) == (True, False)
    assert (sol.sheet.trade_goods, sol.exhausted_planets) == (0, ["jord"])


@pytest.mark.parametrize(("strategy", "offered"), [(1, True), (0, False)])
def test_tech_bubble_costs_a_counter_and_the_usual_price(scene, strategy, offered):
    sol = scene.seat(
        "sol", strategy_cards=["Technology"], hand=["Tech Bubble"], trade_goods=4, counters=(3, 3, strategy)
    )

    sol.play("Technology", "Antimass Deflectors")
    assert sol.can_play("Tech Bubble") is offered
    if offered:
        sol.play("Tech Bubble", "XRD Transporters")
        assert (len(sol.sheet.technologies), sol.counters[2], sol.sheet.trade_goods) == (2, 0, 0)


@pytest.mark.parametrize(("played", "topic"), [(["Council Dissolved"], "next_agenda"), ([], "vote")])
def test_a_dissolved_council_still_lets_the_next_agenda_be_set(scene, played, topic):
    sol, hacan = scene.seat("sol", strategy_cards=["Political"]), scene.seat("hacan", hand=["Council Dissolved"])
    scene.start(agendas=["Free Trade"], action_deck=["Local Unrest"] * 3)

    sol.play("Political")
    sol.take_suggestion("counters")
    hacan.choose(*played)

    assert list(scene.awaited.values()) == [topic]


@pytest.mark.parametrize(("chosen", "laws"), [("Code of Honor", []), ("Free Trade", ["code_of_honor"])])
def test_determine_policy_takes_a_card_from_the_deck_or_a_law(scene, council, chosen, laws):
    sol = scene.seat("sol", hand=["Determine Policy"])
    scene.law("Code of Honor")
    council("Cost Overruns")

    sol.play("Determine Policy", chosen)

    assert (f"meets on {chosen}" in scene.log(), [law.card for law in scene.game.laws]) == (True, laws)


@pytest.mark.parametrize(
    ("card", "passes"), [("Discredit", True), ("Fantastic Rhetoric", True), ("Bribery", True), ("Plague", False)]
)
def test_cards_that_turn_a_vote(scene, council, card, passes):
    scene.sets = [SE]
    sol, hacan = scene.seat("sol", hand=[card], trade_goods=9), scene.seat("hacan", planets=["Mecatol Rex"])
    council("Code of Honor")

    hacan.choose("against")
    while "action" not in scene.awaited.values():
        if sol.can_play(card):
            sol.play(card)
        else:
            Actor(scene, *scene.awaited).take_suggestion()

    assert bool(scene.game.laws) is passes


def test_thugs_keep_one_player_from_voting(scene, council):
    sol, _hacan = scene.seat("sol", hand=["Thugs"]), scene.seat("hacan")
    council("Code of Honor")

    sol.play("Thugs", "hacan")

    assert scene.awaited == {"yssaril": "vote"}


def test_a_veto_brings_the_next_agenda(scene, council):
    sol = scene.seat("sol", hand=["Veto"])
    council("Code of Honor", then=["Free Trade"])

    sol.play("Veto")

    assert (scene.game.political_deck.discards, scene.game.on_the_table) == (["code_of_honor"], ["free_trade"])
