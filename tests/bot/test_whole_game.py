"""One game on the simulated Discord, from `/game create` to a winner."""

from collections import Counter
from dataclasses import replace
from io import BytesIO
from random import Random
from types import SimpleNamespace

import pytest
import simcord
from PIL import Image

from engine.ti4.rules.space_combat import SpaceCombat
from tests.bot.person import Person
from tests.bot.server import SKETCHED, Thinned

SEED = "whole game"
BOB_LEAVES_IN_ROUND = 3
MOST_DRAFTS = 1500


@pytest.fixture
def module():
    return replace(SKETCHED, presenter=Thinned())


async def open_game(server):
    server.people = {"sardakk": server.alice, "hacan": server.bob}
    await server.slash(server.alice, "game create", seats=3, faction="norr", colour="blue")
    await server.slash(server.bob, "game join", faction="Hacan")
    await server.slash(server.alice, "game start")


async def restart_in_battle(server, person):
    """The battle goes on from the same question, and the button from before the restart opens it."""
    before, notice = await server.game(), server.notice()
    await server.restart()

    assert (await server.game()).save() == before.save()
    opened = await person.member.click(notice, label="Open my panel")
    assert opened.response.embeds[0].title == server.host.loader.wording(None, before)(
        before.question_for(person.seat).prompt
    )


async def deal(server, proposer, partner):
    await proposer.slash("trade", deal=f"<@{partner.member.id}>", give="ceasefire", get="ps")
    await proposer.confirm()
    await partner.slash("trade", deal="accept")
    await partner.confirm()

    assert f"ceasefire/{proposer.seat}" in (await server.game()).players[partner.seat].notes


async def test_a_game_is_played_from_the_lobby_to_a_winner(server, submitted, monkeypatch):
    """Two people and a computer begin, and a second computer takes over when Bob leaves."""
    monkeypatch.setattr("bot.host.lobby.secrets", SimpleNamespace(token_hex=lambda size: SEED))
    # simcord polls while the bot works, and over a whole game a fast poll costs more than it saves.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.004)
    await open_game(server)
    people = {seat: Person(server, seat, Random(seat)) for seat in server.people}
    has_restarted = has_dealt = False

    for _draft in range(MOST_DRAFTS):
        game = await server.game()
        if game.winner:
            break

        if game.round == BOB_LEAVES_IN_ROUND and "hacan" not in (await server.record()).computers:
            await server.bob.click(await server.slash(server.bob, "game leave"), label="Leave the game")
            continue

        question = game.questions[0]
        person = people[question.seat]
        person.picks_a_fight = not has_restarted
        if game.find(SpaceCombat) and not question.is_idle and not has_restarted:
            await restart_in_battle(server, person)
            has_restarted = True

        if question.topic == "action" and not has_dealt:
            await deal(server, person, *(other for other in people.values() if other is not person))
            game, has_dealt = await server.game(), True

        assert await person.take_turn(game, submitted) == submitted[-1]

    assert game.winner
    assert has_restarted

    used = sum((person.used for person in people.values()), Counter())
    typed = "activate move land produce strategy research play vote score trade pass answer"
    assert set(used) >= {"button", "menu", *typed.split()}

    public = server.public()
    assert any(f"{server.host.loader.wording()(game.winner)} wins" in message.content for message in public[-5:])
    assert all(any("You draw" in message for message in server.dms(member)) for member in server.people.values())

    illustrated = [message for message in public if message.attachments]
    assert len(illustrated) > game.turns / 3
    for attachment in illustrated[-1].attachments:
        picture = Image.open(BytesIO(await attachment.read()))
        assert (picture.format, picture.width > 1000) == ("PNG", True)
