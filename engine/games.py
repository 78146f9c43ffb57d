"""The one way to find a game: `engine/<id>/game.py` holds its `RULES`, and is imported when they are first needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from engine.core.rules import Rules

DEFAULT_GAME = "ti4"

_installed: dict[str, Rules[Any]] = {}


class UnknownGame(LookupError):
    """This release has no game of that id."""


def game_ids() -> list[str]:
    """The default first. A game that players are not offered yet is among them."""
    return sorted({*_packaged(), *_installed}, key=lambda game: (game != DEFAULT_GAME, game))


def rules_of(game: str) -> Rules[Any]:
    if game in _installed:
        return _installed[game]

    if game not in _packaged():
        raise UnknownGame(game)

    rules: Rules[Any] = import_module(f"engine.{game}.game").RULES
    return rules


@contextmanager
def installed(rules: Rules[Any]) -> Iterator[None]:
    """Makes a game known for a while that has no package here, such as a test's."""
    _installed[rules.id] = rules
    try:
        yield
    finally:
        del _installed[rules.id]


@cache
def _packaged() -> frozenset[str]:
    return frozenset(package.name for package in files("engine").iterdir() if package.joinpath("game.py").is_file())
