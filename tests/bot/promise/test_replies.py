"""What a player reads on Discord when something that they confirmed does not happen."""

import pytest

from bot.host.undo import undo_own_step
from data.ti4 import Phase
from engine.core.command import ORDERS
from engine.core.draft import Draft
from engine.core.question import Refusal
from tests.bot.server import private_reply


async def confirm(table, seat, opening, *answers):
    sitting = await table.host.loader.sitting(table.channel.id, table.people[seat].id)
    await table.host.submit(sitting, Draft.of(sitting.game, seat, opening, answers).command())
    await table.settle()


@pytest.mark.parametrize("has_rider", [True, False])
async def test_a_vote_that_a_rider_drops_is_not_answered_with_a_tick(table, scene, has_rider):
    sol = scene.seat("sol", hand=["Trade Rider"])
    scene.seat("hacan", hand=["Leadership Rider"])
    xxcha = scene.seat("xxcha")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations"])
    xxcha.decline()
    if has_rider:
        sol.confirm("trade_rider", "for")
    else:
        sol.decline()
    await table.put(scene.game)

    panel = await table.slash(table.bob, "vote", outcome="against", planets="hercant")
    reply = private_reply(await table.bob.click(panel, label="Confirm")).content

    assert ("✓ Confirmed." in reply) is not has_rider
    assert all(words in reply for words in ("Trade Rider", "Not played", "Against", "Hercant")) is has_rider


async def test_a_planner_can_go_on_after_the_last_pick_of_a_strategy_card_is_undone(table, scene):
    for faction in table.people:
        scene.seat(faction)
    scene.start(Phase.STRATEGY)
    await table.put(scene.game)
    while (game := await table.game()).phase is Phase.STRATEGY:
        picker = game.questions[0].seat
        await table.answer(picker)
    planner = next(seat for seat in game.others(game.active_player) if seat != picker)
    await confirm(table, planner, ORDERS, {"plan/turn": 1}, {"tactical_action": 1}, {"101": 1})

    assert "is taken back" in (await table.slash(table.people[picker], "undo")).content

    for command in ("turn", "orders"):
        assert (await table.slash(table.people[planner], command)).embeds
    assert "gone back to before you could give it" in table.dms(table.people[planner])[-1]


async def test_an_undo_that_is_overtaken_says_by_what(table):
    first = (await table.play_until("strategy_card")).seat
    await table.answer(first)
    seen = await table.host.loader.sitting(table.channel.id, table.people[first].id)
    await table.answer((await table.game()).questions[0].seat)

    with pytest.raises(Refusal) as refused:
        await undo_own_step(table.host, seen)

    assert "this has just come in between: Hacan chooses" in seen.say(refused.value.reason)
