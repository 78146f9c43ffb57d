"""Positions to begin from, and putting one on a practice table."""

from bot.games.ti4.options import Options
from bot.host import lobby
from bot.host.host import Change
from bot.store import games
from bot.store.games import Player
from bot.store.history import Kind
from bot.web.practice.games import GUILD_ID
from data.ti4 import Phase
from engine.core.command import Outcome
from engine.core.table import Entry
from engine.core.text import _


async def lay(table, game, names=("Alice",)):
    """People with these names take the first seats. Returns the game's id."""
    host, seats = table.host, list(game.players)
    players = [
        Player(number if name else None, name, seat, game.players[seat].colour.value)
        for number, (seat, name) in enumerate(zip(seats, [*names, *[""] * len(seats)], strict=False), 1)
    ]
    record = await lobby.create(
        host,
        lobby.Caller(1, names[0]),
        guild_id=GUILD_ID,
        channel_id=await host.games.next_id(),
        name="Staged",
        seats=len(seats),
        options=Options().model_dump_json(),
    )
    await host.database.commit(*games.seat_players(record.id, players))

    async with host.changing(record.id) as seated:
        outcome = Outcome([Entry(_("{player}'s turn", player=seats[0]), heading=True)], True, True)
        await host.store(seated, None, Change(Kind.START, game, outcome))

    return record.id


def expansion(scene):
    """Sol may take Abyz and Fria next door, or build at home."""
    scene.tiles({"201": "Abyz", "302": "Wellon"})
    scene.seat(
        "sol",
        units={"301": "2 carriers, destroyer", "Jord": "4 infantry, space dock"},
        planets=["Wellon"],
        trade_goods=2,
        secrets=["Master the Laws of Physics"],
    )
    scene.seat("hacan", units={"304": "carrier"}, commodities=3, hand=["Sabotage"])
    scene.start(objectives=["Corner the Market"])
    return scene.game


def battle(scene):
    """Sol may attack Hacan's cruisers at 201. In the first round each side scores one hit, and then Sol wins."""
    scene.seat("sol", units={"301": "dreadnought, cruiser"})
    scene.seat("hacan", units={"201": "2 cruisers"})
    scene.dice(9, 2, 8, 1, 10, 10, 1)
    return scene.game


def vote(scene):
    scene.tiles({"302": "Wellon"})
    scene.seat("sol", planets=["Wellon"])
    scene.seat("hacan")
    scene.start(Phase.AGENDA, agendas=["Fleet Regulations", "Mutiny"], speaker="winnu")
    return scene.game


def last_point(scene):
    """Sol needs one point, and has met an objective."""
    scene.seat("sol", points=9, trade_goods=5)
    scene.seat("hacan", points=4)
    scene.start(Phase.STATUS, objectives=["Negotiate Trade Routes"])
    return scene.game
