import pytest


async def test_a_substitute_inherits_the_seat_and_gets_the_whole_time(table, flanking, awaited, replace_seat):
    await flanking()
    await table.wait(hours=11)

    await replace_seat(table.alice, "bob", substitute=table.dave)

    assert "Alice has given Hacan to Dave, in place of Bob" in table.notice().content
    assert table.pinged(table.notice()) == {table.dave.id}
    assert "Sabotage" in table.dms(table.dave)[-1]
    assert not any("Sabotage" in message.content for message in table.public())
    assert "no seat" in (await table.slash(table.bob, "hand")).content

    await table.wait(hours=11)
    assert await awaited() == {"hacan": "react"}


async def test_a_computer_takes_over_and_its_player_can_come_back(table, awaited, replace_seat):
    await replace_seat(table.alice, "Emirates of Hacan")
    assert "hacan" not in await awaited()

    await replace_seat(table.alice, "hacan", substitute=table.bob)
    assert (await table.record()).seated["hacan"].user_id == table.bob.id


@pytest.mark.parametrize("steps_down_first", [False, True])
async def test_an_admin_cannot_look_at_a_second_hand(table, replace_seat, steps_down_first):
    if steps_down_first:
        await replace_seat(table.alice, "sol")

    host_id = (await table.record()).host_id
    [host] = [person for person in (table.alice, table.bob, table.carol) if person.id == host_id]
    refusal = await table.slash(host, "admin replace", seat="hacan", substitute=table.alice)

    assert "has seen another seat's hand" in refusal.content
    assert not refusal.components


async def test_two_confirmations_prepared_at_once_give_one_seat(table):
    asked = [
        await table.slash(table.alice, "admin replace", seat=seat, substitute=table.dave) for seat in ("hacan", "xxcha")
    ]

    for question in asked:
        await table.alice.click(question, label="Hand over the seat")

    assert (await table.record()).seated["xxcha"].user_id == table.carol.id


async def test_only_an_admin_replaces_and_one_person_stays(table, replace_seat):
    assert "Only the game's host" in (await table.slash(table.bob, "admin replace", seat="sol")).content

    await replace_seat(table.alice, "hacan")
    await replace_seat(table.alice, "xxcha")

    assert "only computer players" in (await table.slash(table.alice, "admin replace", seat="sol")).content
