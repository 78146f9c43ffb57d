import pytest

from data.ti4 import Phase, Rule
from engine.ti4.rules.exploration import frontiers
from engine.ti4.rules.status_phase import ReturnStrategyCards
from tests.actor import ids_of, refused
from tests.engine.ti4.council import adjourn, convene, resolve, seat_council

both = pytest.mark.parametrize("played", [True, False])


def react(player, card, played, *targets):
    return player.play(card, *targets) if played else player.decline("react")


def test_archaeological_expedition_keeps_only_the_fragments(scene):
    scene.tiles({"101": "Wellon"})
    scene.finds("industrial_relic_fragment", "Abandoned Warehouses", "industrial_relic_fragment")
    sol = scene.seat("sol", planets=["Wellon"], hand=["Archaeological Expedition"])

    sol.play("Archaeological Expedition")

    assert sol.sheet.fragments == ["industrial_relic_fragment"] * 2
    assert scene.game.deck_of("abandoned_warehouses").discards == ["abandoned_warehouses"]


@pytest.mark.parametrize(
    "card",
    ["Archaeological Expedition", "Exploration Probe", "Seize Artifact", "Divert Funding", "Scuttle", "Refit Troops"],
)
def test_an_action_cannot_be_played_without_anything_to_act_on(scene, card):
    scene.frontier("101")
    sol = scene.seat("sol", units={"301": "fighter"}, technologies=["Cruiser II"], hand=[card])
    scene.seat("hacan", fragments=["cultural_relic_fragment"])

    assert not sol.can_play(card)


def test_exploration_probe_reaches_the_next_system(scene):
    scene.frontier("101", "104")
    scene.finds("unknown_relic_fragment")
    sol = scene.seat("sol", units={"201": "cruiser"}, hand=["Exploration Probe"])

    sol.play("Exploration Probe")

    assert (sol.sheet.fragments, frontiers(scene.game)) == (["unknown_relic_fragment"], ["104"])


def test_seize_artifact_takes_the_fragment_that_is_named(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, hand=["Seize Artifact"])
    hacan = scene.seat(
        "hacan", units={"102": "cruiser"}, fragments=["cultural_relic_fragment", "unknown_relic_fragment"]
    )

    sol.play("Seize Artifact", "unknown_relic_fragment")

    assert (sol.sheet.fragments, hacan.sheet.fragments) == (["unknown_relic_fragment"], ["cultural_relic_fragment"])


def test_divert_funding_neither_counts_nor_returns_the_technology_given_back(scene):
    sol = scene.seat("sol", technologies=["Antimass Deflectors"], hand=["Divert Funding"])

    sol.play("Divert Funding")
    assert {"antimass_deflectors", "gravity_drive"}.isdisjoint(sol.options)
    sol.choose("Sarween Tools")

    assert sol.sheet.technologies == ["sarween_tools"]


def test_scuttle_pays_the_cost_of_two_ships(scene):
    sol = scene.seat("sol", units={"301": "dreadnought, cruiser, destroyer"}, hand=["Scuttle"])

    sol.play("Scuttle")
    sol.pick_units("dreadnought, cruiser")

    assert (sol.units("301"), sol.sheet.trade_goods) == ({"destroyer": 1}, 6)


def test_refit_troops_turns_two_infantry_into_mechs(scene):
    sol = scene.seat("sol", units={"Jord": "3 infantry"}, hand=["Refit Troops"])

    sol.play("Refit Troops")
    sol.pick_units("2 infantry")

    assert sol.units("Jord") == {"mech": 2, "infantry": 1}


@pytest.mark.parametrize(("defences", "playable"), [("space dock", True), ("infantry", False)])
def test_decoy_operation_needs_a_structure_and_repairs_nothing(scene, defences, playable):
    scene.tiles({"102": "Wellon"})
    sol = scene.seat("sol")
    hacan = scene.seat("hacan", units={"Wellon": defences, "Arretze": "damaged mech"}, hand=["Decoy Operation"])

    sol.activate("102")
    assert hacan.can_play("Decoy Operation") is playable

    if playable:
        hacan.play("Decoy Operation")
        assert hacan.damaged("102") == {"mech": 1}


@both
def test_nav_suite_flies_through_a_supernova(scene, played):
    scene.tiles({"201": 43})
    sol = scene.seat("sol", units={"301": "cruiser"}, hand=["Nav Suite"])

    sol.activate("101")
    react(sol, "Nav Suite", played)

    assert ("cruiser/301" in sol.options) is played


@pytest.mark.parametrize(("goal", "options"), [("101", ["carrier/201"]), ("000", [])])
def test_with_nav_suite_a_rift_neither_speeds_nor_swallows(scene, goal, options):
    scene.tiles({"201": 41})
    sol = scene.seat("sol", units={"201": "carrier"}, hand=["Nav Suite"])

    sol.activate(goal)
    sol.play("Nav Suite")
    assert (sol.options if sol.topic == "move" else []) == options

    if options:
        sol.move("carrier")
        assert sol.units(goal) == {"carrier": 1}


