import asyncio
import io
from contextlib import asynccontextmanager

import discord
import pytest
import simcord

from bot.cli.table import practice_file
from bot.host import lobby
from bot.web import stage
from bot.web.command_line import read_command
from bot.web.table import Seating
from tests.bot.server import dot
from tests.bot.web.visitor import visiting


@pytest.fixture
def visit(tmp_path, monkeypatch, no_logged_errors):
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)

    @asynccontextmanager
    async def seeded(*, resume=False, **seating):
        async with visiting(tmp_path / "practice.db") as visitor:
            if not resume:
                await visitor.site.table.begin(Seating(faction="sol", **seating), seed="practice")
                await visitor.act("state")
            yield visitor

    return seeded


async def test_a_game_against_computers_is_ready_for_the_first_click(visit):
    async with visit(resume=True) as visitor:
        assert visitor.title == "Choose the secret objective to give back"
        assert visitor.log.count("computer") == 3
        assert "For your eyes only" in visitor.log

        async with visitor.session.get(visitor.address + visitor.state["pictures"]["galaxy.png"]["address"][1:]) as png:
            assert (await png.read()).startswith(b"\x89PNG")


async def test_the_page_is_told_where_to_find_the_players_home(visit):
    async with visit(players=6) as visitor:
        table = visitor.site.table
        home = (await table.host.loader.load(await table.record())).game.players["sol"].home

        heights = {"301": 0, "304": 0.25, "307": 0.75, "310": 1, "313": 0.75, "316": 0.25}
        assert visitor.state["home_height"] == heights[home]


async def test_the_game_and_the_draft_are_there_after_a_restart(visit):
    async with visit() as visitor:
        await visitor.play_until("Take an action")
        await visitor.act("use", **visitor.obvious_click())
        draft = visitor.panel["embeds"]

    async with visit(resume=True) as visitor:
        assert visitor.panel["embeds"] == draft
        assert "galaxy.png" in visitor.state["pictures"]
        assert visitor.log.count("Round 1: strategy phase") == 1

        await visitor.play_until("Take an action")
        assert "Sol activates" in visitor.log


async def test_a_click_does_not_wait_for_the_pictures_of_the_one_before(visit, monkeypatch):
    async with visit() as visitor:
        may_draw, host = asyncio.Event(), visitor.site.table.host
        draw = host.illustrator.pictures

        async def held_up(loaded):
            await may_draw.wait()
            return await draw(loaded)

        monkeypatch.setattr(host.illustrator, "pictures", held_up)
        try:
            async with asyncio.timeout(60):
                while visitor.title != "Take an action":
                    await visitor.site.table.use(*click_of(visitor))
                    visitor.state = await visitor.post("state")
            assert "Round 1" not in visitor.log
        finally:
            may_draw.set()

        await host.finished()
        await visitor.act("state")
        assert "Round 1" in visitor.log


def click_of(visitor):
    click = visitor.obvious_click()
    return int(click["message"]), click["control"], click["values"]


async def test_people_take_turns_at_one_screen_and_see_only_their_own_cards(visit):
    async with visit(players=3, people=2) as visitor:
        first = visitor.panel["rows"][0][0]["label"]
        await visitor.play_until("Nothing is asked of you now")
        assert [person["awaited"] for person in visitor.state["people"]] == [False, True]

        await visitor.act("sit", person=1)
        assert visitor.title == "Choose the secret objective to give back"
        assert first not in str(visitor.state)


@pytest.mark.parametrize("line", ["/hand", "  HAND ", "/Hand\t"])
async def test_a_typed_command_is_answered_above_the_panel(visit, line):
    async with visit() as visitor:
        await visitor.act("type", line=line)

        assert "Secret objectives" in visitor.state["private"][0]["words"]
        assert visitor.panel["is_panel"]


async def test_commands_and_their_values_are_suggested(visit):
    async with visit() as visitor:
        assert "/turn " in [hint["line"] for hint in await visitor.post("hints", line="/tu")]

        await visitor.play_until("Take an action")
        hints = await visitor.post("hints", line="/activate mecatol")
        await visitor.act("type", line=hints[0]["line"])
        assert "Sol activates 000 Mecatol Rex" in visitor.panel["embeds"][0]["words"]


