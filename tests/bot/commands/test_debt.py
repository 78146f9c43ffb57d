"""Debts and promises on the simulated Discord."""

import pytest


async def test_a_debt_is_noted_listed_and_struck_off_by_either_of_the_two(table):
    await table.slash(table.alice, "debt owed", player=" HACAN ", what="2 tg  next\nround")
    assert any("Sol notes: Hacan owes Sol “2 tg next round”" in message.content for message in table.public())

    await table.restart()
    assert "2 tg next round" in (await table.slash(table.dave, "debt list")).content
    assert "no part" in (await table.slash(table.carol, "debt settle", number="1")).content

    deals = await table.bob.click(await table.slash(table.bob, "turn"), label="Deals")
    assert "2 tg next round" in deals.response.embeds[0].description

    [suggested] = await table.bob.autocomplete(table.channel, "debt settle", "number", "ROUND")
    await table.slash(table.bob, "debt settle", number=suggested["value"])
    assert "Nobody has noted a debt" in (await table.slash(table.dave, "debt list")).content


async def test_a_promise_stays_text(table):
    words = f"@everyone {table.bob.mention} **{{player}}** [a](http://b.c)"
    await table.slash(table.alice, "debt owe", player="Bob", what=words)

    [told] = [message for message in table.public() if "Sol owes Hacan" in message.content]
    assert r"\*\*{player}\*\*" in told.content
    line = told.content[told.content.index("Sol owes Hacan") :]
    assert not any(markup in line for markup in ("@everyone", "<@", "http://"))
    assert not table.pinged(told)
    assert (await table.game()).debts[0].words == words


@pytest.mark.parametrize(
    ("player", "what", "cause"),
    [("sol", "1 tg", "another player"), ("hacan", "x" * 101, "the most is 100"), ("hacan", "\u202e", "Say what")],
)
async def test_a_bad_note_changes_nothing(table, player, what, cause):
    step = (await table.record()).step

    assert cause in (await table.slash(table.alice, "debt owe", player=player, what=what)).content
    assert (await table.record()).step == step


async def test_a_player_notes_ten_at_most(table):
    replies = [await table.slash(table.alice, "debt owe", player="hacan", what="a favour") for _note in range(11)]

    assert "Settle one first" in replies[-1].content
    assert len((await table.game()).debts) == 10
    assert "no. 11" in (await table.slash(table.bob, "debt owe", player="sol", what="a favour")).content
