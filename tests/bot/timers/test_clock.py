"""The clock on reactions, and a player's own automatic pass."""

import pytest

from data.ti4 import Phase
from engine.core.command import ASIDE, Command
from engine.core.draft import Draft
from engine.ti4.state import Claim

BOTH = {"hacan": "react", "xxcha": "react"}


def told(table):
    return "\n".join(message.content for message in table.public())


async def test_a_window_closes_after_twelve_hours_with_a_warning_whatever_one_holds(table, flanking, ears, awaited):
    await flanking()
    assert ears.heard() == ["hacan", "xxcha"]
    assert table.notice().content.count(f"time is up <t:{table.host.now() + 12 * 3600}:R>") == 2

    await table.wait(hours=9, minutes=59)
    assert ears.heard() == []

    await table.wait(hours=2)
    assert ears.heard() == ["hacan", "xxcha"]
    assert table.notice().content.count("the clock passes for you") == 2
    assert await awaited() == BOTH

    await table.wait(minutes=1)
    assert await awaited() == {"sol": "move"}
    assert ears.heard() == ["sol"]
    assert (await table.game()).players["hacan"].action_cards == ["sabotage"]
    assert "The time is up for Hacan" in told(table)
    assert "The time is up for Xxcha" in told(table)
    assert "nothing that you can undo" in (await table.slash(table.carol, "undo")).content


async def test_a_debt_or_an_offer_wins_no_time(table, flanking, awaited):
    await flanking()
    await table.wait(hours=11)

    await table.slash(table.bob, "debt owe", player="sol", what="2 tg")
    sitting = await table.host.loader.sitting(table.channel.id, table.bob.id)
    offer = Draft.of(sitting.game, "hacan", ASIDE, [{"offer/sol": 1}, {"ceasefire/hacan": 1}, {}])
    await table.host.submit(sitting, offer.command())
    await table.settle()
    assert (await table.game()).debts
    assert (await table.game()).offers
    await table.wait(hours=1)

    assert await awaited() == {"sol": "move"}


async def test_the_bots_own_loop_runs_the_clock(table, flanking, awaited):
    await flanking()
    await table.wait(hours=11, minutes=59.9)
    await table.host.database.write("UPDATE pulse SET at = ?", table.host.now())

    await table.env.advance_time(20)

    assert await awaited() == {"sol": "move"}


async def test_quiet_hours_are_not_counted(table, flanking, ears, awaited):
    await table.slash(table.bob, "settings", time_zone="berlin", quiet_hours="0-8")
    await flanking()
    assert ears.heard() == ["xxcha"]

    await table.wait(hours=7)
    assert ears.heard() == ["hacan"]

    await table.wait(hours=11, minutes=59)
    assert await awaited() == {"hacan": "react"}

    await table.wait(minutes=1)
    assert await awaited() == {"sol": "move"}


async def test_each_window_has_its_own_time(table, scene):
    scene.auto_pass = False
    scene.seat("sol", hand=["Morale Boost"])
    scene.seat("hacan")
    scene.seat("xxcha", tokens=(3, 3, 0))
    scene.start(Phase.AGENDA, agendas=["Mutiny"])
    await table.put(scene.game)
    await table.wait(hours=11)

    second = (await table.answer("sol", {})).game.question_for("sol")
    await table.wait(hours=11)

    assert second.topic == "react"
    assert (await table.game()).question_for("sol").id == second.id


async def test_nothing_else_is_ever_decided(table, scene, awaited):
    scene.auto_pass = False
    for seat in table.people:
        scene.seat(seat, secrets=["Form a Spy Network"] if seat == "sol" else [])
    scene.start(Phase.STATUS)
    await table.put(scene.game)
    await table.slash(table.alice, "settings", pass_when_empty=True)
    await table.slash(table.alice, "game settings", secondaries=True, reminders=0)
    assert (await table.game()).question_for("sol").is_idle

    await table.wait(hours=1000)

    assert await awaited() == {"sol": "score_secret"}


@pytest.mark.parametrize("timed", [False, True])
async def test_secondaries_close_only_if_the_table_wants(table, scene, awaited, timed):
    sol = scene.seat("sol", strategy_cards=["Trade"])
    scene.seat("hacan")
    scene.seat("xxcha")
    sol.play("Trade")
    scene.play_on(until="follow")
    await table.put(scene.game)
    await table.slash(table.alice, "game settings", secondaries=timed)

    await table.wait(hours=12)

    assert ("follow" not in (await awaited()).values()) is timed
    assert (await table.game()).players["xxcha"].commodities == 0


