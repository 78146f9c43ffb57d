"""A holder chooses once what is to happen with a card. The game stops only for whoever has asked, and names nobody."""

import pytest

from engine.core.command import take_back
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.core.secrecy import Secrecy
from engine.simulation.secrecy import Twins
from engine.ti4.game import RULES
from engine.ti4.state import Game

PLOT = "Mining Initiative"


def seated(scene, *briefing, holding=("Sabotage",), secrecy="quick"):
    """Hacan and Letnev have each taken a turn. Sol is about to play a card."""
    scene.auto_pass = False
    hacan = scene.seat("hacan", hand=list(holding), strategy_cards=["Leadership"], exhausted=["Leadership"])
    letnev = scene.seat("letnev", hand=["Uprising"], strategy_cards=["Diplomacy"], exhausted=["Diplomacy"])
    sol = scene.seat("sol", hand=[PLOT, "Industrial Initiative"], strategy_cards=["Politics"])
    scene.start(options={"secrecy": secrecy})
    hacan.confirm("pass", *briefing)
    letnev.confirm("pass")
    return sol, hacan, letnev


def asked(scene):
    return [seat for seat, topic in scene.awaited.items() if topic == "react"]


def named(scene):
    return [each.seat for each in scene.game.view(None).awaited]


@pytest.mark.parametrize(("secrecy", "awaited"), [("quick", []), ("strict", ["hacan", "letnev"])])
def test_whoever_holds_nothing_is_asked_only_under_strict_secrecy(scene, secrecy, awaited):
    sol, _hacan, _letnev = seated(scene, holding=["Plague"], secrecy=secrecy)

    sol.choose(PLOT)

    assert asked(scene) == awaited


def test_a_stop_asks_only_its_asker_and_names_nobody(scene):
    sol, hacan, _letnev = seated(scene, "sabotage/stop")

    sol.choose(PLOT)

    assert asked(scene) == ["hacan"]
    assert hacan.can_play("Sabotage")
    assert named(scene) == []
    assert scene.words(scene.game.view(None).stop) == "Sol plays Mining Initiative"
    with pytest.raises(Refusal, check=lambda refusal: "someone who has stopped it" in scene.words(refusal.reason)):
        sol.decline()


def test_a_bluff_looks_the_same_as_a_holders_stop(scene):
    sol, hacan, letnev = seated(scene, None)
    start, seen = scene.game.save(), []
    for asker in (hacan, letnev):
        scene.restore(start)
        asker.order("stop", "sabotage")
        sol.choose(PLOT)
        assert asked(scene) == [asker.seat]
        view = scene.game.view("sol")
        stopped = view.model_dump(), view.public_waits
        outcome = asker.decline()
        seen.append((stopped, scene.log("sol"), scene.game.view("sol").model_dump()))
        assert outcome.irreversible

    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("briefing", "is_played", "awaited"),
    [
        (["sabotage/first"], True, []),
        (["sabotage/play", "sol", None], True, []),
        (["sabotage/play", "letnev", None], False, []),
        (["sabotage/stop_when", None, "mining_initiative"], False, ["hacan"]),
        (["sabotage/stop_when", None, "plague"], False, []),
        ([None], False, []),
    ],
)
def test_the_holders_choice_decides_what_happens(scene, briefing, is_played, awaited):
    sol, hacan, _letnev = seated(scene, *briefing)

    sol.choose(PLOT)

    assert (hacan.hand == [], asked(scene)) == (is_played, awaited)


def test_one_choice_holds_for_each_copy_and_ends_without_a_word(scene):
    sol, hacan, _letnev = seated(scene, "sabotage/first", holding=["Sabotage", "Sabotage"])

    sol.choose(PLOT)
    sol.choose("Industrial Initiative")

    assert (hacan.hand, hacan.orders) == ([], [])
    assert "An order is off" not in scene.log("hacan")


