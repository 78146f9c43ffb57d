"""The operator's log. The operator may be playing, so it holds no seed and no hand."""

import logging
import sqlite3
import traceback
from typing import Any

import discord

HARMLESS = (discord.DiscordException, OSError, sqlite3.OperationalError)


class Discreet(logging.Formatter):
    """Shows where a fault arose and of what kind it is. Its message could quote a card, or a whole saved game."""

    def formatException(self, ei: Any) -> str:  # noqa: N802
        _kind, error, trace = ei
        message = f": {error}" if isinstance(error, HARMLESS) and error.__cause__ is None else ""
        return f"{''.join(traceback.format_tb(trace))}{type(error).__name__}{message}"


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
