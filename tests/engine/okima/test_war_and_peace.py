"""Treaties, grounds for war, and each kind of peace."""

import pytest

from engine.okima.rules.losses import capture
from engine.okima.rules.relations import are_hostile
from engine.okima.state.politics import Aim, Ground, Pact, Treaty, WarGoal

TRIBUTE, PURGE = WarGoal(Aim.TRIBUTE), WarGoal(Aim.PURGE)


def conquest(at):
    return WarGoal(Aim.CONQUEST, at)


@pytest.mark.parametrize("answer", ["accept", ""])
@pytest.mark.parametrize(
    ("pact", "price"), [("alliance", 4), ("intelligence_pact", 3), ("trade_pact", 1), ("arms_pact", 6)]
)
def test_the_proposer_pays_for_a_treaty_if_the_partner_agrees(scene, red, blue, pact, price, answer):
    blue.has(networks={"101": 1, "102": 3})
    red.has(networks={"103": 1}).does("propose_treaty", what=pact)

    scene.answer("blue", answer)

    assert ([each.kind for each in scene.game.treaties], red.change) == (([pact], f"-{price}C") if answer else ([], ""))


def test_treaties_and_war_need_contact(red):
    assert (red.has(met=[]).can("propose_treaty"), red.can("declare_war")) == (False, False)


def test_a_trade_pact_swaps_once_a_round_at_either_partners_word(scene, red, blue):
    red.does("propose_treaty", what="trade_pact", give="money", take="food")
    scene.answer("blue", "accept")

    red.lists("trade_swap")
    blue.does("trade_swap")

    assert (red.change, blue.change, "Skipped" in blue.told) == ("-1M +1F -1C", "+1M -1F", True)


def test_an_intelligence_pact_shares_networks(scene, red, blue):
    scene.game.treaties.append(Treaty(Pact.INTELLIGENCE, "red", "blue"))
    blue.has(networks={"101": 3})

    assert red.character("101", "agent").does("sound_out").change == "+3R"


def test_an_ally_cannot_be_attacked_and_cancelling_gives_them_a_ground_for_a_round(scene, red, blue):
    scene.game.treaties.append(Treaty(Pact.ALLIANCE, "blue", "red"))
    assert not red.can("declare_war")

    red.does("cancel_treaty")
    scene.end_phase()
    assert scene.game.grounds == [Ground("blue", "red", 4)]

    scene.end_phase()
    assert scene.game.grounds == []


@pytest.mark.parametrize(
    ("purge", "sanctions", "most", "goals"),
    [(False, 0, 1, (TRIBUTE,)), (True, 0, 1, (TRIBUTE, PURGE)), (None, 2, 2, (TRIBUTE,))],
)
def test_with_a_ground_war_is_free_and_immediate_and_has_few_goals(scene, red, blue, purge, sanctions, most, goals):
    scene.game.grounds += [] if purge is None else [Ground("red", "blue", 4, purge)]
    blue.has(sanctions=sanctions)
    scene.politics()
    scene.answer("red", "declare_war")
    assert red.question.most == most

    red.goes_on(what="tribute").scene.resolve()

    assert (red.change, scene.game.wars[0].goals) == ("", goals)


def test_war_on_one_ally_is_war_on_both_with_one_weariness(stage):
    scene = stage(3)
    scene.game.treaties += [Treaty(Pact.ALLIANCE, "blue", "green"), Treaty(Pact.ARMS, "red", "green")]
    scene.war()
    for _round in range(2):
        scene.end_phase()

    assert (are_hostile(scene.game, "red", "green"), len(scene.game.treaties)) == (True, 1)
    assert [player.surplus for player in (scene.red, scene.blue, scene.green)] == ["-2C", "-1C", "-1C"]


@pytest.fixture
def war(scene, red, blue):
    """Red has taken 201, which it named, and 202, which it did not. Blue has taken 203."""
    blue.colony("201").colony("202").colony("204").character("310", "agent")
    red.colony("203")

    def begin(*more):
        fought = scene.war(goals=[conquest("201"), TRIBUTE, PURGE, *more])
        for at, winner in (("201", "red"), ("202", "red"), ("203", "blue")):
            capture(scene.game, scene.game.colonies[at], winner)
        return fought

    return begin


def spoils(scene):
    """Red's colonies besides home, its money, and whether Blue has been purged."""
    return (
        sorted({colony.at for colony in scene.game.colonies_of("red")} - {"301"}),
        scene.red.change,
        not scene.blue.empire.civil,
    )


def test_victory_concedes_all_goals_and_brings_a_truce_of_two_rounds(scene, red, war):
    war()
    red.does("claim_victory")
    assert spoils(scene) == (["201"], "+25M", True)

    truces = []
    for _round in range(3):
        scene.end_phase()
        truces.append(bool(scene.game.truces))
    assert truces == [True, True, False]


def test_there_is_no_victory_without_every_named_colony(red, war):
    war(conquest("204"))

    assert not red.can("claim_victory")


def test_a_defenders_surrender_concedes_all_but_an_uncaptured_home(scene, red, blue, war):
    war(conquest("204"), conquest("310"))
    blue.does("surrender")

    assert (spoils(scene), red.can("declare_war")) == ((["201", "204"], "+25M", True), False)


def test_an_attackers_surrender_returns_every_capture(scene, red, war):
    war()
    red.does("surrender")

    assert spoils(scene) == ([], "", False)


@pytest.mark.parametrize(
    ("answer", "outcome"), [("accept", (["201"], "+25M", False)), ("", (["201", "202"], "", False))]
)
def test_an_agreement_concedes_the_goals_that_it_lists(scene, red, war, answer, outcome):
    war()
    red.does("offer_peace", switches="tribute")
    scene.answer("blue", answer)

    assert (spoils(scene), bool(scene.game.wars)) == (outcome, not answer)


@pytest.mark.parametrize(
    ("pips", "outcome"),
    [
        ((6, 5), ([], "", False)),
        ((5, 6), (["201"], "+25M", True)),
        ((6, 6), (["201"], "", False)),
        ((5, 5), (["201", "202"], "", False)),
    ],
)
def test_a_die_that_would_pass_six_ends_the_war(scene, war, pips, outcome):
    fought = war()
    fought.attackers.weariness, fought.defenders.weariness = pips

    scene.end_phase()

    assert spoils(scene) == outcome
