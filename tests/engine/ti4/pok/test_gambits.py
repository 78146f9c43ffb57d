"""How the computer plays the Mahact, the Nomad and the Titans."""

import pytest

from engine.ti4.computer.answers import answer, respond
from engine.ti4.computer.outlook import Outlook


def advice(actor):
    view = actor.scene.game.view(actor.seat)
    return answer(Outlook(view, actor.seat), view.question_for(actor.seat))


def play_a_turn(actor):
    view = actor.scene.game.view(actor.seat)
    actor.scene.submit(respond(view, view.question_for(actor.seat)))


@pytest.mark.parametrize(("sleeper", "woken"), [("titans", True), (None, False)])
def test_the_computer_spends_a_token_on_waking_a_sleeper(scene, sleeper, woken):
    scene.tiles({"101": "Wellon"})
    titans = scene.seat("titans", units={"Wellon": "infantry"})
    scene.start(prepare=lambda game: setattr(game.planets["wellon"], "sleeper", sleeper))

    play_a_turn(titans)

    assert titans.can_play("Awaken") is woken


@pytest.mark.parametrize(("tactics", "tokens"), [(2, []), (1, ["mahact"])])
def test_the_computer_frees_a_large_fleet_only_if_it_can_move_it_afterwards(scene, tactics, tokens):
    own = {"leaders": ["Il Na Viroset"], "tokens": (tactics, 3, 2)}
    mahact = scene.seat("mahact", units={"101": "3 dreadnoughts"}, activated=["101"], **own)
    scene.seat("sol")

    play_a_turn(mahact)

    assert scene.game.systems["101"].tokens == tokens


def test_the_computer_follows_with_jae_mir_kan_before_a_token_of_its_own(scene):
    sol = scene.seat("sol", strategy_cards=["Construction"], activated=["101"])
    mahact = scene.seat("mahact", planets=["Mecatol Rex"], leaders=["Jae Mir Kan"])

    sol.play("Construction")
    scene.play_on("follow")

    assert (mahact.options, advice(mahact)) == (["follow", "jae_mir_kan"], {"jae_mir_kan": 1})


@pytest.mark.parametrize(("dice", "used"), [((1, 10), {"the_thundarian": 1}), ((10, 1), {})])
def test_the_computer_has_only_a_bad_round_rolled_again(scene, dice, used):
    nomad = scene.seat("nomad", units={"101": "cruiser"}, leaders=["The Thundarian"])
    scene.seat("sol", units={"102": "cruiser"})
    scene.dice(*dice)

    nomad.attack("102", with_="cruiser")

    assert advice(nomad) == used


def test_the_computer_keeps_tellurian_out_of_the_combats_of_others(scene):
    sol = scene.seat("sol", units={"101": "cruiser"})
    scene.seat("hacan", units={"102": "cruiser"})
    titans = scene.seat("titans", leaders=["Tellurian"])
    scene.dice(10, 1)

    sol.attack("102", with_="cruiser")

    assert (titans.can_play("Tellurian"), advice(titans)) == (True, {})
