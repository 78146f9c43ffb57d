"""No undo hands a card that one player has seen to someone else."""

import pytest

from engine.ti4.preparation.table import Preparation
from tests.bot.admin.operator import answer_request, begin_with, gone_back
from tests.bot.commands.test_map import lobby, seat_people  # noqa: F401


async def draft(server, *, backwards):
    """Everyone takes the first lot on offer, or the last faction and place that leave the same factions in play."""
    while isinstance(game := await server.game(), Preparation):
        await seat_people(server)
        question = game.questions[0]
        lots = [option.id for option in question.options if option.id != "jolnar"]
        await server.answer(question.seat, {(lots[::-1] if backwards else lots)[0]: 1})


async def secrets_by_person(server):
    record, game = await server.record(), await server.game()
    return {player.name: (seat, game.players[seat].secrets) for seat, player in record.seated.items()}


async def test_after_an_undo_into_a_draft_everyone_is_dealt_the_secrets_that_they_saw(lobby):  # noqa: F811
    await lobby.slash(lobby.carol, "game join")
    await lobby.slash(lobby.alice, "map milty", factions="sol, hacan, xxcha")
    await lobby.slash(lobby.alice, "game start")
    await draft(lobby, backwards=False)
    first, first_order = await secrets_by_person(lobby), list(await secrets_by_person(lobby))

    await gone_back(lobby, to="1")
    await lobby.restart()
    await draft(lobby, backwards=True)

    second = await secrets_by_person(lobby)
    assert list(second) != first_order
    assert {seat for seat, _secrets in second.values()} == {seat for seat, _secrets in first.values()}
    assert second != first
    assert all(second[name][1] == secrets for name, (_seat, secrets) in first.items())

    await gone_back(lobby, "admin redo")
    assert await secrets_by_person(lobby) == first


@pytest.fixture
async def politics(table, scene):
    """Sol and Hacan can both follow, and so draw, when Xxcha plays Politics."""
    scene.seat("xxcha", strategy_cards=["Politics"])
    scene.seat("sol")
    scene.seat("hacan")
    await begin_with(table, scene.game)

    async def play(*followers):
        await table.answer("xxcha", {"politics": 1})
        await table.play_until("follow")
        for seat in ("sol", "hacan"):
            await table.answer(seat, {"follow": 1} if seat in followers else {})

        await table.play_until("end_turn")
        return {seat: sheet.action_cards for seat, sheet in (await table.game()).players.items()}

    return play


async def test_cards_that_an_undo_puts_back_wait_for_whoever_drew_them(table, politics):
    first = await politics("sol")

    await gone_back(table, to="2")
    second = await politics("hacan")
    assert (second["xxcha"], second["sol"], len(second["hacan"])) == (first["xxcha"], [], 2)
    assert not set(second["hacan"]) & set(first["sol"])

    await gone_back(table, to="2")
    assert await politics("sol", "hacan") == {**second, "sol": first["sol"]}
    assert (await table.game()).chance.seen == []


async def test_agendas_that_one_player_has_looked_at_are_not_shown_to_another(table, scene):
    scene.seat("xxcha", strategy_cards=["Politics"])
    scene.seat("sol")
    scene.seat("hacan")
    await begin_with(table, scene.game)

    async def looked_at(seat):
        question = await table.play_until("action")
        while question.seat != seat:
            await table.answer(question.seat, {"pass": 1})
            question = await table.play_until("action")

        await table.answer(seat, {"politics": 1})
        await table.play_until("arrange_agendas")
        return set((await table.game()).players[seat].looking_at)

    seen = await looked_at("xxcha")
    await gone_back(table, to="2")
    await table.slash(table.alice, "admin fix strategy", card="politics", holder="sol")

    assert len(await looked_at("sol") - seen) == 2


async def test_a_card_that_was_dealt_by_hand_and_undone_is_dealt_to_nobody_else(table):
    await table.play_until("action")

    async def deal(player):
        await table.slash(table.alice, "admin fix hand", do="deal", player=player, card="secret objective")
        await answer_request(table, table.bob)
        return (await table.game()).players[player].secrets[-1]

    seen = await deal("sol")
    await gone_back(table)

    assert await deal("hacan") != seen


async def test_a_note_that_was_handed_over_cannot_be_taken_back_by_its_giver(table):
    await table.play_until("action")
    await table.slash(table.alice, "admin fix hand", do="give", player="sol", card="promissory note", receiver="hacan")
    await table.answer("sol", {"ceasefire/sol": 1})

    assert "nothing that you can undo" in (await table.slash(table.alice, "undo")).content
