"""A fix as data, so that it can wait for someone's agreement."""

from collections.abc import Callable
from inspect import getmembers, isfunction

from pydantic import JsonValue, RootModel, validate_call

from engine.core.procedure import Record
from engine.ti4.fixes import board, hands, holdings, laws, markers, sheets
from engine.ti4.state import Game

DEEDS: dict[str, Callable[..., None]] = {
    name: function
    for module in (board, hands, holdings, laws, markers, sheets)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}


class Deed(Record):
    """A call of one of `DEEDS`, without the game."""

    name: str
    arguments: list[JsonValue]
    options: dict[str, JsonValue]


class Fix(RootModel[list[Deed]]):
    def carry_out(self, game: Game) -> None:
        for deed in self.root:
            validate_call(DEEDS[deed.name])(game, *deed.arguments, **deed.options)
