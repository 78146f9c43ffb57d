"""`/admin undo` reaches the turns that plans have played."""

import pytest

from tests.bot.admin.operator import begin_with, gone_back


@pytest.fixture
async def planned(table, scene):
    """Sol passes. By their plans Hacan then takes Wellon and Xxcha passes, and it is Hacan's turn again."""
    scene.tiles({"101": "Wellon"})
    scene.seat("sol")
    hacan = scene.seat("hacan", units={"102": "carrier, infantry"})
    xxcha = scene.seat("xxcha")
    hacan.order("plan/turn", "tactical_action", "101", {"carrier/102": 1, "infantry/102": 1}, "infantry/wellon", None)
    xxcha.order("plan/turn", "pass")
    await begin_with(table, scene.game)

    await table.answer("sol", {"pass": 1})
    assert (await table.game()).turns == 4
    return table


@pytest.mark.parametrize(
    ("options", "seat", "owner"),
    [({"to": "3"}, "hacan", None), ({"to": "xxcha"}, "xxcha", "hacan"), ({"steps": 1}, "xxcha", "hacan")],
)
async def test_the_player_is_asked_at_the_start_of_the_turn_that_their_plan_played(planned, options, seat, owner):
    await planned.restart()

    await gone_back(planned, **options)

    game = await planned.game()
    assert [(question.seat, question.topic) for question in game.questions] == [(seat, "action")]
    assert (game.players["sol"].passed, game.planets["wellon"].owner) == (True, owner)


async def test_each_planned_turn_is_suggested(planned):
    offered = await planned.alice.autocomplete(planned.channel, "admin undo", "to", "turn")

    assert [choice["name"] for choice in offered] == [
        "5. Hacan's turn",
        "4. Xxcha's turn",
        "3. Hacan's turn",
        "2. Sol's turn",
    ]