@both
def test_coup_detat_ends_the_turn_and_leaves_the_card_readied(scene, played):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    hacan = scene.seat("hacan", hand=["coup_detat"])

    sol.play("Trade")
    react(hacan, "coup_detat", played)

    assert (sol.sheet.trade_goods, scene.game.active_player) == ((0, "hacan") if played else (3, "sol"))
    assert sol.sheet.exhausted == []


def test_manipulate_investments_needs_three_cards(scene):
    sol = scene.seat("sol", hand=["Manipulate Investments"])
    scene.start(Phase.STRATEGY)

    sol.play("Manipulate Investments")
    with refused(Rule.ACTION_CARDS):
        sol.answer({"trade": 3, "warfare": 2})
    sol.answer({"trade": 3, "warfare": 1, "imperial": 1})
    sol.choose("Trade")

    assert (sol.sheet.trade_goods, scene.game.strategy_cards["warfare"]) == (3, 1)


def test_what_is_invested_in_a_kept_strategy_card_stays_on_it_until_it_is_chosen(scene):
    def keep_trade(game):
        game.players["hacan"].strategy_cards = ["trade"]
        del game.strategy_cards["trade"]

    sol, hacan = scene.seat("sol", hand=["Manipulate Investments"]), scene.seat("hacan")
    scene.start(Phase.STRATEGY, prepare=keep_trade)

    sol.play("Manipulate Investments")
    sol.answer({"trade": 3, "warfare": 1, "imperial": 1})
    assert ("trade" in sol.options, hacan.sheet.trade_goods) == (False, 0)
    scene.interrupt(ReturnStrategyCards())

    assert (scene.game.strategy_cards["trade"], scene.game.goods_on_held_cards) == (3, {})


def test_reverse_engineer_takes_an_action_once_it_has_been_resolved(scene):
    sol = scene.seat("sol", hand=["Mining Initiative"])
    hacan = scene.seat("hacan", hand=["Reverse Engineer"])

    sol.play("Mining Initiative")
    assert sol.sheet.trade_goods == 4
    hacan.play("Reverse Engineer")

    assert (hacan.hand, scene.game.action_deck.discards) == (["mining_initiative"], ["reverse_engineer"])


@pytest.mark.parametrize(("discarded", "playable"), [("Spy", True), ("Bunker", False)])
def test_reverse_engineer_answers_the_hand_limit_but_only_for_actions(scene, discarded, playable):
    hand = ["Spy", "Bunker", *["Flank Speed"] * 4, "Parley"]
    sol = scene.seat("sol", hand=hand)
    hacan = scene.seat("hacan", hand=["Reverse Engineer"])
    scene.start(Phase.STATUS, action_deck=["Disable"])

    sol.choose(discarded, topic="discard")

    assert hacan.can_play("Reverse Engineer") is playable


@pytest.mark.parametrize(("trade_goods", "playable"), [(4, True), (3, False)])
def test_reveal_prototype_researches_the_upgrade_of_a_unit_in_the_fight(scene, trade_goods, playable):
    technologies = ["Plasma Scoring", "Magen Defense Grid", "Sarween Tools"]
    sol = scene.seat(
        "sol",
        units={"101": "destroyer"},
        exhausted=["Jord"],
        technologies=technologies,
        trade_goods=trade_goods,
        hand=["Reveal Prototype"],
    )
    scene.seat("hacan", units={"102": "cruiser"})
    scene.dice(*((8, 1) if playable else (9, 1)))

    sol.attack("102", with_="destroyer")
    assert sol.can_play("Reveal Prototype") is playable

    if playable:
        sol.play("Reveal Prototype")
        assert (sol.sheet.technologies, sol.sheet.trade_goods) == ([*ids_of(technologies), "destroyer_ii"], 0)


@pytest.mark.parametrize(("fleet", "playable"), [("2 cruisers", True), ("cruiser", False)])
def test_rout_forces_a_retreat_if_there_is_somewhere_to_go(scene, fleet, playable):
    sol = scene.seat("sol", units={"101": fleet})
    hacan = scene.seat("hacan", units={"102": "cruiser"}, hand=["Rout"])
    scene.dice(*((1, 1) if playable else (10, 1)))

    sol.attack("102", with_="cruiser")
    assert hacan.can_play("Rout") is playable

    if playable:
        hacan.play("Rout")
        assert sol.units("101") == {"cruiser": 2}


def test_waylay_hits_a_ship_that_may_sustain_the_damage(scene):
    sol = scene.seat("sol", units={"101": "destroyer"}, hand=["Waylay"])
    hacan = scene.seat("hacan", units={"102": "dreadnought"})
    scene.dice(9, 1, 1, 10)

    sol.attack("102", with_="destroyer")
    sol.play("Waylay")
    hacan.sustain("dreadnought")

    assert (hacan.damaged("102"), scene.dice_left) == ({"dreadnought": 1}, [])


