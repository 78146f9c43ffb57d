"""Many running games, made cheaply: a few are played, and positions from them are copied."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

from bot.games.ti4.module import MODULE as TI4
from bot.games.ti4.options import Options
from bot.host.host import Change, Host
from bot.store import games, history
from bot.store.games import GameRecord, Player
from bot.store.history import STEPS_PER_BASE, Kind, Snapshot, Step
from engine.core.command import Command, Outcome, advance, apply
from engine.core.rules import Level
from engine.ti4.editions import OFFERING

SEATS = 6
GAMES_PER_SERVER = 100
USERS_PER_GAME = 10


class Nobody:
    """A messenger whose letters go nowhere."""

    async def post(self, *_details):
        return 1

    edit = pin = delete = open_dm = has_left = has_access = post


@dataclass(frozen=True)
class Position:
    round: int
    state: bytes
    command: Command
    """What a computer player did there."""
    outcome: Outcome


class Course:
    """A six-player game to 14 points, as far as it has been asked for."""

    def __init__(self, seed="1"):
        self.options = Options(edition=OFFERING.edition(options={"points": 14})).model_dump_json()
        self.game, self.players = TI4.setup.begin(self.options, [Player(None, "")] * SEATS, seed)
        self.positions = []
        advance(self.game)

    def play(self, steps=None, rounds=8):
        self.positions += islice(self._moves(rounds), steps)
        return self

    def _moves(self, rounds):
        game = self.game
        while game.winner is None and game.round <= rounds:
            command = next(filter(None, (TI4.players[Level.EASY](game, seat) for seat in game.players)))
            yield Position(game.round, game.save().encode(), command, apply(game, command))

    def spread(self, per_round):
        """The indexes of positions spaced evenly through each round, with the rounds taking turns."""
        rounds = {}
        for index, position in enumerate(self.positions):
            rounds.setdefault(max(1, position.round), []).append(index)

        return [each[len(each) * part // per_round] for part in range(per_round) for each in rounds.values()]


def place_of(game_id):
    return GameRecord(game_id, 1 + game_id // GAMES_PER_SERVER, game_id, "Stock", 1, "ti4", "", SEATS, "en")


async def stock(path, course, indexes, total=None, computers=0):
    """Game N stands at the Nth of these positions, round and round, in channel N. No message is owed."""
    host = Host(path, Nobody())
    await host.database.open()
    for game_id, index in enumerate(indexes, 1):
        await _put(host, course, game_id, index, computers)

    await host.database.write("DELETE FROM outbox")
    await host.database.write("UPDATE timers SET calls = '[]', due = ?", host.now() + 12 * 3600)
    await host.close()
    _multiply(path, len(indexes), total or len(indexes))


async def _put(host, course, game_id, index, computers):
    """With the steps back to the last whole snapshot, since loading has to read those."""
    players = [
        replace(player, user_id=game_id * USERS_PER_GAME + place, name=f"Player {place}")
        if place >= computers
        else player
        for place, player in enumerate(course.players)
    ]
    earlier = course.positions[index - index % STEPS_PER_BASE : index]
    record = replace(place_of(game_id), options=course.options, step=len(earlier), players=tuple(players))

    before, statements = None, [games.add(record), *games.seat_players(game_id, players)]
    for number, position in enumerate(earlier, 1):
        statements.append(history.add(game_id, Step(number, Kind.START, 0), None, [], position.state, before))
        before = Snapshot(position.state, 1)

    await host.database.commit(*statements)
    game = TI4.rules.load(course.positions[index].state)
    await host.store(record, before, Change(Kind.START, game, Outcome([], True, False)))


def _multiply(path, present, total):
    with closing(sqlite3.connect(path)) as connection, connection:
        while present < total:
            for table in ("games", "players", "awaited", "timers", "steps"):
                key = "id" if table == "games" else "game_id"
                shifted = {
                    key: f"{key} + {present}",
                    "channel_id": f"id + {present}",
                    "guild_id": f"1 + (id + {present}) / {GAMES_PER_SERVER}",
                    "user_id": f"user_id + {present * USERS_PER_GAME}",
                }
                names = connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
                columns = ", ".join(shifted.get(name, name) for (name,) in names)
                connection.execute(
                    f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {key} <= {total - present}"
                )

            present *= 2
