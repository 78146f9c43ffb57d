"""Standing choices: when the game stops, and what is answered."""

import pytest

from data.firestorm.words import CardType, EffectPhase
from engine.core.command import ORDERS
from engine.core.draft import Draft
from engine.firestorm.orders.habits import WAYS, Matter, Pace, Routine, Speed, Way
from engine.firestorm.orders.plans import Concession, PassCombat, Spring, Watch
from engine.firestorm.topics import Topic


def visits(scene, is_over):
    """Who comes to the table, in order, if everyone takes what is suggested."""
    seats = []

    def note():
        seat = scene.game.questions[0].seat
        seats.extend([seat] * (not is_over() and seats[-1:] != [seat]))
        return is_over()

    scene.until(note)
    return seats


def at_pace(speed, *actors):
    for actor in actors:
        actor.order(Pace, speed=speed)


@pytest.mark.parametrize(
    ("speed", "held", "callers"),
    [
        (Speed.QUICK, "Old Colossus", ["beta"]),
        (Speed.QUICK, "Hull Breach", ["alpha", "beta"]),
        (Speed.DISCREET, "Old Colossus", ["beta", "alpha", "beta"]),
    ],
)
def test_a_quiet_turn_takes_one_visit_unless_an_opponent_stops_it(scene, speed, held, callers):
    alpha, beta = (
        scene.seat(hand=[held], ep=2, stones=6),
        scene.seat(ships=["Raumlinse"], hand=["Old Colossus"], stones=6),
    )
    at_pace(speed, alpha, beta)
    alpha.answer(Topic.MAIN)

    assert visits(scene, lambda: scene.game.turn == 3) == callers


def test_an_attack_takes_three_visits(scene):
    alpha = scene.seat(ships=["Old Colossus", "Quiet Knife", "Embassy Barque"], hand=["Old Colossus"], stones=6)
    beta = scene.seat(ships=["Picket Boat"], hand=["Old Colossus"], tp=2, stones=1)
    at_pace(Speed.QUICK, alpha, beta)

    alpha.attack(beta["Foundry World"])
    before = visits(scene, lambda: scene.asked == [("beta", Topic.DEFENDERS)])
    beta.defend()
    after = visits(scene, lambda: scene.asked == [("alpha", Topic.MAIN)])

    assert (before, after, alpha.points) == (["alpha"], ["beta", "alpha"], 2)


@pytest.mark.parametrize(
    ("way", "held", "victim", "is_asked"),
    [
        (Way.ASK, "Old Colossus", "own", True),
        (Way.CONCERNED, "Old Colossus", "theirs", True),
        (Way.CONCERNED, "Deny", "own", False),
        (Way.FITTING, "Deny", "own", True),
        (Way.FITTING, "Old Colossus", "theirs", False),
        (Way.NEVER, "Deny", "theirs", False),
    ],
)
def test_who_is_asked_to_respond(scene, way, held, victim, is_asked):
    alpha, beta = scene.seat(hand=["Wreck"], ships=["Raumlinse"]), scene.seat(hand=[held], ships=["Raumlinse"])
    beta.order(Routine, matter=Matter.RESPONSES, way=way)

    alpha.play("Wreck", (alpha if victim == "own" else beta)["Raumlinse"])

    assert bool(scene.game.effects) is is_asked


@pytest.mark.parametrize(
    ("fields", "is_asked"),
    [
        ({"amount": 3}, True),
        ({"amount": 4}, False),
        ({"types": (CardType.SHIP,)}, True),
        ({"cards": ("raumlinse",)}, True),
        ({"cards": ("militia_dart",), "types": (CardType.INSTANT,)}, False),
    ],
)
def test_a_veto_is_offered_for_named_costs_types_and_cards(scene, fields, is_asked):
    alpha, beta = scene.seat(hand=["Raumlinse"], tp=3), scene.seat(stones=6)
    beta.order(Routine, matter=Matter.VETO, way=Way.CONCERNED, **fields)

    alpha.play("Raumlinse")

    assert (scene.asked == [("beta", Topic.VETO)]) is is_asked


@pytest.mark.parametrize(("most", "left"), [(1, 5), (0, 6)])
def test_stones_are_spent_unasked_if_they_save_a_planet(scene, most, left):
    alpha, beta = scene.seat(ships=["Fleet Tender"]), scene.seat(tp=1, stones=6)
    beta.order(Routine, matter=Matter.DAMAGE, way=Way.AUTOMATIC, amount=most)

    alpha.attack(beta["Foundry World"])
    scene.settle()

    assert (beta.player.stones, beta.has("Foundry World")) == (left, bool(most))


