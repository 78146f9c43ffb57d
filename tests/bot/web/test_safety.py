"""What a browser is not given, and what it cannot do."""

import asyncio
import re
from contextlib import asynccontextmanager
from dataclasses import replace

import aiohttp
import pytest

from bot.host.rate_limit import Allowance
from bot.store import games
from bot.web import watching
from bot.web.door import ONLOOKER
from bot.web.markup import html_of, text_of
from bot.web.page_files import PAGE
from bot.web.practice.table import LOOPBACK, PracticeTable
from bot.web.server import application, listening
from bot.web.words import WORDS
from engine.core.dealing import redeal
from engine.core.escaping import plain
from engine.ti4.game import RULES
from tests.bot.web import positions
from tests.bot.web.visitor import Refused, Visitor, text_in, visiting

AWKWARD_NAME = "<img src=x> **[a](http://b.example)** &amp; `c` <@2>"


@pytest.fixture
async def sol(visitor, scene):
    await visitor.sit_at(positions.expansion(scene), ["Alice", "Bob"])
    return visitor


class Grandstand(PracticeTable):
    """Lets everyone in as an onlooker."""

    async def viewer(self, request):
        return replace(await super().viewer(request), caller=ONLOOKER)

    def other_seats(self, viewer):
        return {}


@asynccontextmanager
async def looking_on(visitor, allowance=None):
    door = Grandstand(visitor.table.host, "en")
    async with listening(application(door.host, door, allowance or Allowance(100, 100)), LOOPBACK, 0) as door.port:
        onlooker = Visitor(door, visitor.session)
        await onlooker.enter("table/1-1/")
        yield onlooker


async def all_that_is_sent(visitor):
    state = visitor.state
    sheets = ["discards", *(sheet["id"] for sheet in state["sheets"]), *(["hand"] if state["slots"] else [])]
    return [
        state,
        *[await visitor.get("state", slot=slot) for slot in state["slots"]],
        *[await visitor.get("sheet", name=name) for name in sheets],
        *[await visitor.get("player", name=player["seat"]) for player in state["players"][:2]],
        *[await visitor.get(f"map/{state['map']['key']}.{kind}") for kind in ("json", "png")],
        *[await visitor.get(path, point=state["log"]["last"]) for path in ("log", "position")],
    ]


@pytest.mark.parametrize("observer", ["sol", None])
async def test_another_deal_of_the_hidden_cards_changes_no_response(tmp_path, scene, observer):
    game = positions.expansion(scene)
    other = RULES.load(redeal(game, observer, seed=1).save())
    assert other.players["hacan"].action_cards != game.players["hacan"].action_cards

    sent = []
    for number, deal in enumerate((game, other)):
        async with visiting(tmp_path / f"{number}.db") as sol:
            await sol.sit_at(deal, ["Alice", "Bob"])
            await sol.take("201 Abyz")
            async with looking_on(sol) as onlooker:
                sent.append(await all_that_is_sent(sol if observer else onlooker))

    assert sent[0] == sent[1]


async def test_another_seats_orders_neither_wake_a_page_nor_change_it(sol, monkeypatch):
    bob, before = sol.beside(), await all_that_is_sent(sol)
    await bob.enter("table/1-2/")
    step = (await sol.table.host.games.by_id(1)).step
    news = asyncio.create_task(sol.get("state", since=sol.state["version"]))

    await bob.look("orders")
    await bob.act("press", stamp=bob.panel["stamp"], key=bob.panel["menus"][0]["key"], values=["1"])
    await bob.play_until("Your orders")
    assert (await sol.table.host.games.by_id(1)).step > step

    await sol.look()
    assert await all_that_is_sent(sol) == before

    await sol.take("201 Abyz")
    assert (await news)["panel"]["title"] == "Move into 201 Abyz"

    monkeypatch.setattr(watching, "LONGEST_WAIT", 0)
    assert await sol.get("state", since=sol.state["version"]) == b""


async def test_a_map_is_given_only_to_the_seat_that_it_was_drawn_for(sol):
    bob = sol.beside()
    await bob.enter("table/1-2/")
    await sol.take("201 Abyz")
    drafted = f"map/{sol.state['map']['key']}.png"
    assert await sol.get(drafted)

    with pytest.raises(aiohttp.ClientResponseError, match="410"):
        await bob.get(drafted)


async def test_an_onlooker_has_no_panel_and_can_do_nothing(sol):
    await sol.table.host.database.commit(games.update(1, host_id=0))
    async with looking_on(sol) as onlooker:
        assert onlooker.panel is None
        assert onlooker.state["waits"] == "Waiting for Sol"

        listing = sol.panel["listing"]
        with pytest.raises(Refused, match="no seat"):
            await onlooker.post("take", stamp=listing["stamp"], choice=listing["choices"][0]["id"])
        with pytest.raises(Refused, match="no seat"):
            await onlooker.get("sheet", name="hand")
        with pytest.raises(Refused, match="Only the game's host"):
            await onlooker.type("/admin skip")


async def test_other_sites_can_neither_act_nor_read(sol):
    async def status(method, path, headers):
        async with sol.session.request(method, sol.address + path, json={"line": "/pass"}, headers=headers) as response:
            return response.status

    for path in ("type", "../../practice/begin"):
        for headers in ({}, {"Origin": "http://other.example"}, {"Origin": "null"}):
            assert await status("POST", path, headers) == 403

    assert await status("GET", "state", {"Host": "other.example"}) == 403
    assert await status("GET", "state", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"}) == 403
    assert await status("GET", "", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}) == 200


async def test_requests_are_limited_in_size_and_rate(sol):
    with pytest.raises(aiohttp.ClientResponseError, match="413"):
        await sol.post("fill", path="odds", values={"attacker": "x" * 20_000})

    async with looking_on(sol, Allowance(3, 1, clock=lambda: 0)) as onlooker:
        await onlooker.look()
        with pytest.raises(aiohttp.ClientResponseError, match="429"):
            await onlooker.look()


@pytest.mark.parametrize(
    ("path", "status"),
    [("state?slot=x", 400), ("log?point=-1", 400), ("sheet?name=x", 409), ("exhibit", 404), ("../1-9/state", 404)],
)
async def test_a_request_for_what_is_not_there_is_refused(sol, path, status):
    async with sol.session.get(sol.address + path) as response:
        assert response.status == status


async def test_a_players_name_stays_words(visitor, scene):
    await visitor.sit_at(positions.expansion(scene), [AWKWARD_NAME])
    status = (await visitor.type("/game status"))["sheet"]["sections"][0]["words"]

    assert visitor.state["players"][0]["name"] == AWKWARD_NAME
    assert f"Hosted by {AWKWARD_NAME}." in text_in(status)
    assert not re.search("<(img|a|code)", status)


def test_escaped_words_come_out_as_they_were_typed():
    assert text_in(html_of(plain(AWKWARD_NAME).words)) == text_of(plain(AWKWARD_NAME).words) == AWKWARD_NAME


def test_the_page_loads_nothing_from_elsewhere():
    for path in PAGE.iterdir():
        assert set(re.findall(r"https?://[^\"' ]*", path.read_text(encoding="utf-8"))) <= {"http://www.w3.org/2000/svg"}


def test_the_scripts_and_the_server_have_the_same_words():
    source = "\n".join(path.read_text(encoding="utf-8") for path in PAGE.iterdir())

    assert set(re.findall(r'say\("(\w+)"', source)) <= set(WORDS)
    assert [name for name in WORDS if f'"{name}"' not in source and f"${name}" not in source] == []
