"""Finds what a command means in the game at hand."""

from contextlib import suppress
from typing import Any

from bot.games.module import GameModule
from bot.games.registry import module_of, offered_modules
from bot.host.loader import NO_GAME
from bot.verbs.common import COMMON_VERBS
from bot.verbs.request import Reply, Request
from bot.verbs.verb import Suggestions, Verb, Words
from engine.core.question import Refusal
from engine.core.text import Verbatim, _


def verbs_of(module: GameModule[Any]) -> dict[str, Verb]:
    """By their paths. A game's own takes the place of a common one."""
    return {verb.path: verb for verb in (*COMMON_VERBS, *module.verbs)}


async def carry_out(path: str, request: Request) -> Reply:
    verb = _meant_by(path, request)
    return await verb.action(request, *verb.read(request.values))


async def complete(path: str, name: str, typed: str, request: Request) -> Suggestions:
    """For the field of this name, in which so much has been typed."""
    with suppress(Refusal):
        for field in _meant_by(path, request).fields:
            if field.name == name and isinstance(field, Words) and field.complete:
                return await field.complete(request, typed)

    return {}


def _meant_by(path: str, request: Request) -> Verb:
    if request.game is None:
        meanings = (verbs_of(module).get(path) for module in offered_modules())
        if verb := next((each for each in meanings if each and not each.needs_a_game), None):
            return verb

        raise Refusal(NO_GAME)

    module = module_of(request.game.ruleset)
    if verb := verbs_of(module).get(path):
        return verb

    reason = _("{game} has no `/{command}`. `/turn` shows what you can do.", game=module.title, command=Verbatim(path))
    raise Refusal(reason)
