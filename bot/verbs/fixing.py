"""Verbs with which an admin sets a game right by hand. They go through the rules of agreement in `bot/admin`."""

from collections.abc import Callable
from typing import Any

from bot.admin import fixes
from bot.host.loader import Loaded
from bot.host.lobby import require_admin
from bot.verbs.request import Request, Told
from bot.verbs.verb import Group
from engine.core.text import _

ADMIN = Group("admin", _("For the game's host and the server's managers"))
FIX = Group("fix", _("Set something right by hand. The table is told"), within=ADMIN)


async def fix(request: Request, change: Callable[[Any], str]) -> Told:
    """`change` alters the game, logs what it does, and returns that as the game's `Referee.fix` reads it."""
    lines = await fixes.fix(request.host, request.record.id, request.caller, change)
    return Told.lines((await request.salvage()).say, *lines)


async def for_admin(request: Request) -> Loaded:
    """The game, for suggestions. They are to come from its public view alone, since an admin may be playing."""
    require_admin(request.record, request.caller)
    return await request.salvage()
