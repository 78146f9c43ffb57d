"""Investors, crises, points and each way to win."""

import pytest

from engine.okima.state.empire import Held
from engine.okima.state.politics import Pact, Treaty
from tests.engine.okima.test_politics import vote


def reward(scene, **wishes):
    scene.end_phase()
    scene.politics()
    while scene.red.question.topic != "list":
        scene.red.goes_on(**wishes)
    scene.resolve()


def test_form_raises_any_colony_for_the_first_of_level_two_besides_home(scene, red):
    reward(scene)
    assert scene.game.colonies["301"].level == 2

    red.colony("201", 2)
    reward(scene, where="301")
    assert (scene.game.colonies["301"].level, red.change) == (3, "")


def test_a_request_is_met_once_by_all_who_meet_it_in_that_round(stage):
    scene = stage(3)
    scene.red.colony("201", 2)
    scene.blue.colony("205", 2)
    scene.end_phase()
    scene.green.colony("209", 2)
    scene.end_phase()

    assert [len(empire.grants) for empire in scene.game.empires.values()] == [1, 1, 0]


@pytest.mark.parametrize(("way", "policies", "change"), [("adopt_policy", 2, ""), ("refund_policy", 1, "+4C")])
def test_heaven_gives_a_policy_or_its_price_back(scene, red, way, policies, change):
    red.has(government="junta", policies={"levy": 1})
    reward(scene, bonus=way)

    assert (len(red.empire.policies), red.change) == (policies, change)


def test_the_clan_gives_a_free_action_with_an_agent(scene, red):
    red.character("310", "agent").does("reconnaissance")
    reward(scene, bonus="theft", what="food", amount=3)

    assert red.change == "+3F"


def test_the_kosme_duplicate_a_unit_in_the_core(scene, red):
    red.units("000", "standard_cruiser").units("301", "corvette")
    reward(scene)

    assert (red.at("000"), red.at("301")) == ({"standard_cruiser": 2}, {"corvette": 1})


def test_the_soul_promotes_the_first_adviser(scene, red):
    red.has(adviser=["banker"])
    reward(scene)

    assert (red.empire.adviser, red.change) == (["banker", "salons"], "")


def test_the_gate_gives_two_routes_for_the_first_connection(scene, red):
    red.knows("drives_1").colony("201")
    reward(scene)

    assert (len(scene.game.structures), red.change) == (2, "")


@pytest.mark.parametrize(("cards", "technologies"), [("signal wreck", ["automation"]), ("signal lode", [])])
def test_the_wave_gives_a_technology_for_two_anomaly_cards(scene, red, cards, technologies):
    red.has(hand=[Held(card) for card in cards.split()])
    reward(scene, what="automation")

    assert (red.empire.technologies, red.change) == (technologies, "")


MILESTONES = {
    "form": lambda red: red.colony("301", 4, "hub food food food"),
    "heaven": lambda red: red.has(policies=dict.fromkeys(("levy", "arsenals", "tithes", "drill"), 1)),
    "clan": lambda red: red.has(networks={"101": 3, "102": 3, "103": 4}),
    "kosme": lambda red: red.units("301", "titan"),
    "soul": lambda red: red.has(adviser=["banker", "salons"]).holds("20C"),
    "gateway": lambda red: red.knows("drives_1").colony("201").colony("302").colony("318"),
    "wave": lambda red: red.knows(
        "light_ships support_ships main_ships capital_ships mega_construction advanced_construction"
    ),
}


@pytest.mark.parametrize("investor", MILESTONES)
def test_a_milestone_scores_once(scene, red, investor):
    scene.end_phase()
    assert red.empire.milestones == []

    MILESTONES[investor](red)
    scene.end_phase()
    scene.end_phase()
    assert red.empire.milestones == [investor]


def test_two_government_goals_are_a_point_and_stay_completed(scene, red):
    red.has(government="junta").units("301", "3 cruiser")
    scene.end_phase()
    assert (len(red.empire.goals), red.points) == (1, 0)

    red.has(government="empire").units("000", "corvette")
    scene.end_phase()
    assert red.points == 1 + red.empire.core_points


@pytest.mark.parametrize(("buildings", "points"), [("food food food", 1), ("food food", 0)])
def test_two_developed_colonies_are_a_point(red, buildings, points):
    assert red.colony("301", 3, "food food food").colony("201", 3, buildings).points == points


