"""Rule 12."""

import pytest

from data.ti4 import BASE_BOX, Colour, Phase, Rule
from engine.core.command import advance, apply
from engine.core.draft import Draft
from engine.ti4.setup import Setup, new_game
from engine.ti4.state import HIDDEN
from tests.actor import refused

TRADE_ROUTES, CENTRALIZE = "Negotiate Trade Routes", "Centralize Galactic Trade"
REBELLION, GREATEST_SHIP, FLAGSHIP = "Spark a Rebellion", "Destroy Their Greatest Ship", "Unveil Flagship"
TWO_SECRETS_FULFILLED = {
    "secrets": ["Threaten Enemies", "Cut Supply Lines"],
    "units": {"203": "cruiser", "304": "cruiser"},
}


@pytest.mark.parametrize(("objective", "points"), [(TRADE_ROUTES, 1), (CENTRALIZE, 2)])
def test_an_objective_is_worth_the_points_of_its_stage(scene, objective, points):
    sol = scene.seat("sol", trade_goods=10)
    scene.start(Phase.STATUS, objectives=[objective])

    sol.choose(objective)

    assert sol.sheet.points == points


def test_an_unfulfilled_objective_is_refused_with_what_is_lacking(scene):
    sol = scene.seat("sol", trade_goods=7)
    scene.start(Phase.STATUS, objectives=[TRADE_ROUTES, CENTRALIZE])

    with refused(Rule.OBJECTIVE_CARDS) as refusal:
        sol.choose(CENTRALIZE)

    assert scene.words(refusal.value.reason) == "Centralize Galactic Trade needs 10, and you have 7."


def test_scoring_is_voluntary(scene):
    sol = scene.seat("sol", trade_goods=5)
    scene.start(Phase.STATUS, objectives=[TRADE_ROUTES])

    sol.decline("score_public")

    assert (sol.sheet.points, sol.sheet.trade_goods) == (0, 5)


def test_an_objective_of_the_status_phase_cannot_be_claimed_in_the_action_phase(scene):
    sol = scene.seat("sol", **TWO_SECRETS_FULFILLED)

    with refused(Rule.DEALS):
        sol.claim("Threaten Enemies")


def test_a_status_phase_yields_one_public_and_one_secret_objective(scene):
    sol = scene.seat("sol", trade_goods=15, **TWO_SECRETS_FULFILLED)
    scene.seat("hacan", units={"Arretze": "space dock"})
    scene.start(Phase.STATUS, objectives=[TRADE_ROUTES, CENTRALIZE])

    with refused(Rule.OBJECTIVE_CARDS):
        sol.choose(TRADE_ROUTES, CENTRALIZE)
    sol.choose(TRADE_ROUTES)
    with refused(Rule.OBJECTIVE_CARDS):
        sol.choose("Threaten Enemies", "Cut Supply Lines")
    sol.choose("Cut Supply Lines")

    assert (sol.sheet.points, sol.sheet.secrets, sol.topic) == (2, ["threaten_enemies"], "arrange_tokens")


def test_each_player_scores_a_public_objective_once_whoever_else_has(scene):
    sol = scene.seat("sol", trade_goods=5, scored=[TRADE_ROUTES])
    hacan = scene.seat("hacan", trade_goods=5)
    muaat = scene.seat("muaat", trade_goods=5)
    scene.start(Phase.STATUS, objectives=[TRADE_ROUTES])
    assert sol.question is None

    muaat.choose(TRADE_ROUTES)
    hacan.choose(TRADE_ROUTES)

    assert (hacan.sheet.points, muaat.sheet.points) == (1, 1)


def test_a_lost_home_planet_bars_public_objectives_and_not_secret_ones(scene):
    hacan = scene.seat("hacan", trade_goods=5, **TWO_SECRETS_FULFILLED)
    scene.seat("sol", planets=["Kamdorn"])
    scene.start(Phase.STATUS, objectives=[TRADE_ROUTES])

    assert hacan.topic == "score_secret"
    hacan.choose("Threaten Enemies")

    assert hacan.sheet.scored == ["threaten_enemies"]


def test_a_scored_secret_is_shown_and_stays_its_owners(scene):
    sol = scene.seat("sol", **TWO_SECRETS_FULFILLED)
    muaat = scene.seat("muaat", units={"201": "cruiser"}, secrets=["Control the Region"])
    scene.auto_pass = False
    scene.start(Phase.STATUS)

    with refused(Rule.OBJECTIVE_CARDS):
        muaat.choose("Threaten Enemies")
    sol.choose("Threaten Enemies")
    muaat.decline()

    seen = scene.game.view("muaat").players["sol"]
    assert (seen.scored, seen.secrets) == (["threaten_enemies"], [HIDDEN])


def test_everyone_with_a_secret_is_asked_whether_or_not_it_is_fulfilled(scene):
    scene.seat("sol", **TWO_SECRETS_FULFILLED)
    scene.seat("muaat", secrets=["Control the Region"])
    scene.auto_pass = False
    scene.start(Phase.STATUS)

    assert scene.awaited == {"sol": "score_secret", "muaat": "score_secret"}


