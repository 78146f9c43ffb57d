import asyncio

from bot.discord.admission import AT_WORK_AT_ONCE, Admission

REGULAR = 1
NEWCOMERS = range(100, 100 + 3 * AT_WORK_AT_ONCE)


async def test_in_a_rush_a_turn_under_way_goes_ahead_of_those_who_begin_one():
    door, served, rush_is_over = Admission(limited=True), [], asyncio.Event()

    async def visit(user_id):
        async with door.place_for(user_id):
            served.append(user_id)
            await rush_is_over.wait()

    async with door.place_for(REGULAR):
        pass

    visits = [asyncio.create_task(visit(user_id)) for user_id in (*NEWCOMERS, REGULAR)]
    await asyncio.sleep(0)
    assert len(served) == AT_WORK_AT_ONCE

    rush_is_over.set()
    await asyncio.gather(*visits)

    assert served.index(REGULAR) == AT_WORK_AT_ONCE + 1
    assert [user_id for user_id in served if user_id != REGULAR] == list(NEWCOMERS)


def test_deletions_cannot_keep_the_file_being_compacted():
    door = Admission(limited=True)

    assert [door.lets_compact() for _deletion in range(4)] == [True, True, False, False]


async def test_a_click_does_not_overtake_the_ticks_before_it_however_slowly_they_are_acknowledged():
    door, served, acknowledged = Admission(limited=True), [], asyncio.Event()

    async def visit(user_id, deed):
        async with door.in_order(user_id):
            if deed == "ticks":
                await acknowledged.wait()
        served.append(deed)

    deeds = [(REGULAR, "ticks"), (REGULAR, "confirm"), (NEWCOMERS[0], "another's click")]
    visits = [asyncio.create_task(visit(*deed)) for deed in deeds]
    await asyncio.sleep(0)
    acknowledged.set()
    await asyncio.gather(*visits)

    assert served == ["another's click", "ticks", "confirm"]