@pytest.mark.parametrize(("rival", "points"), [("", 2), ("corvette", 0)])
def test_the_core_pays_its_controller_in_every_end_phase(scene, red, blue, rival, points):
    red.units("000", "corvette")
    blue.units("000", rival)
    for _round in range(2):
        scene.end_phase()

    assert red.points == points


@pytest.mark.parametrize(("options", "gifts", "wardens"), [((), 5, 2), ((), 4, 0), (["no crisis"], 5, 0)])
def test_an_incursion_brings_wardens_to_each_highest_colony_but_home(stage, options, gifts, wardens):
    scene = stage(options=options)
    scene.red.has(gifts=gifts).colony("201").colony("202", 2)
    scene.dice(3, 3)

    scene.end_phase()
    scene.end_phase()

    assert [ship.at for ship in scene.game.neutrals] == ["202"] * wardens


def test_a_blight_costs_food_until_it_is_cured(scene, red, blue):
    scene.dice(4)
    red.has(gifts=5).scene.end_phase()

    red.does("cure_crisis")

    assert (red.change, red.surplus, blue.surplus) == ("-15R", "", "-2F")


def test_the_market_gains_a_card_and_the_first_player_passes_on(scene):
    markets, firsts = [], []
    for _round in range(4):
        scene.end_phase()
        markets.append(len(scene.game.market))
        firsts.append(scene.game.first_player)

    assert (markets, firsts) == ([1, 2, 3, 3], ["blue", "red", "blue", "red"])


@pytest.mark.parametrize(("gifts", "winners"), [(12, ("red",)), (11, None)])
def test_twelve_points_win_as_the_end_phase_begins(scene, red, gifts, winners):
    red.has(gifts=gifts).units("000", "corvette").scene.end_phase()

    assert (scene.game.result and scene.game.result.winners) == winners


@pytest.mark.parametrize(("votes", "winner"), [([], "blue"), (["red"], "blue"), (["red", "blue"], "red")])
def test_simultaneous_winners_vote_for_a_military_or_an_economic_decision(scene, red, blue, votes, winner):
    red.has(gifts=13).units("301", "cruiser")
    blue.has(gifts=12)
    for seat in votes:
        getattr(scene, seat).orders("military")

    scene.end_phase()

    assert scene.game.result.winners == (winner,)


@pytest.mark.parametrize(("gifts", "winners"), [(1, ("red",)), (0, ("red", "blue"))])
def test_after_round_twelve_the_highest_score_wins_and_a_full_tie_is_shared(scene, red, gifts, winners):
    scene.game.round = 12
    red.has(gifts=gifts).scene.end_phase()

    assert (scene.game.result.winners, scene.game.result.on_points) == (winners, False)


@pytest.mark.parametrize(("gifts", "winners"), [(8, ("red", "blue")), (7, None)])
def test_a_federation_wins_only_together_with_21_points(stage, gifts, winners):
    scene = stage(3)
    scene.game.treaties.append(Treaty(Pact.ALLIANCE, "red", "blue"))
    scene.blue.has(gifts=gifts)
    scene.red.has(gifts=13).does("propose_treaty", whom="blue", what="federation")
    scene.answer("blue", "accept")

    scene.end_phase()

    assert (scene.game.result and scene.game.result.winners) == winners


def test_two_players_have_neither_federation_nor_sovereign(scene, red):
    scene.game.treaties.append(Treaty(Pact.ALLIANCE, "red", "blue"))

    assert "federation" not in red.has(gifts=9).choices("propose_treaty")
    assert "sovereign/red" not in red.choices("propose_law")


@pytest.mark.parametrize(("pause", "winners"), [(0, ("red",)), (1, ("blue",))])
def test_a_sovereign_is_elected_twice_running_and_beats_all(stage, pause, winners):
    scene = stage(3, ["no crisis"])
    scene.red.has(gifts=8).does("propose_law", what="sovereign/red")
    vote(scene, red="for/sovereign/red")
    for _round in range(1 + pause):
        scene.end_phase()

    scene.red.does("propose_law", what="sovereign/red")
    vote(scene, red="for/sovereign/red")
    scene.blue.has(gifts=12).scene.end_phase()

    assert scene.game.result.winners == winners


@pytest.mark.parametrize(("ships", "winners"), [("corvette", ("red",)), ("colony_ship", None)])
def test_without_a_colony_or_a_colony_ship_a_player_is_out(scene, blue, ships, winners):
    del scene.game.colonies["310"]
    blue.units("101", ships).scene.end_phase()

    assert (scene.game.result and scene.game.result.winners) == winners
