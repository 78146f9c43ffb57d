"""Whispers, private offers and promises, as players type and read them."""

import pytest

from bot.archive.erasing import erase_user


@pytest.fixture
async def neighbors(table, scene):
    scene.seat("sol", units={"101": "cruiser"}, trade_goods=2, strategy_cards=["Trade"])
    scene.seat("hacan", units={"102": "cruiser"}, commodities=1)
    scene.seat("xxcha")
    await table.put(scene.game)


def channel_of(table):
    return [message.content for message in table.public()]


async def confirm(person, panel):
    labels = [control.get("label", "") for row in panel.components for control in row["components"]]
    return await person.click(panel, label=next(label for label in labels if label.startswith(("Confirm", "Accept"))))


@pytest.mark.parametrize("to", ["hacan, xxcha", "Hacan xxcha", " bob and CAROL ", "<@{bob}> <@{carol}>", "bob;xxcha,"])
async def test_a_whisper_reaches_those_named_and_nobody_else(table, neighbors, to):
    before = channel_of(table)

    await table.slash(table.alice, "whisper", to=to.format(bob=table.bob.id, carol=table.carol.id), message="**hi**")

    for person in (table.bob, table.carol):
        assert r"Sol (Alice) whispers to Hacan and Xxcha: \*\*hi\*\*" in table.dms(person)[-1]
    assert channel_of(table) == before


@pytest.mark.parametrize(
    ("who", "to", "reason"),
    [("alice", "sol", "Name another"), ("alice", "bob, zzz", "zzz"), ("dave", "sol", "no seat")],
)
async def test_a_refused_whisper_reaches_nobody(table, neighbors, who, to, reason):
    assert reason in (await table.slash(getattr(table, who), "whisper", to=to, message="psst")).content
    assert "psst" not in "".join(table.dms(table.bob) + table.dms(table.alice))


async def test_a_table_can_switch_whispers_off(table, neighbors):
    assert "Whispers are off" in (await table.slash(table.alice, "game settings", whispers=False)).content

    assert "switched whispers off" in (await table.slash(table.bob, "whisper", to="sol", message="psst")).content


async def test_a_private_offer_with_a_promise_reaches_the_channel_only_once_accepted(table, neighbors):
    before = channel_of(table)
    panel = await table.slash(table.alice, "trade", deal="hacan", get="1 comm", promise="no @everyone", private=True)
    await confirm(table.alice, panel)

    assert channel_of(table) == before
    assert "In private: Sol offers Hacan the promise “no @\u200beveryone” for 1 commodity" in table.dms(table.bob)[-1]

    await confirm(table.bob, await table.slash(table.bob, "trade", deal="accept"))

    assert "Sol owes Hacan “no @\u200beveryone” (no. 1)" in "".join(channel_of(table))
    assert "no @\u200beveryone" in (await table.slash(table.carol, "debt list")).content


async def test_a_replenishment_is_typed_as_one_deal(table, neighbors):
    await confirm(table.bob, await table.slash(table.bob, "trade", deal="replenish sol"))

    assert "Hacan offers Sol 5 commodities for a free replenishment" in "".join(channel_of(table))


async def test_promises_go_with_their_author(table, neighbors):
    await confirm(table.alice, await table.slash(table.alice, "trade", deal="hacan", promise="a tulip"))
    await confirm(table.bob, await table.slash(table.bob, "trade", deal="counter", promise="a daisy"))
    await confirm(table.alice, await table.slash(table.alice, "trade", deal="accept"))
    await table.slash(table.bob, "trade", deal="xxcha", promise="a thistle")

    erase_user(table.host.database.path, table.bob.id)

    record = await table.record()
    logs = await table.host.history.entries(record.id, range(1, record.step + 1))
    states = [(await table.host.history.snapshot(record.id, step)).state for step in range(1, record.step + 1)]
    assert not any(flower in f"{logs}{states}" for flower in ("daisy", "thistle"))


@pytest.mark.parametrize("points", [8, 12])
async def test_a_game_goes_to_any_goal(server, points):
    await server.slash(server.alice, "game create", points=points)
    await server.slash(server.alice, "game start")

    assert (await server.game()).goal == points


async def test_an_offer_shows_its_promises_in_words_and_an_empty_side_before_it_is_confirmed(table, neighbors):
    panel = await table.slash(table.alice, "trade", deal="hacan", promise="a tulip")

    assert "“a tulip”" in panel.embeds[0].description
    assert "What do you ask of Hacan? → Nothing" in panel.embeds[0].description
