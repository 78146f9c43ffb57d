"""What is remembered of a game is never older than its last change, and the checks notice if it is."""

import pytest

from engine.core.standstill import Stale, cross_checking, depends_on, remembered


@pytest.fixture
def game(scene):
    scene.seat("sol", trade_goods=2)
    return scene.game


@remembered
def purse(game, seat):
    return [game.players[seat].trade_goods]


def test_a_fact_is_worked_out_once_in_a_standstill_and_each_time_outside_one(game):
    with game.standstill():
        assert purse(game, "sol") is purse(game, "sol")

    game.players["sol"].trade_goods = 5
    assert purse(game, "sol") == [5]


def test_a_game_that_is_run_again_has_forgotten_its_facts(game):
    with game.standstill():
        purse(game, "sol")

    game.players["sol"].trade_goods = 5
    game.run()

    with game.standstill():
        assert purse(game, "sol") == [5]


def test_a_supposed_board_does_not_get_the_facts_of_the_real_one(game):
    richer = game.twin()
    richer.players["sol"].trade_goods = 5
    supposed = game.model_copy(update={"players": richer.players})

    with game.standstill():
        assert (purse(game, "sol"), purse(supposed, "sol")) == ([2], [5])


def test_the_checks_notice_a_change_during_a_standstill(game):
    with cross_checking(), game.standstill():
        purse(game, "sol")
        game.players["sol"].trade_goods = 5

        with pytest.raises(Stale):
            purse(game, "sol")


def test_the_checks_notice_a_result_that_depends_on_more_than_it_says(game):
    goods = depends_on(lambda game: game.round)(lambda game: game.players["sol"].trade_goods)
    goods(game)
    game.players["sol"].trade_goods = 5

    with cross_checking(), pytest.raises(Stale):
        goods(game)