def sink_the_flagship(scene, secrets, *, landing=False):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "flagship, infantry"}, secrets=secrets)
    scene.seat("muaat", units={"102": "damaged flagship", "Saudor": "infantry"}, passed=True)
    scene.dice(10, 1, 1, 1, 10, 1)

    sol.attack("102", with_="flagship, infantry")
    sol.land("infantry") if landing else sol.decline("land")
    return sol


def test_a_combat_yields_one_objective(scene):
    sol = sink_the_flagship(scene, [GREATEST_SHIP, FLAGSHIP, REBELLION])
    assert len([aside for aside in sol.asides if aside.startswith("claim")]) == 3

    sol.claim(FLAGSHIP)

    assert [aside for aside in sol.asides if aside.startswith("claim")] == []


@pytest.mark.parametrize("order", [(REBELLION, FLAGSHIP), (FLAGSHIP, REBELLION)])
def test_the_space_combat_and_the_ground_combat_yield_one_each(scene, order):
    sol = sink_the_flagship(scene, [FLAGSHIP, REBELLION], landing=True)

    for objective in order:
        sol.claim(objective)

    assert sol.sheet.points == 2


def test_bombardment_is_no_part_of_a_combat(scene):
    scene.tiles({"102": "Saudor"})
    sol = scene.seat("sol", units={"101": "dreadnought"}, secrets=[REBELLION, "Make an Example of Their World"])
    scene.seat("muaat", units={"102": "cruiser", "Saudor": "infantry"})
    scene.dice(10, 1, 10)

    sol.attack("102", with_="dreadnought")
    sol.take_suggestion("bombard")
    sol.claim(REBELLION)
    sol.claim("Make an Example of Their World")

    assert sol.sheet.points == 2


def test_claims_whose_holder_has_not_answered_since_are_offered_in_the_status_phase_and_then_lapse(scene):
    sol = sink_the_flagship(scene, [GREATEST_SHIP, FLAGSHIP, REBELLION], landing=True)
    sol.order("pass/turn")
    sol.end_turn()

    sol.take_suggestion("claim")

    assert (sol.sheet.points, len(sol.sheet.secrets), sol.sheet.claims) == (2, 1, [])


def test_a_secret_drawn_after_the_deed_is_not_fulfilled(scene):
    sol = scene.seat("sol", units={"101": "cruiser"}, technologies=["Fleet Logistics"], strategy_cards=["Imperial"])
    scene.seat("muaat", units={"102": "cruiser"})
    scene.start(secret_deck=[REBELLION])
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")
    sol.play("Imperial")

    assert (sol.sheet.secrets, sol.sheet.claims) == (["spark_a_rebellion"], [])


def test_a_game_begins_with_two_of_ten_public_objectives_and_a_secret_each():
    game = new_game(Setup(colours=dict(zip(("sol", "hacan", "muaat"), Colour, strict=False))), "objectives")
    advance(game)
    while game.phase is Phase.SETUP:
        question = game.questions[0]
        apply(game, Draft.of(game, question.seat, question.id, [question.suggest()]).command())

    assert [BASE_BOX.objectives[card].stage for card in game.objectives] == [1, 1]
    assert [BASE_BOX.objectives[card].stage for card in game.unrevealed_objectives] == [1, 1, 1, 2, 2, 2, 2, 2]
    assert game.view("sol").unrevealed_objectives == [HIDDEN] * 8
    assert [(len(player.secrets), player.points, player.commodities) for player in game.players.values()] == [
        (1, 0, 0)
    ] * 3
    assert len(game.secret_deck.cards) == 17


def draw_a_secret(scene, **holdings):
    sol = scene.seat("sol", strategy_cards=["Imperial"], **holdings)
    scene.start(secret_deck=[REBELLION])
    sol.play("Imperial")
    return sol


def test_a_third_secret_is_kept_and_public_objectives_do_not_count(scene):
    sol = draw_a_secret(scene, secrets=[FLAGSHIP], scored=[GREATEST_SHIP, TRADE_ROUTES])

    assert sol.sheet.secrets == ["unveil_flagship", "spark_a_rebellion"]
    assert sol.topic != "return_secret"


def test_a_fourth_secret_sends_an_unscored_one_back_unseen(scene):
    sol = draw_a_secret(scene, secrets=[FLAGSHIP], scored=[GREATEST_SHIP, "Threaten Enemies"])

    with refused(Rule.OBJECTIVE_CARDS):
        sol.choose(GREATEST_SHIP)
    sol.choose(FLAGSHIP)

    assert sol.sheet.secrets == ["spark_a_rebellion"]
    assert "unveil_flagship" in scene.game.secret_deck.cards
    assert FLAGSHIP not in scene.log()


def test_with_three_secrets_scored_a_fourth_goes_straight_back(scene):
    sol = draw_a_secret(scene, scored=[FLAGSHIP, GREATEST_SHIP, "Threaten Enemies"])

    assert sol.sheet.secrets == []
    assert "spark_a_rebellion" in scene.game.secret_deck.cards