async def test_a_timeout_keeps_the_rest_of_a_confirmed_draft(table, scene, awaited):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed", "Morale Boost"])
    scene.seat("hacan", hand=["Sabotage"])
    scene.seat("xxcha")
    sol.activate("101")
    sol.play("Flank Speed")
    scene.submit(Command(seat="hacan", question=scene.game.question_for("hacan").id, answer={}))
    draft = Draft.of(scene.game, "sol", sol.question.id)
    while draft.question.topic != "move":
        draft.add({})
    draft.add(draft.question.options and {draft.question.options[0].id: 1})
    assert sol.topic == "react"
    scene.game.plans["sol"] = draft.command().then
    await table.put(scene.game)

    await table.wait(hours=12)

    assert (await table.game()).units_in("101")


async def test_the_table_can_switch_the_clock_off_or_shorten_it(table, flanking, ears, awaited):
    await flanking()
    await table.slash(table.alice, "game settings", clock=0, reminders=0)
    await table.wait(hours=100)
    assert "time is up" not in table.notice().content

    await table.slash(table.alice, "game settings", clock=1)
    await table.wait(minutes=59)
    assert await awaited() == BOTH

    await table.wait(minutes=1)
    assert await awaited() == {"sol": "move"}


@pytest.mark.parametrize("hours_before", [1, 10.1])
async def test_after_downtime_everyone_gets_a_warning_and_time_to_act(table, flanking, ears, awaited, hours_before):
    await flanking()
    await table.wait(hours=hours_before)
    await table.host.timekeeper.take_pulse()

    table.skipped += 30 * 3600
    await table.host.timekeeper.take_pulse()
    ears.heard()
    await table.wait(hours=1, minutes=59)
    assert ears.heard() == ["hacan", "xxcha"]
    assert await awaited() == BOTH

    await table.wait(minutes=1)
    assert await awaited() == {"sol": "move"}


async def test_timers_survive_a_restart(table, flanking, awaited):
    await flanking()
    await table.wait(hours=6)

    await table.restart()
    await table.wait(hours=5, minutes=59)
    assert await awaited() == BOTH

    await table.wait(minutes=1)
    assert await awaited() == {"sol": "move"}


async def test_a_warning_that_discord_did_not_take_does_not_count(table, flanking, awaited):
    await flanking()
    await table.wait(hours=9)
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503, times=None)
    await table.wait(hours=4)
    assert await awaited() == BOTH

    table.env.backend.faults.clear()
    await table.wait(hours=2)
    assert await awaited() == BOTH

    await table.wait(hours=1)
    assert await awaited() == {"sol": "move"}


async def test_a_sweep_reads_no_idle_game(table):
    [(*_, plan)] = await table.host.database.rows("EXPLAIN QUERY PLAN SELECT game_id FROM timers WHERE due <= 0")

    assert "timers_by_due" in plan
    assert await table.host.timers.due(table.host.now()) == []


async def test_only_an_empty_hand_that_asked_for_it_passes_by_itself(table, flanking, ears, awaited):
    for person in (table.bob, table.carol):
        await table.slash(person, "settings", pass_when_empty=True)
    await flanking()
    before = told(table).count("\n")

    await table.wait(minutes=1)
    assert await awaited() == BOTH
    assert ears.heard() == ["hacan", "xxcha"]

    await table.wait(minutes=45)
    assert await awaited() == {"hacan": "react"}
    assert told(table).count("\n") == before - 1, "as after a pass by hand, only the notice has lost a line"


async def test_an_order_shows_in_nothing_that_others_can_ask_for(table, flanking, ears):
    async def seen():
        commands = ("game status", "game stats", "admin undo", "hand", "game list")
        replies = [(await table.slash(table.alice, command)).content for command in commands]
        return replies, [(message.id, message.content, message.edited_at) for message in table.public()]

    await flanking()
    await table.wait(hours=1)
    before = await seen()
    ears.heard()

    sitting = await table.host.loader.sitting(table.channel.id, table.bob.id)
    await table.host.submit(
        sitting, Draft.of(sitting.game, "hacan", "orders", [{"ranking": 1}, {"trade": 1}, {}]).command()
    )
    await table.settle()

    assert (await table.game()).orders["hacan"]
    assert await seen() == before
    assert ears.heard() == []


async def test_a_pass_by_the_clock_does_not_let_a_fulfilled_secret_go(table, scene, awaited):
    scene.auto_pass = False
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"])
    hacan = scene.seat("hacan", hand=["Sabotage"], secrets=["Spark a Rebellion"])
    scene.seat("xxcha")
    hacan.sheet.claims.append(Claim(objective="spark_a_rebellion", combat=None))
    sol.activate("101")
    await table.put(scene.game)
    await table.answer("sol", {"flank_speed": 1})
    assert await awaited() == {"hacan": "react"}

    await table.wait(hours=12)
    await table.wait(hours=12)

    assert await awaited() == {"sol": "move"}
    assert (await table.game()).players["hacan"].claims == hacan.sheet.claims
