"""Words about a game that need no table: its title, its sets, a lobby's refusals."""

from typing import Any

from bot.games.module import GameModule
from data.catalogues import SOURCE_LANGUAGE
from engine.core.text import Wording


def wording_of(module: GameModule[Any], language: str = SOURCE_LANGUAGE) -> Wording:
    return Wording(module.rules.glossary(None), language)
