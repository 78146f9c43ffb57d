"""The web table of a game on Discord: the way in, what ends it, and what nobody gets."""

import asyncio
import gzip
import logging
import re
from collections import Counter

import aiohttp
import pytest

from bot.archive.erasing import games_that_know
from bot.games.ti4.module import MODULE
from bot.host.rate_limit import Allowance
from bot.store.web_keys import MOST_OF_A_KIND
from bot.web import watching
from bot.web.hosted import table as hosted
from bot.web.hosted.site import Site
from engine.core.dealing import redeal
from engine.core.question import Refusal
from engine.ti4.game import RULES
from tests.bot.admin.operator import channel_text, confirmed, mecatol, rows
from tests.bot.server import SKETCHED, simulated_server
from tests.bot.web import positions
from tests.bot.web.guest import buttons_of, link_in, local_site, press, stage, with_a_web_table
from tests.bot.web.test_safety import all_that_is_sent
from tests.bot.web.visitor import Refused

MINUTE, DAY = 60, 86_400


@pytest.fixture
def module():
    return SKETCHED


@pytest.fixture
async def foyer(table):
    async with with_a_web_table(table) as opened:
        yield opened


def own_seat(guest):
    return next((player["seat"] for player in guest.state["players"] if player["is_you"]), None)


async def test_without_an_address_there_is_no_button_and_no_link(table):
    assert "Web table" not in buttons_of(table, await table.slash(table.alice, "turn"))
    assert "has not set up its web table" in (await table.slash(table.alice, "web")).content
    assert "/web" not in (await table.slash(table.alice, "help")).content


async def test_the_panels_button_leads_to_ones_own_seat_in_ones_own_language(table, foyer):
    await table.slash(table.bob, "settings", language="de")
    offer = await press(table, table.bob, await table.slash(table.bob, "turn"), "Webtisch")
    [link] = [button["url"] for button in buttons_of(table, offer).values() if "url" in button]
    bob = foyer.browser()

    assert await bob.hand_in(link) == 204
    await bob.look()

    assert own_seat(bob) == "hacan"
    assert bob.state["moment"] == "Spielaufbau"
    assert link not in offer.content
    assert (bob.cookie["httponly"], bob.cookie["samesite"], bob.cookie["path"]) == (True, "Lax", "/table/1/")


async def test_behind_https_the_cookie_is_never_sent_in_the_clear(table):
    local = local_site()
    async with with_a_web_table(table, Site("https://mecatol.example", local.address, local.port)) as foyer:
        token = (await foyer.link_for(table.bob)).partition("https://mecatol.example/table/1/enter#")[2]
        proxied = {"Host": "mecatol.example", "Origin": "https://mecatol.example"}
        entering = foyer.browser().session.post(f"{local.origin}/table/1/enter", json={"token": token}, headers=proxied)
        async with entering as response:
            assert response.cookies[hosted.COOKIE]["secure"]


async def test_a_preview_does_not_spend_a_link_and_it_works_only_once(table, foyer):
    link, preview = await foyer.link_for(table.bob), foyer.browser()
    for fetch in (preview.session.head, preview.session.get):
        async with fetch(link) as response:
            assert (response.status, response.cookies) == (200, {})

    statuses = await asyncio.gather(*(foyer.browser().hand_in(link) for _browser in range(5)))

    assert Counter(statuses) == {204: 1, 404: 4}


@pytest.mark.parametrize(("minutes", "status"), [(9, 204), (11, 404)])
async def test_a_link_lasts_ten_minutes(table, foyer, minutes, status):
    link = await foyer.link_for(table.bob)
    table.skipped += minutes * MINUTE

    assert await foyer.browser().hand_in(link) == status


async def test_a_browser_keeps_its_seat_for_sixty_days_even_by_a_spent_link(table, foyer):
    link, bob = await foyer.link_for(table.bob), foyer.browser()
    await bob.hand_in(link)

    table.skipped += 59 * DAY
    assert await bob.hand_in(link) == 204
    assert await bob.is_let_in()

    table.skipped += 2 * DAY
    assert not await bob.is_let_in()


async def test_a_token_opens_only_what_it_was_issued_for(table, foyer):
    await table.start_game(channel=table.guild.create_text_channel("second"))
    link = (await foyer.link_for(table.bob)).partition("#")[2]
    seat, onlooker = [(await foyer.let_in(person)).cookie.value for person in (table.bob, table.dave)]
    stranger = foyer.browser()
    stranger.address = f"{foyer.site.origin}/table/"

    async def opened_by(token):
        cookie = {"Cookie": f"{hosted.COOKIE}={token}"}
        places = ("1", "2", "watch-1", "watch-2", "3", "1-1")
        return [place for place in places if await stranger.status(f"{place}/state", headers=cookie) != 404]

    assert [await opened_by(token) for token in (seat, onlooker, link, "", "ü")] == [["1"], ["watch-1"], [], [], []]
    assert await stranger.status("1/") == await stranger.status("3/") == 302
    for place, token in (("1", onlooker), ("1", seat), ("2", link), ("watch-1", link)):
        assert await foyer.browser().hand_in(f"{foyer.site.origin}/table/{place}/enter#{token}") == 404


