"""Three players, both kinds of teams, the ante and the rematch."""

import pytest

from engine.core.command import advance
from engine.firestorm.catalogue import starter_cards
from engine.firestorm.decks import READY_COLOURS, ready_deck
from engine.firestorm.editions import OFFERING
from engine.firestorm.orders.plans import Concession
from engine.firestorm.pieces import Phase
from engine.firestorm.setup import deck_of, new_game, rematch_of
from engine.firestorm.topics import Topic
from tests.engine.firestorm.scene import Actor


def attackable(scene, actor):
    question = actor.question(Topic.MAIN)
    actor.answer(Topic.MAIN, "attack")
    assert "attack" in question.by_id
    return {scene.game.pieces[planet].owner for planet in actor.question(Topic.PLANET).by_id}


def test_among_three_a_victim_is_protected_until_the_attackers_next_turn_is_over(scene):
    alpha, beta, gamma = (
        scene.seat(ships=["Old Colossus"], tp=1),
        scene.seat(tp=2),
        scene.seat(ships=["Raumlinse"], tp=1),
    )

    alpha.attack(beta["Foundry World"])
    scene.settle()

    assert attackable(scene, gamma) == {"alpha"}
    assert attackable(scene, alpha) == {"gamma"}
    assert attackable(scene, gamma) == {"alpha", "beta"}


def test_a_card_for_an_opponents_phase_aims_at_the_one_whose_turn_it_is(scene):
    scene.seat()
    beta = scene.seat(hand=["Bruchlandung"], ep=2)
    scene.seat(ships=["Raumlinse"])
    scene.start("event_phase")

    assert not beta.can("Bruchlandung")
    beta.play("Bruchlandung")
    assert scene.game.active == ["gamma"]


def test_the_others_play_on_without_a_player_who_is_out(scene):
    alpha, beta = scene.seat(ships=["Raumlinse"]), scene.seat(hand=["Gravity Well"], ep=3)
    scene.seat()

    beta.play("Gravity Well")
    alpha.order(Concession)
    scene.until(lambda: alpha.player.is_out)
    scene.settle()

    assert (scene.game.result, scene.game.active, beta.has("Gravity Well")) == (None, ["beta"], False)
    assert "alpha" not in {piece.owner for piece in scene.game.pieces.values()}


def test_partners_sit_opposite_share_their_points_and_see_nothing_of_each_other(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"], hand=["Evasive Roll", "Hull Breach"]), scene.seat(tp=1)
    gamma, _delta = scene.seat(hand=["Wreck"], tp=1), scene.seat()

    assert attackable(scene, alpha) == {"beta", "delta"}
    alpha.answer(Topic.PLANET, beta["Foundry World"])
    scene.settle()

    assert (gamma.points, beta.points) == (2, 0)
    assert scene.game.view("alpha").players["gamma"].hand == ["hidden"]


@pytest.mark.parametrize(("card", "reaches"), [("Evasive Roll", False), ("Power Cut", False), ("Wreck", True)])
def test_a_partners_ship_is_neither_ones_own_nor_an_enemys(scene, card, reaches):
    alpha = scene.seat(hand=[card], ep=2)
    scene.seat()
    scene.seat(ships=["Raumlinse"])
    scene.seat()

    assert alpha.can(card) is reaches


@pytest.mark.parametrize("agrees", [True, False])
def test_a_partner_gives_one_point_for_two(scene, agrees):
    alpha, _beta, gamma, _delta = scene.seat(hand=["Militia Dart"]), scene.seat(), scene.seat(tp=3), scene.seat()

    alpha.answer(Topic.MAIN, "transfer")
    alpha.answer(Topic.REQUEST, "tp")
    gamma.answer(Topic.TRANSFER, *["yes"] * agrees)

    assert alpha.can("Militia Dart") is agrees
    assert sum(planet.is_tapped for planet in scene.game.planets("gamma")) == 2 * agrees


def test_a_team_wins_with_the_player_who_is_left(scene):
    alpha, _beta, gamma, _delta = (scene.seat() for _seat in range(4))
    alpha.order(Concession)
    scene.game.points["alpha"] = 6

    gamma.answer(Topic.LAST_TURN, "yes")
    scene.until(lambda: scene.game.result)

    assert scene.game.result.winners == ("alpha", "gamma")


def test_partners_who_share_a_turn_both_act_in_it_and_see_each_others_cards(scene):
    alpha, beta = scene.seat(hand=["Militia Dart"], tp=2), scene.seat(hand=["Militia Dart"], tp=2)
    scene.seat()
    scene.seat()
    scene.start(shared_turn=True)

    assert [scene.game.view(seat).players["beta"].hand for seat in ("alpha", "gamma")] == [["militia_dart"], ["hidden"]]
    beta.play("Militia Dart")
    alpha.play("Militia Dart")
    assert scene.game.turn == 1

    scene.end_turn()
    assert scene.game.active == ["gamma", "delta"]


def test_with_shared_turns_one_attacks_and_either_opponent_defends(scene):
    alpha, beta = scene.seat(ships=["Old Colossus"]), scene.seat(ships=["Raumlinse"], hand=["Rally"])
    gamma, delta = scene.seat(), scene.seat(ships=["Militia Dart"])
    scene.start(shared_turn=True)

    alpha.attack(gamma["Azure Haven"])
    gamma.answer(Topic.DEFENDER, delta)
    assert not beta.can("Rally", phase=Phase.K1)
    delta.defend()
    scene.settle()

    assert (alpha.points, delta.has("Militia Dart")) == (0, False)
    assert "attack" not in beta.question(Topic.MAIN).by_id


@pytest.mark.parametrize(("players", "options", "takers"), [
    (2, {}, {"beta": "alpha"}),
    (3, {}, {"beta": "alpha", "gamma": "alpha"}),
    (4, {}, {"beta": "gamma", "delta": "alpha"}),
    (4, {"shared_turn": True}, {"gamma": "beta", "delta": "alpha"}),
])  # fmt: skip
def test_the_ante_moves_a_card_into_the_rematch_and_a_loser_starts_it(scene, players, options, takers):
    edition = OFFERING.including_unfinished().edition((), {"ante": True, **options})
    scene.begin(new_game(edition, starter_cards(), list(map(ready_deck, READY_COLOURS[:players])), "ante"))
    before = {seat: deck_of(scene.game, seat) for seat in scene.game.players}
    stakes = {seat: player.stake[0] for seat, player in scene.game.players.items()}

    for loser in takers:
        Actor(scene, loser).order(Concession)
    scene.until(lambda: scene.game.result)
    rematch = rematch_of(scene.game, "again")

    for loser, winner in takers.items():
        before[loser][stakes[loser]] -= 1
        before[winner][stakes[loser]] += 1
    assert {seat: deck_of(rematch, seat) for seat in rematch.players} == {seat: +deck for seat, deck in before.items()}

    scene.begin(rematch)
    scene.settle()
    assert set(rematch.active) <= set(takers)


def test_a_game_begins_with_two_planets_four_cards_and_six_stones():
    game = new_game(OFFERING.including_unfinished().edition(), starter_cards(), [ready_deck("red")] * 2, "start")
    advance(game)

    for seat, player in game.players.items():
        assert [planet.type for planet in game.planets(seat)] == ["base", "industry"]
        assert (len(player.hand), player.stones, len(player.planets), len(player.resources), player.stake) == (
            4,
            6,
            23,
            46,
            [],
        )
