"""The levels of a game's computer players, as people read and type them."""

from typing import Any

from bot.games.module import GameModule
from engine.core.question import Refusal
from engine.core.rules import Level
from engine.core.text import Text, _
from engine.core.variants import quote, spelling, spellings

NAMES = {Level.EASY: _("Easy"), Level.NORMAL: _("Normal"), Level.HARD: _("Hard")}


def levels_of(module: GameModule[Any]) -> dict[Level, Text]:
    """From the weakest up, each with its name."""
    return {level: NAMES[level] for level in Level if level in module.players}


def read_level(module: GameModule[Any], typed: str) -> Level:
    """Without a word, it is the easy one."""
    if not typed.strip():
        return Level.EASY

    levels = levels_of(module)
    for level, name in levels.items():
        if spelling(typed) in spellings(name, level):
            return level

    reason = _(
        "The computer players of {game} have no level “{level}”, only {levels}.",
        game=module.title,
        level=quote(typed),
        levels=list(levels.values()),
    )
    raise Refusal(reason)


def level_told(module: GameModule[Any], level: Level) -> list[Text]:
    """Nothing, where there is no choice."""
    return [_("Computer players: {level}", level=NAMES[level])] if len(module.players) > 1 else []
