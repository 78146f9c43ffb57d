"""Running games with their whole history and their log, as a bot that has been up for months holds them."""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from bot.games.ti4.module import MODULE as TI4
from bot.host.host import Change, Host
from bot.store import games, history
from bot.store.database import Statement
from bot.store.history import Kind, Snapshot, Step
from tests.bot.loopback.stock import USERS_PER_GAME, Course, Nobody, place_of

PATTERN = 10**6
"""The id of the game from which steps are copied."""


@dataclass(frozen=True)
class LongGame:
    course: Course
    index: int
    """Of the position at which it stands. Not the first."""
    computers: int


async def stock_long_games(path, long_games):
    """Game N is the Nth of these, in channel N. No message is owed."""
    host = Host(path, Nobody())
    await host.database.open()
    for course, of_course in groupby(enumerate(long_games, 1), lambda numbered: numbered[1].course):
        await host.database.commit(games.add(place_of(PATTERN)), *_steps_of(course))
        for game_id, long_game in of_course:
            await _put(host, game_id, long_game)

        await host.database.write("DELETE FROM games WHERE id = ?", PATTERN)

    await host.database.write("DELETE FROM outbox")
    await host.database.write("UPDATE games SET computers_due = 0")
    await host.database.write("UPDATE timers SET calls = '[]', due = ?", host.now() + 12 * 3600)
    await host.close()


def _steps_of(course):
    """Step N holds the position at index N - 1."""
    first = course.positions[0]
    yield history.add(PATTERN, Step(1, Kind.START, 0), None, [], first.state, None)

    before = Snapshot(first.state, 1)
    for number, (cause, position) in enumerate(pairwise(course.positions), 2):
        outcome = cause.outcome
        step = Step(
            number,
            Kind.COMMAND,
            at=0,
            seat=cause.command.seat,
            irreversible=outcome.irreversible,
            milestone=outcome.milestone,
            public=any(entry.audience is None for entry in outcome.entries),
        )
        yield history.add(PATTERN, step, cause.command, outcome.entries, position.state, before)
        before = Snapshot(position.state, history.base_of(number, before))


async def _put(host, game_id, long_game):
    """The computers get seats that are not awaited, since they would have answered at once."""
    course, index = long_game.course, long_game.index
    game = TI4.rules.load(course.positions[index].state)
    computers = [seat for seat in game.players if not game.question_for(seat)][: long_game.computers]

    users = enumerate(course.players, game_id * USERS_PER_GAME)
    players = [
        player if player.seat in computers else replace(player, user_id=user_id, name=f"Player {user_id}")
        for user_id, player in users
    ]
    record = replace(place_of(game_id), options=course.options, step=index, players=tuple(players))
    await host.database.commit(games.add(record), *games.seat_players(game_id, players), await _copy(host, record))

    cause = course.positions[index - 1]
    seat = cause.command.seat
    change = Change(Kind.COMMAND, game, cause.outcome, (), seat, record.seated[seat].user_id, cause.command)
    await host.store(record, await host.history.snapshot(game_id, index), change)


async def _copy(host, record):
    changed = {"game_id": "?1", "user_id": "(SELECT user_id FROM players WHERE game_id = ?1 AND seat = steps.seat)"}
    names = await host.database.rows("SELECT name FROM pragma_table_info('steps')")
    columns = ", ".join(changed.get(name, name) for (name,) in names)
    sql = f"INSERT INTO steps SELECT {columns} FROM steps WHERE game_id = ?2 AND number <= ?3"
    return Statement(sql, (record.id, PATTERN, record.step))
