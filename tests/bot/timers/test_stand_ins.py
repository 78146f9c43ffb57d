"""A stand-in for some days. It is Thursday in each test."""

import pytest


async def holder(table, seat="hacan"):
    return (await table.record()).seated[seat].user_id


async def after(table, hours):
    table.skipped += hours * 3600
    await table.env.bot._sweep()
    await table.settle()


async def test_a_person_stands_in_and_the_seat_goes_back_on_the_day(table, flanking):
    await table.slash(table.bob, "game standin", until="monday", person=table.dave)

    assert any("Dave stands in as Hacan" in message.content for message in table.public())
    assert "Sabotage" in "".join(table.dms(table.dave))

    await after(table, hours=95)
    assert await holder(table) == table.dave.id

    await after(table, hours=2)
    assert await holder(table) == table.bob.id
    assert "Sabotage" in table.dms(table.bob)[-1]
    assert "no seat" in (await table.slash(table.dave, "hand")).content


async def test_a_computer_stands_in_until_the_player_comes_back_early(table, flanking, awaited):
    await table.slash(table.bob, "game standin", until="3 days")
    await flanking()
    assert "hacan" not in await awaited()

    await table.slash(table.bob, "game standin", until="now")

    assert await holder(table) == table.bob.id


async def test_a_host_stays_the_host(table, flanking):
    await table.slash(table.alice, "game standin", until="monday", person=table.dave)

    assert (await table.record()).host_id == table.alice.id


@pytest.mark.parametrize(
    ("who", "fields", "reason"),
    [
        ("carol", {"until": "monday", "person": "alice"}, "has seen another seat's hand"),
        ("carol", {"until": "now"}, "Nobody stands in for you"),
        ("bob", {"until": "monday"}, "You have a stand-in already"),
        ("dave", {"until": "monday"}, "You are a stand-in yourself"),
    ],
)
async def test_what_is_refused_changes_no_seat(table, flanking, who, fields, reason):
    await table.slash(table.bob, "game standin", until="monday", person=table.dave)
    before = (await table.record()).players
    fields = {name: getattr(table, value) if name == "person" else value for name, value in fields.items()}

    assert reason in (await table.slash(getattr(table, who), "game standin", **fields)).content
    assert (await table.record()).players == before


async def test_a_seat_that_an_admin_has_given_away_does_not_go_back(table, flanking, replace_seat):
    await table.slash(table.bob, "game standin", until="friday")
    await replace_seat(table.alice, "hacan", substitute=table.dave)

    await after(table, hours=25)

    assert await holder(table) == table.dave.id


async def test_the_game_is_not_closed_on_someone_who_is_away(table, flanking, replace_seat):
    await replace_seat(table.alice, "xxcha")
    await table.slash(table.bob, "game standin", until="monday")

    await table.alice.click(await table.slash(table.alice, "game leave"), label="Leave the game")

    record = await table.record()
    assert (record.status, record.host_id, await holder(table)) == ("running", table.bob.id, table.bob.id)
