import json
import logging
import sys

import pytest

from bot.host.faults import Fault, reports_of
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.strategy_phase import ChooseStrategyCard, StrategyPhase, TakeStrategyCard
from tests.bot.admin.operator import channel_text, confirmed, mecatol
from tests.bot.server import private_reply

TOLD = "The rules have failed, through a fault in the bot"


@pytest.fixture
def sabotage(monkeypatch, caplog):
    """Makes a step fail half way, with a message that quotes a hand and the seed."""

    def fail(_procedure, game):
        game.players["sol"].trade_goods = 77
        raise KeyError(f"{game.players['sol'].secrets} {game.chance}")

    def break_step(kind, name, only_for=None):
        sound = getattr(kind, name)

        def step(procedure, game):
            return (fail if only_for in (None, getattr(procedure, "player", None)) else sound)(procedure, game)

        step.__name__ = name
        monkeypatch.setattr(kind, name, step)

    caplog.set_level(logging.CRITICAL, "bot.host.faults")
    return break_step


async def fail_on(table, question, answer=None):
    with pytest.raises(Fault):
        await table.answer(question.seat, answer)
    await table.settle()


async def test_a_failing_command_is_rolled_back_and_reported(table, sabotage, monkeypatch, caplog):
    question = await table.play_until("strategy_card")
    before, sound = await table.game(), TakeStrategyCard.take
    sabotage(TakeStrategyCard, "take")
    caplog.set_level(logging.INFO, "bot.host.faults")

    await fail_on(table, question)
    await fail_on(table, question)

    [report] = reports_of(table.database, 1)
    assert (await table.game()).save() == before.save()
    assert channel_text(table).count(TOLD) == 1
    assert f"mecatol replay {report}" in caplog.text
    assert before.players["sol"].secrets[0] not in caplog.text + channel_text(table)
    assert sys.platform == "win32" or report.stat().st_mode & 0o077 == 0
    caplog.clear()

    assert "KeyError" in mecatol("replay", report, fails=True)
    monkeypatch.setattr(TakeStrategyCard, "take", sound)
    assert "does not occur" in mecatol("replay", report)


async def test_a_fault_in_a_draft_is_reported_with_its_answers(table, sabotage):
    question = await table.play_until("strategy_card")
    sabotage(TakeStrategyCard, "take")

    reply = await table.slash(table.people[question.seat], "strategy", card="trade")

    [report] = reports_of(table.database, 1)
    assert "/admin skip" in reply.content
    assert TOLD in channel_text(table)
    assert json.loads(report.read_text())["draft"]["answers"] == [{"trade": 1}]
    assert "KeyError" in mecatol("replay", report, fails=True)


async def test_a_fault_in_the_odds_of_a_draft_is_reported_so_that_it_can_be_repeated(table, sabotage, monkeypatch):
    def fail_once_a_card_is_chosen(view):
        return [view.within(Turn)] if view.players[question.seat].strategy_cards else []

    question = await table.play_until("strategy_card")
    monkeypatch.setattr("bot.games.ti4.odds.words.battles_ahead", fail_once_a_card_is_chosen)

    await table.slash(table.people[question.seat], "strategy", card="trade")

    [report] = reports_of(table.database, 1)
    assert "no Turn is going on" in mecatol("replay", report, fails=True)


async def test_a_game_that_fails_on_loading_is_reported_and_can_be_skipped(table, sabotage):
    question = await table.play_until("action")
    sabotage(Turn, "act", only_for=question.seat)
    await table.restart()
    await table.slash(table.bob, "hand")

    [report] = reports_of(table.database, 1)
    assert TOLD in channel_text(table)
    assert "KeyError" in mecatol("replay", report, fails=True)
    assert "Game 1: it does not load (KeyError)" in mecatol("check", "--database", table.database, fails=True)

    await confirmed(table, table.alice, "admin skip", "Skip the step")

    game = await table.game()
    assert game.questions[0].topic == "action"
    assert game.active_player != question.seat
    assert game.players["sol"].trade_goods < 77
    assert "Alice has taken the game past a fault" in channel_text(table)


@pytest.mark.parametrize("damage", ["rules", "snapshot"])
async def test_a_game_that_does_not_load_can_be_undone_and_closed(table, sabotage, damage):
    await table.play_until("action")
    game = await table.game()
    if damage == "rules":
        sabotage(Turn, "act")
    else:
        game.stack[-1].at = "no such step"
        await table.put(game)
        await table.host.database.write("UPDATE steps SET public = 1 WHERE number = (SELECT step FROM games)")

    await confirmed(table, table.alice, "admin undo", "Go back")
    assert (await table.game()).questions

    sabotage(ChooseStrategyCard, "choose")
    await confirmed(table, table.alice, "game end", "Close the game")
    assert "came from the seed `test`" in channel_text(table)


async def test_the_answer_that_failed_is_taken_without_the_step_that_fails(table, sabotage):
    await table.play_until("strategy_card")
    sabotage(StrategyPhase, "add_trade_goods")
    for _pick in range(5):
        await table.answer((await table.game()).questions[0].seat)
    [question] = (await table.game()).questions
    await fail_on(table, question, {"imperial": 1})

    await confirmed(table, table.alice, "admin skip", "Take the answer")

    game = await table.game()
    assert "imperial" in game.players[question.seat].strategy_cards
    assert game.phase == "action_phase"
    assert set(game.strategy_cards.values()) == {0}
    assert game.players["sol"].trade_goods == 0
    assert "1 failing step was left out" in channel_text(table)


async def test_a_skip_is_public_and_can_be_undone(table):
    question = await table.play_until("action")

    await confirmed(table, table.alice, "admin skip", "Skip the step")
    assert (await table.game()).active_player != question.seat
    assert "Alice has skipped a step" in channel_text(table)

    await confirmed(table, table.alice, "admin undo", "Go back")
    assert (await table.game()).active_player == question.seat


async def test_skipping_a_sealed_question_keeps_the_answers_given(table):
    await table.answer("sol")

    await confirmed(table, table.alice, "admin skip", "Skip the step")

    assert [len(player.secrets) for seat, player in sorted((await table.game()).players.items())] == [2, 1, 2]


async def test_only_an_admin_skips_and_only_what_was_previewed(table):
    assert "Only the game's host" in (await table.slash(table.bob, "admin skip")).content

    preview = await table.slash(table.alice, "admin skip")
    await table.play_until("strategy_card")
    step = (await table.record()).step
    stale = private_reply(await table.alice.click(preview, label="Skip the step"))
    assert "moved on" in stale.content

    preview = await table.slash(table.alice, "admin skip")
    await table.host.database.write("UPDATE games SET host_id = ?", table.bob.id)
    assert "Only the game's host" in private_reply(await table.alice.click(preview, label="Skip the step")).content
    assert (await table.record()).step == step


async def test_a_computer_that_is_stuck_on_a_fault_is_taken_past_it(server, sabotage):
    sabotage(StrategyPhase, "add_trade_goods")
    await server.start_game({"sol": server.alice}, computers=3)

    while (await server.game()).question_for("sol"):
        await server.answer("sol")
    assert "computer player is stuck" in channel_text(server)
    await confirmed(server, server.alice, "admin skip", "Take the answer")

    assert (await server.game()).phase == "action_phase"
