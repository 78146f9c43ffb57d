"""The operator's log. The operator may be playing, so it holds no token, no seed and no hand."""

import logging
import sqlite3
import traceback
from types import TracebackType
from typing import Any

import discord

HARMLESS = (discord.DiscordException, OSError, sqlite3.OperationalError)


class Discreet(logging.Formatter):
    """Shows where a fault arose and of what kind it is. Its message could quote a card, or a whole saved game."""

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        """Below its first line, asyncio quotes a failed task with its exception."""
        line = super().formatMessage(record)
        return line.partition("\n")[0] if record.name == "asyncio" else line

    def formatException(self, ei: Any) -> str:  # noqa: N802
        _kind, error, trace = ei
        message = f": {error}" if isinstance(error, HARMLESS) and error.__cause__ is None else ""
        places = traceback.format_tb(trace, _frames_before_the_rules(trace))
        return f"{''.join(places)}{type(error).__name__}{message}"


def _frames_before_the_rules(trace: TracebackType | None) -> int | None:
    """Which of the rules was running could show a card that someone holds."""
    modules = [frame.f_globals.get("__name__", "") for frame, _line in traceback.walk_tb(trace)]
    return next((depth for depth, module in enumerate(modules) if module.startswith("engine.")), None)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])

    # Below this level it logs session ids, and then whole requests.
    logging.getLogger("discord").setLevel(logging.WARNING)
