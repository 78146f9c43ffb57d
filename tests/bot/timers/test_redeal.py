"""The redeal test on Discord: all that an observer receives is the same in two deals, timers and pings included."""

import re
from functools import cache

import pytest

from bot.host import lobby
from bot.host.lobby import Caller
from engine.core.command import Command, advance, apply
from engine.core.dealing import unseen
from engine.simulation.secrecy import Twins
from engine.ti4.computer import command_for
from engine.ti4.game import RULES
from engine.ti4.setup import Setup, new_game
from engine.ti4.state import Game

COLOURS = {"sol": "blue", "hacan": "yellow", "xxcha": "green"}
MOST_COMMANDS = 6
NOON = 1_800_014_400


@cache
def positions():
    """From a game of computer players, the first windows in which two are asked and only one holds something."""
    game = new_game(Setup(colours=COLOURS), "redeal")
    advance(game)
    found = []
    while len(found) < 2:
        asked = [question.is_idle for question in game.questions if question.topic == "react"]
        if len(set(asked)) == 2:
            found.append(game.save())
        apply(game, next(filter(None, (command_for(game, seat) for seat in COLOURS))))

    return found


def holders(game):
    return [question.seat for question in game.questions if not question.is_idle]


def twins_of(saved, observer):
    """Two deals that differ in who could react."""
    deals = (Twins(RULES, Game.load(saved), observer, seed) for seed in range(200))
    return next((twins for twins in deals if holders(twins.games[0]) != holders(twins.games[1])), None)


def scripts(twins):
    """The commands for each deal, until a card comes to light. A reaction is left to the clock."""
    steps = []
    while len(steps) < MOST_COMMANDS:
        first = twins.games[0].questions[0]
        is_left = first.topic == "react"
        commands = [Command(seat=first.seat, question=first.id, answer={})] * 2 if is_left else twins.commands()

        hidden = [unseen(game, twins.observer) for game in twins.games]
        for game, command in zip(twins.games, commands, strict=True):
            apply(game, command)
        if hidden != [unseen(game, twins.observer) for game in twins.games]:
            break

        steps.append([(command, is_left) for command in commands])

    return list(zip(*steps, strict=True))


async def received(server, watcher, saved, script):
    """Each request that the bot makes of the channel or the watcher's inbox, with its time, and what commands reply."""
    server.skipped += NOON - server.host.now()
    await server.start_game()
    await server.put(Game.load(saved))
    await server.slash(server.alice, "game settings", reminders=5)
    seen = []
    paths = (f"/channels/{server.channel.id}/", f"/channels/{watcher.user.dm_channel.id}/")
    done = len(server.env.http_requests)

    async def look():
        nonlocal done
        requests = server.env.http_requests
        for request in requests[done:]:
            if request.path.startswith(paths):
                body = {key: value for key, value in (request.json or {}).items() if key != "nonce"}
                seen.append((server.host.now(), request.method, body))
        done = len(requests)

    for command, is_left in script:
        while True:
            question = (await server.game()).question_for(command.seat)
            if not is_left or question is None or question.id != command.question:
                break
            await server.wait(hours=1)
            await look()

        if not is_left:
            await server.wait(hours=6)
            await server.answer(command.seat, command.answer)

        await look()
        for name in ("game status", "game stats", "turn", "orders"):
            reply = await server.slash(watcher, name)
            seen.append((reply.content, [embed.to_dict() for embed in reply.embeds]))

    record = await server.record()
    await lobby.close(server.host, record.id, Caller(server.alice.id, "Alice"))
    await server.settle()
    return [re.sub(rf"(game |:){record.id}\b", "", repr(each)) for each in seen]


@pytest.mark.parametrize(("position", "is_seated"), [(0, False), (1, True)])
async def test_an_observer_receives_the_same_in_both_deals(server, position, is_seated):
    saved = positions()[position]
    seats = [seat for seat in COLOURS if is_seated and twins_of(saved, seat)]
    observer = seats[0] if is_seated else None
    twins = twins_of(saved, observer)
    deals = [game.save() for game in twins.games]
    await server.slash(server.bob, "settings", time_zone="UTC", quiet_hours="20-6")

    watcher = server.people.get(observer, server.dave)
    one, other = [await received(server, watcher, *run) for run in zip(deals, scripts(twins), strict=True)]

    assert one == other
    assert any("the clock passes for you" in each for each in one)
    assert any("The time is up" in each for each in one)
