"""`--game` and `--sets`, for the subcommands that serve any game."""

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from engine.core.question import Refusal
from engine.core.text import Wording

if TYPE_CHECKING:
    from bot.games.module import GameModule
    from engine.core.edition import Edition

GameName: TypeAlias = Annotated[str, typer.Option("--game", help="The game, by its id.")]
SetNames: TypeAlias = Annotated[str, typer.Option("--sets", help="Its expansions, with commas between.")]


def chosen_edition(game: str, sets: str) -> "tuple[GameModule[Any], Edition]":
    from bot.games.registry import module_named

    try:
        module = module_named(game)
    except Refusal as refusal:
        raise typer.BadParameter(Wording()(refusal.reason), param_hint="--game") from None

    try:
        return module, module.rules.offering.read(sets)
    except Refusal as refusal:
        raise typer.BadParameter(Wording()(refusal.reason), param_hint="--sets") from None