@pytest.mark.parametrize(("card", "suggested"), [("Sabotage", "sabotage/stop"), ("Direct Hit", "direct_hit/play")])
def test_one_choice_is_suggested_and_a_stop_says_what_it_gives_away(scene, card, suggested):
    hacan = scene.seat("hacan", hand=[card])

    question = Draft.of(scene.game, "hacan", hacan.question.id, [{"pass": 1}]).question
    stop = next(option for option in question.options if option.id.endswith("/stop"))

    assert question.suggestion == {suggested: 1}
    assert "but not who" in scene.words(stop.effect)


def test_a_player_is_asked_by_name_until_they_have_answered_since_their_hand_grew(scene):
    sol, hacan, letnev = seated(scene, "sabotage/stop")
    scene.game.hand_grows("letnev")

    sol.choose(PLOT)
    assert (asked(scene), named(scene), scene.game.stop) == (["hacan", "letnev"], ["letnev"], None)

    letnev.confirm()
    assert named(scene) == []
    hacan.decline()

    assert "letnev" in scene.game.briefed


def test_a_card_left_for_now_is_still_offered_in_the_own_draft(scene):
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    scene.start(prepare=lambda game: game.briefed.append("sol"))

    sol.confirm("tactical_action", "101", "flank_speed", "carrier/301")

    assert (sol.hand, sol.units("101")) == ([], {"carrier": 1})


@pytest.mark.parametrize(("orders", "awaited"), [(["react/round"], []), (["react/round", "stop sabotage"], ["hacan"])])
def test_of_a_stop_and_an_order_to_pass_the_later_counts(scene, orders, awaited):
    sol, hacan, _letnev = seated(scene, "sabotage/stop")
    for order in orders:
        hacan.order(*order.split())

    sol.choose(PLOT)

    assert asked(scene) == awaited


@pytest.mark.parametrize("secrecy", ["quick", "strict"])
@pytest.mark.parametrize("observer", [None, "sol", "letnev"])
def test_a_redeal_changes_nothing_that_others_see(scene, secrecy, observer):
    sol, _hacan, _letnev = seated(scene, *([None] if secrecy == "quick" else []), secrecy=secrecy)
    sol.choose(PLOT)

    assert all(Twins(RULES, scene.game, observer, seed).compare(steps=3) for seed in range(3))


def test_no_undo_takes_a_change_of_secrecy_back(scene):
    seated(scene, secrecy="strict")
    earlier = Game.load(scene.game.save())
    scene.game.change_secrecy(Secrecy.QUICK)

    assert scene.game.briefed == []
    assert Game.load(take_back(earlier, scene.game).save()).secrecy is Secrecy.QUICK


def pillaging(scene, *briefing, secrecy="quick"):
    mentak = scene.seat("mentak", units={"101": "cruiser"}, strategy_cards=["Leadership"], exhausted=["Leadership"])
    sol = scene.seat("sol", units={"102": "cruiser"}, hand=[PLOT], trade_goods=3)
    scene.start(options={"secrecy": secrecy})
    mentak.confirm("pass", *briefing)
    sol.choose(PLOT)
    return mentak


@pytest.mark.parametrize(
    ("briefing", "loot", "awaited"),
    [
        (["pillage/first"], 1, []),
        (["pillage/play", "sol"], 1, []),
        (["pillage/play", "winnu"], 0, []),
        (["pillage/stop"], 0, ["mentak"]),
        (["pillage/stop_when", "winnu"], 0, []),
        ([None], 0, []),
    ],
)
def test_a_public_ability_with_advice_is_chosen_once_too(scene, briefing, loot, awaited):
    mentak = pillaging(scene, *briefing)

    assert (mentak.sheet.trade_goods, asked(scene)) == (loot, awaited)
    assert ("mentak" in named(scene)) is bool(awaited)
    assert len(mentak.orders) == 1


def test_strict_secrecy_asks_about_a_public_ability_each_time(scene):
    mentak = pillaging(scene, secrecy="strict")

    assert mentak.can_play("Pillage")
