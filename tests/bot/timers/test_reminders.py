"""Pings, reminders, pauses and absences."""

import pytest

from engine.core.command import ASIDE
from engine.core.draft import Draft


@pytest.fixture
async def turn(table, scene, ears):
    """It is Sol's turn, since midnight UTC on Thursday, 1 January 2026."""
    table.skipped -= table.host.now() % 86_400
    scene.seat("sol", commodities=2, units={"301": "cruiser"})
    scene.seat("hacan", commodities=2, units={"201": "cruiser"})
    scene.seat("xxcha")
    await table.put(scene.game)
    assert ears.heard() == ["sol"]


async def offer(table):
    sitting = await table.host.loader.sitting(table.channel.id, table.alice.id)
    answers = [{"offer/hacan": 1}, {"commodity": 1}, {}]
    await table.host.submit(sitting, Draft.of(sitting.game, "sol", ASIDE, answers).command())
    await table.settle()


async def test_reminders_come_at_the_tables_interval(table, turn, ears):
    await table.slash(table.alice, "game settings", reminders=5)

    await table.wait(hours=4.9)
    assert ears.heard() == []

    await table.wait(hours=10.1)
    assert ears.heard() == ["sol"] * 3


async def test_a_reminder_due_in_quiet_hours_waits_and_comes_once(table, turn, ears):
    await table.slash(table.alice, "settings", time_zone="UTC", quiet_hours="1am to 9am")
    await table.slash(table.alice, "game settings", reminders=2)

    await table.wait(hours=8.9)
    assert ears.heard() == []

    await table.wait(hours=2)
    assert ears.heard() == ["sol"]


async def test_a_ping_that_has_waited_is_dropped_once_the_player_has_answered(table, turn, ears):
    await table.slash(table.bob, "settings", time_zone="UTC", quiet_hours="23-7")
    await table.answer("sol", {"pass": 1})
    await table.answer("hacan", {"pass": 1})

    await table.wait(hours=8)

    assert ears.heard() == ["xxcha"]


async def test_an_abandoned_game_falls_silent(table, turn, ears):
    await table.slash(table.alice, "game settings", reminders=168)

    await table.wait(hours=24 * 365)

    assert ears.heard() == ["sol"] * 4
    assert await table.host.timers.due(table.host.now() * 2) == []


async def test_an_offer_brings_one_ping(table, turn, ears):
    await table.slash(table.alice, "game settings", reminders=0)

    await offer(table)
    await table.wait(hours=48)

    assert ears.heard() == ["hacan"]
    assert "Answer an offer" in table.notice().content


async def test_an_offer_in_quiet_hours_wakes_nobody(table, turn, ears):
    await table.slash(table.bob, "settings", time_zone="UTC", quiet_hours="23-7")

    await offer(table)
    assert ears.heard() == []
    assert table.bob.user.dm_channel.history()[-1].flags.silent

    await table.wait(hours=7)
    assert ears.heard() == ["hacan"]


async def test_a_pause_stops_all_timers_and_the_clock_starts_afresh(table, flanking, ears, awaited):
    await flanking()
    await table.wait(hours=11)
    await table.slash(table.carol, "game pause")
    ears.heard()

    await table.wait(hours=500)
    assert ears.heard() == []
    assert "Paused" in table.notice().content
    assert "Paused" in (await table.slash(table.dave, "game status")).content

    await table.slash(table.bob, "game resume")
    await table.wait(hours=9)
    assert ears.heard() == ["hacan", "xxcha"]

    await table.wait(hours=3)
    assert await awaited() == {"sol": "move"}


@pytest.mark.parametrize(
    ("person", "command", "options", "reason"),
    [
        ("dave", "game pause", {}, "Only the game's host"),
        ("bob", "game settings", {"clock": 1}, "Only the game's host"),
        ("bob", "game resume", {}, "not paused"),
        ("bob", "game away", {"until": "now"}, "not away"),
        ("bob", "game away", {"until": "1 June"}, "none of the next 60 days"),
        ("bob", "settings", {"quiet_hours": "23-7"}, "need your time zone"),
        ("bob", "settings", {"time_zone": "Berlin", "quiet_hours": "11-7"}, "11:00 to 07:00"),
    ],
)
async def test_what_is_refused_changes_nothing(table, person, command, options, reason):
    async def state():
        return await table.record(), len(table.public()), (await table.slash(table.bob, "settings")).content

    before = await state()

    assert reason in (await table.slash(getattr(table, person), command, **options)).content
    assert await state() == before


