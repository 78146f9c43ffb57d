"""The one way to find a game's module: by the id in `games.ruleset`. It is imported when it is first needed."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from bot.games.module import GameModule
from engine import games
from engine.core.question import Refusal
from engine.core.text import Verbatim, _
from engine.core.variants import quote, spelling, spellings

LONGEST_ID = 20

_installed: dict[str, GameModule[Any]] = {}


def module_of(game: str) -> GameModule[Any]:
    """A database or a file from a later release may name a game that this one refuses."""
    if game in _installed:
        return _installed[game]

    if game not in _packaged():
        raise Refusal(_("This release cannot play a game of {ruleset}.", ruleset=Verbatim(repr(game[:LONGEST_ID]))))

    module: GameModule[Any] = import_module(f"bot.games.{game}.module").MODULE
    return module


def all_modules() -> list[GameModule[Any]]:
    """The default first."""
    return [module_of(game) for game in games.game_ids() if game in _installed or game in _packaged()]


def offered_modules() -> list[GameModule[Any]]:
    return [module for module in all_modules() if module.is_offered]


def module_named(typed: str) -> GameModule[Any]:
    """An offered game, by its id or its title as people type them. Without a name, it is the default one."""
    if spelling(typed) in ("", games.DEFAULT_GAME):
        return module_of(games.DEFAULT_GAME)

    for module in all_modules():
        if spelling(typed) in spellings(module.title, module.id):
            if not module.is_offered:
                raise Refusal(_("{variant} cannot be played yet.", variant=module.title))

            return module

    known = [Verbatim(module.id) for module in offered_modules()]
    raise Refusal(_("There is no game “{name}”. This bot has {games}.", name=quote(typed), games=known))


@contextmanager
def installed(module: GameModule[Any]) -> Iterator[None]:
    """For a while, the bot and the engine know a game that has no package, or a packaged one in another form."""
    before = dict(_installed)
    with nullcontext() if module.id in games.game_ids() else games.installed(module.rules):
        _installed[module.id] = module
        try:
            yield
        finally:
            _installed.clear()
            _installed.update(before)


@cache
def _packaged() -> frozenset[str]:
    return frozenset(each.name for each in files("bot.games").iterdir() if each.joinpath("module.py").is_file())
