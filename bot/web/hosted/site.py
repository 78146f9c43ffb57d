"""Where the bot's web table is, and the links that lead to it."""

import re
from dataclasses import dataclass
from typing import Self

from bot.store.web_keys import Kind, Token

TABLE_NAME = re.compile(r"(watch-)?([1-9][0-9]{0,14})")


@dataclass(frozen=True)
class Place:
    """A game's page for its players, or the one for its onlookers. Each has a cookie of its own."""

    game_id: int
    kind: Kind
    """That of the token in its cookie."""

    @classmethod
    def named(cls, table: str) -> Self | None:
        named = TABLE_NAME.fullmatch(table)
        return cls(int(named[2]), Kind.ONLOOKER if named[1] else Kind.BROWSER) if named else None

    @property
    def path(self) -> str:
        return f"/table/{'watch-' if self.kind is Kind.ONLOOKER else ''}{self.game_id}/"


@dataclass(frozen=True)
class Site:
    origin: str
    """As browsers reach it, through the reverse proxy."""
    address: str
    port: int

    @property
    def is_encrypted(self) -> bool:
        return self.origin.startswith("https:")

    def link(self, place: Place, token: Token) -> str:
        """A browser sends nothing that follows the `#`, so neither a preview nor a proxy's log gets the token."""
        return f"{self.origin}{place.path}enter#{token}"
