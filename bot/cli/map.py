"""`mecatol map`: reads or generates a galaxy."""

import json
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import app
from bot.cli.game_options import GameName, SetNames, chosen_edition
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.games import DEFAULT_GAME

if TYPE_CHECKING:
    from bot.games.maps import Map


# A map string may begin with -1, which is no option.
@app.command(name="map", context_settings={"ignore_unknown_options": True})
def show_map(
    string: Annotated[str | None, typer.Argument(help="A map string. Without one, a galaxy is generated.")] = None,
    *,
    game: GameName = DEFAULT_GAME,
    sets: SetNames = "",
    players: Annotated[int | None, typer.Option(help="How many homes it has. As in the string, or else 6.")] = None,
    homes: Annotated[str, typer.Option(help="Their positions, if the string leaves them open.")] = "",
    seed: Annotated[int | None, typer.Option(min=0, help="Generates the same galaxy again.")] = None,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Write the picture to this PNG file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    details: Annotated[bool, typer.Option("--details", help="Add the hyperlanes and the string to the JSON.")] = False,
) -> None:
    """Read a map string or generate a galaxy, and show how fair it is."""
    if string is None and homes:
        raise typer.BadParameter("it goes with a map string", param_hint="--homes")
    if string is not None and seed is not None:
        raise typer.BadParameter("it is for a generated galaxy, so give no map string", param_hint="--seed")

    module, edition = chosen_edition(game, sets)
    maps, counts, title = module.maps, module.rules.seat_counts(edition), Wording()(module.title)
    if maps is None:
        raise typer.BadParameter(f"{title} has no maps.", param_hint="--game")
    if players is not None and players not in counts:
        raise typer.BadParameter(f"choose one of {', '.join(map(str, counts))}", param_hint="--players")

    try:
        if string is None:
            galaxy = maps.generated(edition, players, Random(seed))
        else:
            galaxy = maps.read(edition, string, players, homes)
    except Refusal as refusal:
        typer.echo(Wording(module.rules.glossary(None))(refusal.reason), err=True)
        raise typer.Exit(2) from None

    if out:
        _write_picture(galaxy, out)

    if details:
        typer.echo(json.dumps(galaxy.facts() | galaxy.details()))
    else:
        typer.echo(json.dumps(galaxy.facts()) if as_json else galaxy.report())


def _write_picture(galaxy: "Map", out: Path) -> None:
    try:
        out.write_bytes(galaxy.picture().png)
    except OSError as error:
        typer.echo(f"The picture cannot be written to {out}: {error.strerror}.", err=True)
        raise typer.Exit(1) from None
