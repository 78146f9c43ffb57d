"""Where each game is played, by whom, and whom it waits for."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum, auto
from hashlib import blake2b

from bot.store import web_keys
from bot.store.database import Database, Statement
from engine.core.question import Seat
from engine.core.rules import Level


class Status(StrEnum):
    LOBBY = auto()
    RUNNING = auto()
    WON = auto()
    """It has a result, and an admin can still go back."""
    CLOSED = auto()


@dataclass(frozen=True)
class Player:
    """Who sits in a seat. In a lobby, a seat or a colour of None is left to chance."""

    user_id: int | None
    """None for a computer player."""
    name: str
    seat: Seat | None = None
    colour: str | None = None

    @property
    def identity(self) -> str:
        """Tells players apart for a whole game. Where seats change after a draft, they have colours."""
        return self.colour or self.seat or ""


@dataclass(frozen=True)
class GameRecord:
    id: int
    guild_id: int
    channel_id: int
    name: str
    host_id: int
    ruleset: str
    """The id of its `GameModule`."""
    options: str
    """The set-up choices, which only the game's `Setup` can read."""
    seats: int
    language: str
    status: Status = Status.LOBBY
    step: int = 0
    """The number of the latest step, whose snapshot is the game as it stands."""
    notice_id: int | None = None
    """The message that shows the lobby, or says who is awaited."""
    computers_due: bool = False
    reaction_hours: int = 12
    """The clock. Like `reminder_hours`, it is off at 0."""
    times_secondaries: bool = False
    reminder_hours: int = 12
    paused_since: int | None = None
    pins_map: bool = False
    map_id: int | None = None
    """The pinned message that shows the map."""
    whispers: bool = True
    level: Level = Level.EASY
    """That of its computer players."""
    computers_stuck: bool = False
    """Whether a computer player could make no move at all, when they last tried."""
    players: tuple[Player, ...] = ()

    def player(self, user_id: int) -> Player | None:
        return next((player for player in self.players if player.user_id == user_id), None)

    @property
    def seated(self) -> dict[Seat, Player]:
        return {player.seat: player for player in self.players if player.seat}

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat, player in self.seated.items() if player.user_id is None]


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def by_id(self, game_id: int) -> GameRecord | None:
        return next(iter(await self._where("id = ?", game_id)), None)

    async def in_channel(self, channel_id: int) -> GameRecord | None:
        return next(iter(await self._where("channel_id = ? AND status != 'closed'", channel_id)), None)

    async def played_in(self, channel_id: int) -> str | None:
        """The `ruleset` of a channel's game."""
        sql = "SELECT ruleset FROM games WHERE channel_id = ? AND status != 'closed'"
        return next((row["ruleset"] for row in await self._database.rows(sql, channel_id)), None)

    async def latest_in(self, channel_id: int) -> GameRecord | None:
        """The game of a channel, or else the last one that was closed there."""
        closed = "id = (SELECT max(id) FROM games WHERE channel_id = ?)"
        return await self.in_channel(channel_id) or next(iter(await self._where(closed, channel_id)), None)

    async def in_guild(self, guild_id: int) -> list[GameRecord]:
        return await self._where("guild_id = ? AND status != 'closed'", guild_id)

    async def of_user(self, user_id: int) -> list[GameRecord]:
        return await self._where(
            "id IN (SELECT game_id FROM players WHERE user_id = ?) AND status != 'closed'", user_id
        )

    async def with_computers_due(self) -> list[int]:
        return [row["id"] for row in await self._database.rows("SELECT id FROM games WHERE computers_due")]

    async def next_id(self) -> int:
        [(last,)] = await self._database.rows("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'")
        return int(last or 0) + 1

    async def awaited_since(self, game_id: int, known_to: Collection[Seat | None]) -> dict[Seat, int]:
        """Whoever has stopped the game is among them only if it is `known_to` their seat."""
        rows = await self._database.rows("SELECT seat, since, unnamed FROM awaited WHERE game_id = ?", game_id)
        return {row["seat"]: row["since"] for row in rows if not row["unnamed"] or row["seat"] in known_to}

    async def hand_seen_by(self, game_id: int, user_id: int) -> str | None:
        """The `identity` under which a user has sat since the game began, if any."""
        rows = await self._database.rows(
            "SELECT colour FROM hands_seen WHERE game_id = ? AND user_id = ?", game_id, user_id
        )
        return rows[0]["colour"] if rows else None

    async def _where(self, condition: str, value: int) -> list[GameRecord]:
        rows = await self._database.rows(
            "SELECT games.*, user_id, players.name AS player, seat, colour"
            f" FROM games LEFT JOIN players ON game_id = id WHERE {condition} ORDER BY id, place",
            value,
        )

        records = []
        players: dict[int, list[Player]] = {row["id"]: [] for row in rows}
        for row in rows:
            if row["player"] is not None:
                players[row["id"]].append(Player(*row[-4:]))

        for row in {row["id"]: row for row in rows}.values():
            columns = dict(zip(row.keys()[:-4], row, strict=False))
            columns.update(
                status=Status(row["status"]), level=Level(row["level"]), computers_due=bool(row["computers_due"])
            )
            records.append(GameRecord(**columns, players=tuple(players[row["id"]])))

        return records


def alias_of(user_id: int) -> int:
    """Stands for a user who has been forgotten. It is too short to give the id back, and is no user's id."""
    return -int.from_bytes(blake2b(str(user_id).encode(), digest_size=4).digest())


def add(record: GameRecord) -> Statement:
    columns = {name: value for name, value in vars(record).items() if name != "players"}
    gaps = ", ".join("?" * len(columns))
    return Statement(f"INSERT INTO games ({', '.join(columns)}) VALUES ({gaps})", tuple(columns.values()))


def note_founder(game_id: int, user_id: int) -> Statement:
    """Hosts change, but a game's name stays its founder's words, and is deleted with their data."""
    return Statement("INSERT INTO founders VALUES (?, ?)", (game_id, user_id))


def drop_aliases(game_id: int) -> Statement:
    """Those of forgotten users, which are negative. A closed game has no hand to guard."""
    return Statement("DELETE FROM hands_seen WHERE game_id = ? AND user_id < 0", (game_id,))


def update(game_id: int, **columns: object) -> Statement:
    assignments = ", ".join(f"{column} = ?" for column in columns)
    return Statement(f"UPDATE games SET {assignments} WHERE id = ?", (*columns.values(), game_id))


def rest_computers(record: GameRecord, *, stuck: bool) -> Statement:
    """Not if the game has moved on since this record was read."""
    sql = "UPDATE games SET computers_due = 0, computers_stuck = ? WHERE id = ? AND step = ?"
    return Statement(sql, (stuck, record.id, record.step))


def seat_players(game_id: int, players: Sequence[Player]) -> list[Statement]:
    return [
        Statement("DELETE FROM players WHERE game_id = ?", (game_id,)),
        *(
            Statement("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?)", (game_id, place, *astuple(player)))
            for place, player in enumerate(players)
        ),
        Statement(
            "INSERT OR REPLACE INTO hands_seen SELECT game_id, user_id, coalesce(colour, seat)"
            " FROM players JOIN games ON id = game_id WHERE game_id = ? AND step AND user_id IS NOT NULL",
            (game_id,),
        ),
        web_keys.end_for_the_unseated(game_id),
    ]


def stop_waiting_for_all_but(game_id: int, seats: Collection[Seat]) -> Statement:
    gaps = ", ".join("?" * len(seats))
    return Statement(f"DELETE FROM awaited WHERE game_id = ? AND seat NOT IN ({gaps})", (game_id, *seats))
