"""`mecatol map`: reads or generates a galaxy."""

import json
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import app
from data.ti4 import BASE_BOX

if TYPE_CHECKING:
    from engine.ti4.maps import Galaxy

FULL_TABLE = 6


# A map string may begin with -1, which is no option.
@app.command(name="map", context_settings={"ignore_unknown_options": True})
def show_map(
    string: Annotated[str | None, typer.Argument(help="A map string. Without one, a galaxy is generated.")] = None,
    *,
    players: Annotated[
        int | None, typer.Option(min=3, max=6, help="How many homes it has. As in the string, or else 6.")
    ] = None,
    homes: Annotated[str, typer.Option(help="Their positions, if the string leaves them open.")] = "",
    seed: Annotated[int | None, typer.Option(min=0, help="Generates the same galaxy again.")] = None,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="Write the picture to this PNG file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    details: Annotated[bool, typer.Option("--details", help="Add the hyperlanes and the string to the JSON.")] = False,
) -> None:
    """Read a map string or generate a galaxy, and show how fair it is."""
    from engine.core.question import Refusal
    from engine.core.text import Wording
    from engine.ti4.galaxy import generated
    from engine.ti4.notation.map_strings import read_map

    if string is None and homes:
        raise typer.BadParameter("it goes with a map string", param_hint="--homes")
    if string is not None and seed is not None:
        raise typer.BadParameter("it is for a generated galaxy, so give no map string", param_hint="--seed")

    try:
        galaxy = (
            generated(BASE_BOX, players or FULL_TABLE, Random(seed))
            if string is None
            else read_map(BASE_BOX, string, players, homes)
        )
    except Refusal as refusal:
        typer.echo(Wording()(refusal.reason), err=True)
        raise typer.Exit(2) from None

    if out:
        _write_picture(galaxy, out)

    typer.echo(_as_json(galaxy, details=details) if as_json or details else _as_table(galaxy))


def _write_picture(galaxy: "Galaxy", out: Path) -> None:
    from render.ti4.preview import draw_preview

    try:
        out.write_bytes(draw_preview(galaxy).png)
    except OSError as error:
        typer.echo(f"The picture cannot be written to {out}: {error.strerror}.", err=True)
        raise typer.Exit(1) from None


def _as_json(galaxy: "Galaxy", *, details: bool) -> str:
    from engine.ti4.notation.map_strings import write_map

    tiles = {position: str(number) for position, number in sorted(galaxy.tiles.items())}
    hyperlanes = {position: str(tile) for position, tile in sorted(galaxy.hyperlanes.items())}
    more = {"hyperlanes": hyperlanes, "string": write_map(galaxy)} if details else {}
    return json.dumps({"homes": sorted(galaxy.homes), "tiles": tiles, **more})


def _as_table(galaxy: "Galaxy") -> str:
    from engine.ti4.balance import balance
    from engine.ti4.notation.map_strings import write_map

    rows = [
        f"{home:4}  {wealth.resources:9.1f}  {wealth.influence:9.1f}  {wealth.value:5.1f}"
        for home, wealth in balance(galaxy).items()
    ]
    return "\n".join([write_map(galaxy), "", "Home  Resources  Influence  Value", *rows])