async def replaced_and_seated_again(table):
    for substitute in (table.dave, table.bob):
        await confirmed(table, table.alice, "admin replace", "Hand over the seat", seat="hacan", substitute=substitute)


async def away_and_back(table):
    await table.slash(table.bob, "game standin", until="3 days", person=table.dave)
    await table.slash(table.bob, "game standin", until="now")


async def left(table):
    await confirmed(table, table.bob, "game leave", "Leave the game")


async def forgotten(table):
    await confirmed(table, table.bob, "forget", "Forget me")


async def signed_out_everywhere(table):
    await press(table, table.bob, await table.slash(table.bob, "web"), "Sign out everywhere")


@pytest.mark.parametrize("event", [replaced_and_seated_again, away_and_back, left, forgotten, signed_out_everywhere])
async def test_a_seats_cookies_and_links_end_for_good_and_nobody_elses(table, foyer, event):
    bob, carol = await foyer.let_in(table.bob), await foyer.let_in(table.carol)
    unused = await foyer.link_for(table.bob)

    await event(table)

    assert not await bob.is_let_in()
    assert await foyer.browser().hand_in(unused) == 404
    assert await carol.is_let_in()


async def test_a_stand_ins_open_page_ends_when_the_seat_goes_back(table, foyer):
    await table.slash(table.bob, "game standin", until="3 days", person=table.dave)
    dave = await foyer.let_in(table.dave)
    assert own_seat(dave) == "hacan"
    waiting = asyncio.create_task(dave.status(params={"since": dave.state["version"]}))
    assert await dave.is_let_in()

    table.skipped += 4 * DAY
    await table.env.bot._sweep()

    assert await waiting == 404


async def test_signing_out_ends_that_browsers_cookie_alone(table, foyer):
    phone, laptop = await foyer.let_in(table.bob), await foyer.let_in(table.bob)
    copied = {"Cookie": f"{hosted.COOKIE}={phone.cookie.value}"}

    await phone.post("sign-out")

    assert await phone.status(headers=copied) == 404
    assert await laptop.is_let_in()


async def test_one_browser_too_many_ends_the_oldest(table, foyer):
    oldest, second, *_rest = [await foyer.let_in(table.bob) for _browser in range(MOST_OF_A_KIND + 1)]

    assert (await oldest.is_let_in(), await second.is_let_in()) == (False, True)


async def test_closing_the_game_ends_everything(table, foyer):
    guests = [await foyer.let_in(person) for person in (table.bob, table.dave)]

    await confirmed(table, table.alice, "game end", "Close the game")

    assert [await guest.is_let_in() for guest in guests] == [False, False]
    assert not rows(table.database, "SELECT * FROM web_keys")


async def test_a_players_link_for_onlookers_serves_many_and_gives_no_seat(table, foyer):
    offer = await press(table, table.alice, await table.slash(table.alice, "web"), "Link for onlookers")
    link, alice = link_in(table, offer), await foyer.let_in(table.alice)
    assert f"<{link}>" in offer.content

    for onlooker in (foyer.browser(), alice):
        assert await onlooker.hand_in(link) == 204
        await onlooker.look()
        assert (own_seat(onlooker), onlooker.panel) == (None, None)
        with pytest.raises(Refused, match="Only the game's host"):
            await onlooker.type("/admin skip")

        await onlooker.post("sign-out")


async def test_only_an_admin_ends_the_onlookers_links_of_others(table, foyer):
    dave, bob = await foyer.let_in(table.dave), await foyer.let_in(table.bob)
    offer = await press(table, table.alice, await table.slash(table.alice, "web"), "Link for onlookers")
    await table.slash(table.alice, "admin host", player=table.carol)

    assert "Only the game's host" in (await press(table, table.alice, offer, "End all onlookers' links")).content
    assert await dave.is_let_in()

    offer = await press(table, table.carol, await table.slash(table.carol, "web"), "Link for onlookers")
    await press(table, table.carol, offer, "End all onlookers' links")
    assert (await dave.is_let_in(), await bob.is_let_in()) == (False, True)


async def test_an_onlooker_who_is_forgotten_loses_the_link_and_has_no_game_rewritten(table, foyer):
    onlooker = await foyer.let_in(table.dave)
    assert not games_that_know(table.database, table.dave.id, [])

    await confirmed(table, table.dave, "forget", "Forget me")

    assert not await onlooker.is_let_in()


async def test_an_answer_on_the_page_reaches_the_channel_as_one_on_discord_does(tmp_path, monkeypatch, scene):
    game, channels = positions.expansion(scene), []

    for where in ("page", "discord"):
        with monkeypatch.context() as patches:
            async with simulated_server(tmp_path / f"{where}.db", SKETCHED, patches) as table:
                await stage(table, RULES.load(game.save()))
                if where == "page":
                    async with with_a_web_table(table) as foyer:
                        alice = await foyer.let_in(table.alice)
                        await alice.take("201 Abyz")
                        await alice.press("Confirm all")
                else:
                    panel = await table.slash(table.alice, "activate", system="201")
                    await table.alice.click(panel, label="Confirm all")

                await table.settle()
                assert table.pinged(table.notice()) == {table.bob.id}
                channels.append(re.sub(r"<[@t#][^>]*>", "", channel_text(table)))

    assert "Abyz" in channels[0]
    assert channels[0] == channels[1]