async def test_the_table_is_set_in_the_lobby(server):
    await server.slash(server.alice, "game create")

    await server.slash(server.alice, "game settings", clock=24, secondaries=True, reminders=0)

    shown = (await server.slash(server.dave, "game settings")).content
    assert "Reactions and secondaries close after 24 hours. There are no reminders." in shown
    assert "Alice has changed the table's settings" in server.public()[-2].content


async def test_suggested_zones_days_and_seats_are_taken(table):
    async def first(command, option, typed):
        return (await table.alice.autocomplete(table.channel, command, option, typed))[0]["value"]

    zone = await first("settings", "time_zone", "toky")
    day = await first("game away", "until", "sat")
    seat = await first("admin replace", "seat", "car")

    assert "Asia/Tokyo" in (await table.slash(table.alice, "settings", time_zone=zone)).content
    assert "Saturday 3 January" in (await table.slash(table.alice, "game away", until=day)).content
    assert "Give Xxcha to a computer" in (await table.slash(table.alice, "admin replace", seat=seat)).content


async def test_someone_who_is_away_is_left_alone_and_the_table_knows(table, flanking, ears, awaited):
    await table.slash(table.bob, "game away", until="Monday")
    await flanking()
    assert "Hacan is away" in (await table.slash(table.dave, "game status")).content

    await table.wait(hours=4 * 24 - 1)
    assert "hacan" not in ears.heard()

    await table.wait(hours=10)
    assert ears.heard() == ["hacan"]
    assert await awaited() == {"hacan": "react"}


async def test_coming_back_early_starts_the_clock(table, flanking, ears, awaited):
    await table.slash(table.bob, "game away", until="2 weeks")
    await flanking()
    await table.wait(hours=48)

    await table.slash(table.bob, "game away", until="now")
    await table.wait(hours=11.9)
    assert await awaited() == {"hacan": "react"}

    await table.wait(hours=0.1)
    assert await awaited() == {"sol": "move"}


async def test_private_words_follow_the_settings_and_else_discord(table, turn):
    await table.host.database.write("INSERT INTO preferences (user_id, locale) VALUES (?, 'de')", table.bob.id)
    sitting = await table.host.loader.sitting(table.channel.id, table.alice.id)
    answers = [{"offer/hacan": 1}, {"commodity": 1, "ceasefire/sol": 1}, {}]

    await table.host.submit(sitting, Draft.of(sitting.game, "sol", ASIDE, answers).command())
    await table.settle()

    assert "Sol bietet Hacan" in table.dms(table.bob)[-1]
    assert "Sol offers Hacan" in table.notice().content


async def test_the_statistics_give_turn_times_without_pauses_and_dice_luck(table, scene):
    scene.seat("sol", units={"301": "2 cruisers"})
    scene.seat("hacan", units={"201": "cruiser"})
    scene.seat("xxcha")
    await table.put(scene.game)
    await table.answer("sol", {"tactical_action": 1})
    scene.dice(10, 9, 1)
    await table.wait(hours=2)
    await table.slash(table.alice, "game pause")
    await table.wait(hours=50)
    await table.slash(table.alice, "game resume")
    await table.wait(minutes=30)

    await table.answer("sol", {"201": 1})
    await table.answer("sol", {"cruiser/301": 2})
    await table.play_until("action")
    await table.wait(hours=1)
    await table.answer("hacan", {"pass": 1})
    lines = (await table.slash(table.dave, "game stats")).content

    assert "2 h 30 min at most" in lines
    assert "2 dice: 2 hits, 0.8 expected (+1.2)" in lines
    assert "1 turn: 1 h 0 min" in lines
    assert "1 die: 0 hits, 0.4 expected (-0.4)" in lines
