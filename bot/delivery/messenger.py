"""What the host needs of Discord in order to speak unasked."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from render.picture import Picture


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    primary: bool = False


@dataclass(frozen=True)
class Letter:
    text: str = ""
    pictures: Sequence[Picture] = ()
    buttons: Sequence[Button] = ()
    pings: Sequence[int] = ()
    """The only users whom it notifies. A letter that pings nobody arrives silently, unless it is `loud`."""
    loud: bool = False
    mentions: Sequence[int] = ()
    """Others for whom it is marked as a mention, without a notification."""


class Failure(Enum):
    FORBIDDEN = auto()
    MISSING = auto()
    REJECTED = auto()
    """Discord would never take this letter."""
    OUTAGE = auto()


class Undelivered(Exception):
    def __init__(self, failure: Failure, detail: str, retry_after: float = 0) -> None:
        super().__init__(detail)
        self.failure = failure
        self.retry_after = retry_after


class Messenger(Protocol):
    """Each method raises `Undelivered` if it fails."""

    async def post(self, channel_id: int, letter: Letter, nonce: str) -> int:
        """Returns the message's id. For a few minutes, the same nonce gives the same message."""

    async def edit(self, channel_id: int, message_id: int, letter: Letter) -> None:
        """The letter's pictures take the place of the message's."""

    async def pin(self, channel_id: int, message_id: int) -> None: ...

    async def delete(self, channel_id: int, message_id: int) -> None: ...

    async def open_dm(self, user_id: int) -> int:
        """Returns the id of the channel."""

    async def has_left(self, guild_id: int, user_id: int) -> bool: ...

    async def has_access(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        """Whether a user can see a channel, and click in it."""
