"""What the tables are about, found by their columns, so that one added later is exported and erased with the rest."""

import sqlite3
from dataclasses import dataclass


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    is_required: bool
    is_key: bool


@dataclass(frozen=True)
class Layout:
    name: str
    columns: dict[str, Column]

    @property
    def game_column(self) -> str | None:
        return self._column_for("games", "game_id")

    @property
    def user_column(self) -> str | None:
        return self._column_for("users", "user_id")

    @property
    def serial_column(self) -> str | None:
        """A number that means nothing outside this database."""
        keys = [column.name for column in self.columns.values() if column.is_key]
        return "id" if keys == ["id"] and self.game_column else None

    @property
    def travels(self) -> bool:
        """Whether an export has rows of it. `users` holds only what one bot has learnt of their inboxes.

        A user's `collections` belong to no game, and are their secret.
        """
        is_of_its_players = not self.game_column and "user_id" in self.columns and self.name != "collections"
        return self.is_part_of_games or is_of_its_players

    @property
    def is_part_of_games(self) -> bool:
        """`web_keys` only open them, at this bot alone, and someone who has never played can have one."""
        return bool(self.game_column) and self.name != "web_keys"

    def _column_for(self, own_table: str, reference: str) -> str | None:
        if self.name == own_table:
            return "id"

        return reference if reference in self.columns else None


def layouts(connection: sqlite3.Connection) -> dict[str, Layout]:
    """`games` comes first, since the others refer to it."""
    names = connection.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name != 'games', name"
    )
    return {name: Layout(name, _columns(connection, name)) for (name,) in names.fetchall()}


def _columns(connection: sqlite3.Connection, table: str) -> dict[str, Column]:
    rows = connection.execute('SELECT name, type, "notnull", pk FROM pragma_table_info(?)', (table,))
    return {name: Column(name, kind, bool(required or key), bool(key)) for name, kind, required, key in rows}
