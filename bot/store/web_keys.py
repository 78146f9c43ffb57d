"""The tokens that open a game's web table. Only their digests are kept, so nothing that is stored opens anything."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum, auto
from hashlib import sha256
from typing import NewType

from bot.store.database import Database, Statement

Token = NewType("Token", str)

MOST_OF_A_KIND = 10
"""For one user in one game. A further one ends their oldest."""


class Kind(StrEnum):
    LINK = auto()
    """It opens nothing, and can be exchanged once for a browser's."""
    BROWSER = auto()
    ONLOOKER = auto()


LIFETIMES = {Kind.LINK: timedelta(minutes=10), Kind.BROWSER: timedelta(days=60), Kind.ONLOOKER: timedelta(days=365)}


@dataclass(frozen=True)
class WebKeys:
    """Those of one game, at one moment."""

    database: Database
    game_id: int
    now: int

    async def issue(self, kind: Kind, user_id: int) -> Token:
        token = _new_token()
        await self.database.commit(
            Statement("DELETE FROM web_keys WHERE until <= ?", (self.now,)),
            Statement(
                "INSERT INTO web_keys VALUES (?, ?, ?, ?, ?)",
                (_digest(token), self.game_id, user_id, kind, self._end_of(kind)),
            ),
            self._keep_newest(kind, user_id),
        )
        return token

    async def owner(self, kind: Kind, token: Token) -> int | None:
        """The user to whom it was issued, if it still holds."""
        sql = "SELECT user_id FROM web_keys WHERE digest = ? AND game_id = ? AND kind = ? AND until > ?"
        rows = await self.database.rows(sql, _digest(token), self.game_id, kind, self.now)
        return rows[0]["user_id"] if rows else None

    async def exchange(self, link: Token) -> Token | None:
        """The link's row becomes the browser's, so of two that come at once only one gets it."""
        user_id = await self.owner(Kind.LINK, link)
        if user_id is None:
            return None

        token = _new_token()
        await self.database.write(
            "UPDATE web_keys SET digest = ?, kind = ?, until = ? WHERE digest = ?",
            *(_digest(token), Kind.BROWSER, self._end_of(Kind.BROWSER), _digest(link)),
        )
        await self.database.commit(self._keep_newest(Kind.BROWSER, user_id))
        return token if await self.owner(Kind.BROWSER, token) == user_id else None

    async def end(self, token: Token) -> None:
        await self.database.write("DELETE FROM web_keys WHERE digest = ?", _digest(token))

    async def end_all_of(self, user_id: int) -> None:
        await self.database.write("DELETE FROM web_keys WHERE game_id = ? AND user_id = ?", self.game_id, user_id)

    async def end_all_for_onlookers(self) -> None:
        await self.database.write("DELETE FROM web_keys WHERE game_id = ? AND kind = ?", self.game_id, Kind.ONLOOKER)

    def _end_of(self, kind: Kind) -> int:
        return self.now + int(LIFETIMES[kind].total_seconds())

    def _keep_newest(self, kind: Kind, user_id: int) -> Statement:
        return Statement(
            "DELETE FROM web_keys WHERE rowid IN (SELECT rowid FROM web_keys"
            " WHERE game_id = ? AND user_id = ? AND kind = ? ORDER BY until DESC, rowid DESC LIMIT -1 OFFSET ?)",
            (self.game_id, user_id, kind, MOST_OF_A_KIND),
        )


def end_for_the_unseated(game_id: int) -> Statement:
    """For good: whoever gets their seat back needs a new link."""
    return Statement(
        "DELETE FROM web_keys WHERE game_id = ?1 AND kind != ?2"
        " AND user_id NOT IN (SELECT user_id FROM players WHERE game_id = ?1 AND user_id IS NOT NULL)",
        (game_id, Kind.ONLOOKER),
    )


def end_all(game_id: int) -> Statement:
    return Statement("DELETE FROM web_keys WHERE game_id = ?", (game_id,))


def _new_token() -> Token:
    return Token(secrets.token_urlsafe(32))


def _digest(token: Token) -> bytes:
    """A cookie can hold any bytes."""
    return sha256(token.encode(errors="replace")).digest()