@both
def test_confounding_legal_text_takes_the_election(scene, played):
    _sol, hacan, _letnev = seat_council(scene, hacan={"hand": ["Confounding Legal Text"]})

    resolve(scene, "Minister of Policy", "letnev")
    react(hacan, "Confounding Legal Text", played)

    assert scene.game.laws[0].owner == ("hacan" if played else "letnev")


def test_deadly_plot_drops_the_agenda_and_its_predictions(scene):
    sol, hacan, letnev = seat_council(scene, hacan={"hand": ["Deadly Plot"]}, letnev={"hand": ["Trade Rider"]})
    convene(scene, "Mutiny")
    letnev.play("Trade Rider", "for")
    hacan.vote("against", "Hercant")
    sol.vote("for")

    hacan.play("Deadly Plot")

    assert (sol.sheet.points, letnev.sheet.trade_goods, hacan.exhausted_planets) == (0, 0, hacan.planets)
    adjourn(scene)
    assert scene.game.phase is Phase.STRATEGY


def test_deadly_plot_is_not_for_an_abstainer(scene):
    sol, _hacan, _letnev = seat_council(scene, hacan={"hand": ["Deadly Plot"]})

    resolve(scene, "Mutiny", "for", sol="for")

    assert sol.sheet.points == 1


def test_a_second_diplomatic_pressure_needs_another_victim(scene):
    sol, hacan, letnev = seat_council(scene, sol={"hand": ["Diplomatic Pressure"] * 3})
    convene(scene, "Mutiny")

    sol.play("Diplomatic Pressure", "hacan")
    hacan.choose("ceasefire")
    sol.play("Diplomatic Pressure")
    letnev.choose("trade_agreement")

    assert {"ceasefire/hacan", "trade_agreement/letnev"} <= set(sol.sheet.notes)
    assert (sol.can_play("Diplomatic Pressure"), scene.game.transactions) == (False, [])


def test_predictions_go_by_the_player_whom_confounding_legal_text_elects(scene):
    sol, hacan, letnev = seat_council(
        scene, hacan={"hand": ["Confounding Legal Text"]}, letnev={"hand": ["Trade Rider"]}
    )
    convene(scene, "Minister of Policy")
    letnev.play("Trade Rider", "hacan")
    hacan.decline()
    sol.vote("sol")

    hacan.play("Confounding Legal Text")

    assert (scene.game.laws[0].owner, letnev.sheet.trade_goods) == ("hacan", 5)


def test_whoever_has_predicted_both_outcomes_may_play_deadly_plot(scene):
    sol, hacan, letnev = seat_council(scene, letnev={"hand": ["Trade Rider", "Imperial Rider", "Deadly Plot"]})
    convene(scene, "Mutiny")
    letnev.play("Trade Rider", "for")
    letnev.play("Imperial Rider", "against")
    hacan.decline()
    sol.vote("for")

    letnev.play("Deadly Plot")

    assert (sol.sheet.points, letnev.sheet.points, letnev.sheet.trade_goods) == (0, 0, 0)


def test_another_player_may_put_diplomatic_pressure_on_the_same_victim(scene):
    holding = {"hand": ["Diplomatic Pressure"]}
    sol, hacan, letnev = seat_council(scene, sol=holding, letnev=holding)
    convene(scene, "Mutiny")

    sol.play("Diplomatic Pressure")
    letnev.decline()
    sol.choose("hacan")
    hacan.choose("ceasefire")
    letnev.play("Diplomatic Pressure", "hacan")
    hacan.choose("trade_agreement")

    assert ("ceasefire/hacan" in sol.sheet.notes, "trade_agreement/hacan" in letnev.sheet.notes) == (True, True)


def test_divert_funding_may_research_an_upgrade_and_leaves_ships_in_an_asteroid_field(scene):
    scene.tiles({"101": 44})
    technologies = ["Antimass Deflectors", "Cruiser II", "Plasma Scoring", "Magen Defense Grid"]
    sol = scene.seat("sol", units={"101": "cruiser"}, technologies=technologies, hand=["Divert Funding"])

    sol.play("Divert Funding")
    assert "cruiser_ii" not in sol.options
    sol.choose("Antimass Deflectors")
    sol.choose("Destroyer II")

    assert ("destroyer_ii" in sol.sheet.technologies, sol.units("101")) == (True, {"cruiser": 1})


def test_refit_troops_takes_a_mech_off_the_board_if_none_is_left_and_places_it_undamaged(scene):
    units = {"Jord": "infantry", "101": "carrier, 4 damaged mechs"}
    sol = scene.seat("sol", units=units, hand=["Refit Troops"])

    sol.play("Refit Troops")
    while sol.topic != "end_turn":
        sol.answer({sol.options[0]: 1})

    assert (sol.units("Jord"), sol.units("101")["mech"], sol.damaged("301")) == ({"mech": 1}, 3, {})