async def test_bad_input_is_explained_and_changes_nothing(visit):
    async with visit() as visitor:
        panel = visitor.panel
        for path, body, reason in [
            ("type", {"line": "/nonsense"}, "no such command"),
            ("type", {"line": "/admin undo steps: many"}, "does not fit"),
            ("type", {"line": "/game create players: 4"}, "no option “players”, only name, game, sets, seats"),
            ("type", {"line": "/game create name: Friday point: 14"}, "no option “point”"),
            ("type", {"line": "/game create players=4"}, "no option “players”"),
            ("type", {"line": "/game create seats: 3 seats: 4"}, "“seats” is given twice"),
            ("type", {"line": "/activate 201 system: 202"}, "“system” is given twice"),
            ("type", {"line": "/hand hacan"}, "Nothing goes after /hand"),
            ("use", {"message": panel["id"], "control": "gone"}, "no longer on offer"),
            ("sit", {"person": -1}, "Nobody sits there"),
        ]:
            await visitor.act(path, **body)
            assert reason in visitor.state["trouble"]
            assert visitor.panel == panel

        for seating in ({"players": 9}, {"faction": "nobody"}):
            async with visitor.request("new", **seating) as response:
                assert response.status == 400


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ('/game create "Part two: revenge" Seats:4', {"name": "Part two: revenge", "seats": 4}),
        ("/game create revised-diplomacy: true seats=4", {"seats": 4, "revised_diplomacy": True}),
        ("/map paste https://maps.example/?tiles=19,20", {"string": "https://maps.example/?tiles=19,20"}),
        ("/settings quiet_hours: 11pm to 6:30am", {"quiet_hours": "11pm to 6:30am"}),
    ],
)
async def test_a_colon_in_a_value_names_no_option(visit, line, options):
    async with visit(resume=True) as visitor:
        assert read_command(visitor.site.table.stage, line)[1] == options


async def test_typed_words_stay_words(visit):
    async with visit() as visitor:
        await lobby.close(visitor.site.table.host, 2, lobby.Caller(0, "<b>Eve</b>", manages_server=True))
        await visitor.act("type", line="/game create name: <img src=x>")

        assert "img src=x" in visitor.log
        assert "<img" not in visitor.log
        assert "<b>" not in visitor.log


async def test_other_web_pages_can_neither_act_nor_read(visit):
    async with visit() as visitor:
        address, session = visitor.address, visitor.session
        assert address.startswith("http://127.0.0.1:")

        for headers in ({}, {"Origin": "http://other.example"}, {"Origin": "null"}):
            async with session.post(address + "new", json={}, headers=headers) as response:
                assert response.status == 403

        renamed = {"Host": "other.example", "Origin": "http://other.example"}
        for method, path in (("GET", ""), ("POST", "state")):
            async with session.request(method, address + path, headers=renamed) as response:
                assert response.status == 403


async def test_old_messages_and_pictures_are_let_go(visit, monkeypatch):
    monkeypatch.setattr(stage, "MESSAGES_KEPT", 3)
    async with visit() as visitor:
        await visitor.play_until("Take an action")
        table = visitor.site.table

        assert len(table.stage.channel.history(viewer=table.person)) <= 5
        assert len(table.stage.env.backend.cdn._blobs) == 2


async def test_battles_and_the_final_chart_stay_in_sight(visit):
    async with visit() as visitor:
        table = visitor.site.table
        channel = table.stage.bot.get_channel(table.stage.channel.id)

        def files(*names):
            return [discord.File(io.BytesIO(dot()), name, description=name) for name in names]

        await channel.send("Sol wins the combat.", files=files("battle.png"))
        await channel.send(files=files("galaxy.png", "sheets.png", "scores.png"))
        await channel.send("Hacan wins the combat.", files=files("battle.png"))
        await visitor.act("type", line="/hand")

        shown = [picture["alt"] for message in visitor.state["log"] for picture in message["pictures"]]
        assert shown == ["battle.png", "scores.png", "battle.png"]
        assert "Sol wins the combat." in visitor.log
        assert visitor.state["pictures"]["galaxy.png"]["alt"] == "galaxy.png"


def test_practice_games_are_kept_apart_from_real_ones(tmp_path):
    assert practice_file(tmp_path / "games.db") == tmp_path / "games-practice.db"
