"""`python -m tests.saves` writes each game's manifest, and adds the sample games that are missing."""

import sys
from typing import Annotated

import typer

from tests.saves.games import GAMES
from tests.saves.harvest import regenerate


def main(afresh: Annotated[bool, typer.Option("--afresh", help="Drop the unreleased samples first.")] = False):
    unreleased = [game for game in GAMES if game.current_format > game.released]
    if not unreleased:
        sys.exit("Each game's format is released. Begin another: see docs/developing/saves.md.")

    missing = set()
    for game in unreleased:
        harvest = regenerate(game, afresh=afresh)
        typer.echo(f"{game}, format {game.current_format}: {len(harvest.saves)} new sample games.")
        missing |= harvest.missing

    if missing:
        sys.exit(f"No search has come upon these, so stage them: {', '.join(sorted(missing))}")


typer.run(main)