@pytest.mark.parametrize(("victim", "is_played"), [("theirs", True), ("own", False)])
def test_a_counter_is_played_for_its_absent_holder(scene, victim, is_played):
    alpha, beta = scene.seat(hand=["Wreck"], ships=["Raumlinse"]), scene.seat(hand=["Deny"], ships=["Raumlinse"], ep=2)
    at_pace(Speed.QUICK, alpha, beta)
    beta.order(Routine, matter=Matter.RESPONSES, way=Way.NEVER)
    beta.order(Spring, card="deny", only_if_concerned=True)

    alpha.play("Wreck", (alpha if victim == "own" else beta)["Raumlinse"])

    assert scene.asked == [("alpha", Topic.MAIN)]
    assert ("Wreck is countered." in scene.log, bool(Spring.given_by(scene.game, "beta"))) == (is_played, not is_played)


@pytest.mark.parametrize("watches", [True, False])
def test_the_game_stops_for_a_watched_card(scene, watches):
    alpha, beta = scene.seat(), scene.seat(hand=["Stun"])
    beta.order(Routine, matter=Matter.PHASES, way=Way.NEVER)
    if watches:
        beta.order(Watch, card="stun")

    alpha.answer(Topic.MAIN)

    assert scene.game.turn == (1 if watches else 2)


def test_a_combat_is_passed_and_the_next_is_not(scene):
    alpha, beta = scene.seat(ships=["Raumlinse"]), scene.seat(hand=["Stun"])
    alpha.attack(beta["Azure Haven"])

    beta.order(PassCombat)
    assert visits(scene, lambda: scene.game.combat is None) == ["alpha"]
    assert not PassCombat.given_by(scene.game, "beta")


def test_only_the_named_combat_phases_stop(scene):
    alpha, beta = scene.seat(ships=["Raumlinse"]), scene.seat(hand=["Stun"])
    beta.order(Routine, matter=Matter.COMBAT, way=Way.CONCERNED, phases=(EffectPhase.K3,))

    alpha.attack(beta["Azure Haven"])
    beta.question(Topic.PRIORITY)

    assert scene.game.phase == "k3"


@pytest.mark.parametrize(("rejected", "stones"), [((CardType.INDUSTRY,), 4), ((CardType.RESOURCE,), 6)])
def test_the_opening_of_a_turn_plays_itself(scene, rejected, stones):
    alpha, beta = scene.seat(), scene.seat(stones=6, scrap=["Raumlinse"], tp=3)
    beta.order(Routine, matter=Matter.OPENING, way=Way.NEVER)
    beta.order(Routine, matter=Matter.DRAWING, way=Way.AUTOMATIC, types=rejected)

    alpha.answer(Topic.MAIN)

    assert (scene.asked, beta.player.stones, len(beta.player.hand)) == ([("beta", Topic.MAIN)], stones, 2)


@pytest.mark.parametrize(("most", "is_asked"), [(2, False), (1, True)])
def test_a_partner_allows_transfers_up_to_a_number(scene, most, is_asked):
    alpha, _beta, gamma, _delta = scene.seat(), scene.seat(), scene.seat(tp=3), scene.seat()
    gamma.order(Routine, matter=Matter.TRANSFER, way=Way.AUTOMATIC, amount=most)

    alpha.answer(Topic.MAIN, "transfer")
    alpha.answer(Topic.REQUEST, "tp")

    assert alpha.player.tp == (not is_asked)


@pytest.mark.parametrize(("matter", "way"), [(matter, way) for matter, ways in WAYS.items() for way in ways])
def test_every_habit_can_be_put_together_and_saved(scene, matter, way):
    for _seat in range(4):
        scene.seat(ships=["Raumlinse"])
    scene.start()

    draft = Draft.of(scene.game, "beta", ORDERS, [{"habit": 1}, {matter: 1}, {way: 1}])
    while draft.question:
        draft.add({draft.question.options[-1].id: 1})
    scene.submit(draft.command())

    [habit] = type(scene.game).load(scene.game.save()).orders["beta"]
    assert (habit.matter, habit.way) == (matter, way)
    assert habit == draft.orders[0]


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        (["card", "stun", "ask"], Watch),
        (["card", "stun", "first"], Spring),
        (["card", "stun", "concerned"], Spring),
        (["pace", "discreet"], Pace),
        (["pass_combat"], PassCombat),
        (["concede"], Concession),
    ],
)
def test_every_other_order_can_be_put_together(scene, path, kind):
    alpha, beta = scene.seat(ships=["Raumlinse"]), scene.seat(hand=["Stun"])
    alpha.attack(beta["Azure Haven"])

    draft = Draft.of(scene.game, "beta", ORDERS, [{choice: 1} for choice in path])

    assert [type(order) for order in draft.orders] == [kind]