async def test_an_answer_on_discord_reaches_all_waiting_pages_and_is_worked_out_once(server, scene, monkeypatch):
    await stage(server, positions.expansion(scene))
    panel = await server.slash(server.alice, "activate", system="201")
    async with with_a_web_table(server) as foyer:
        dave = await foyer.let_in(server.dave)
        pages = [asyncio.create_task(dave.get("state", since=dave.state["version"])) for _page in range(20)]
        await dave.look()

        worked_out, state_of = [], watching.state_of
        monkeypatch.setattr(watching, "state_of", lambda *given: worked_out.append(given) or state_of(*given))
        await server.alice.click(panel, label="Confirm all")

        assert {state["waits"] for state in await asyncio.gather(*pages)} == {"Waiting for Hacan"}
        assert len(worked_out) <= 2


@pytest.mark.parametrize("module", [MODULE])
@pytest.mark.parametrize(("observer", "person"), [("sol", "alice"), (None, "dave")])
async def test_another_deal_of_the_hidden_cards_changes_no_response(tmp_path, monkeypatch, scene, observer, person):
    game = positions.expansion(scene)
    other = RULES.load(redeal(game, observer, seed=1).save())
    assert other.players["hacan"].action_cards != game.players["hacan"].action_cards

    sent = []
    for number, deal in enumerate((game, other)):
        with monkeypatch.context() as patches:
            patches.setattr(type(MODULE.presenter), "pictures", type(SKETCHED.presenter).pictures)
            async with simulated_server(tmp_path / f"{number}.db", MODULE, patches) as table:
                await stage(table, deal)
                async with with_a_web_table(table) as foyer:
                    guest = await foyer.let_in(getattr(table, person))
                    record = gzip.decompress(await guest.get("export", name="record.json.gz")).decode()
                    status = (await guest.post("type", line="/game status"))["sheet"]
                    timeless = re.sub(r'"at": ?\d+|\d+ seconds?', "", f"{record}{status}")
                    sent.append([await guest.get(""), timeless, *await all_that_is_sent(guest)])

    assert sent[0] == sent[1]


async def test_another_site_cannot_use_a_cookie_or_a_link(table, foyer):
    bob, link = await foyer.let_in(table.bob), await foyer.link_for(table.bob)
    body = {"line": "/pass", "token": link.partition("#")[2]}

    for path in ("type", "enter", "sign-out"):
        for headers in ({}, {"Origin": "https://other.example"}):
            async with bob.session.post(bob.address + path, json=body, headers=headers) as response:
                assert response.status == 403

    assert await bob.status(headers={"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "empty"}) == 403
    assert await bob.is_let_in()
    assert await foyer.browser().hand_in(link) == 204


async def test_a_players_browsers_share_one_allowance_and_slow_nobody_else(table, monkeypatch):
    monkeypatch.setattr(hosted, "Allowance", lambda *limits: Allowance(*limits, clock=lambda: 0))
    async with with_a_web_table(table) as foyer:
        phone, laptop, carol = [await foyer.let_in(person) for person in (table.bob, table.bob, table.carol)]

        assert [await phone.status("export?name=log.txt") for _request in range(5)] == [200] * 4 + [429]
        assert (await laptop.status(), await carol.status()) == (429, 200)
        with pytest.raises(aiohttp.ClientResponseError, match="413"):
            await carol.post("enter", token="x" * 20_000)


async def test_no_token_is_in_the_log_the_channel_the_database_an_export_or_a_backup(table, foyer, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.DEBUG, "aiohttp")
    unused = (await foyer.link_for(table.bob)).partition("#")[2]
    tokens = [unused, *[(await foyer.let_in(person)).cookie.value for person in (table.bob, table.dave)]]
    backup, export = tmp_path / "backup.db", tmp_path / "game.json.gz"
    mecatol("backup", backup, "--database", table.database)
    mecatol("export", 1, export, "--database", table.database)

    files = [path.read_bytes() for path in tmp_path.iterdir() if "lock" not in path.name]
    exported = gzip.decompress(export.read_bytes())
    everything = b"".join([*files, exported, caplog.text.encode(), channel_text(table).encode()])
    assert not [token for token in tokens if token.encode() in everything]
    assert len(rows(table.database, "SELECT * FROM web_keys")) == len(tokens)
    assert not rows(backup, "SELECT * FROM web_keys")
    assert b"web_keys" not in exported


async def test_the_privacy_notice_tells_of_the_cookie(table, foyer):
    notice = await press(table, table.bob, await table.slash(table.bob, "help"), "Privacy")

    assert "by a cookie" in notice.content


async def test_a_port_that_is_taken_is_named(table, foyer):
    with pytest.raises(Refusal, match="cannot listen"):
        async with hosted.serving(table.host, foyer.site):
            pass
