"""`python -m tests.saves` writes the manifest and the saved games of the current format anew."""

import sys
from typing import Annotated

import typer

from tests.saves import manifest, shelf
from tests.saves.harvest import Harvest


def regenerate(
    unreleased: Annotated[bool, typer.Option("--unreleased", help="No game is stored in this format yet.")] = False,
):
    current = manifest.current()
    if not unreleased:
        stored = manifest.stored()
        if stored["format"] == current["format"] and (stranded := manifest.strandings(stored, current)):
            sys.exit("\n".join(["These changes strand stored games. Add a migration first:", *stranded]))

    # Games that an earlier release has saved are worth more than fresh ones, so they stay.
    is_known = not unreleased and current["format"] in shelf.formats()
    harvest = Harvest()
    harvest.saves = {save.shows: save for save in shelf.read(current["format"])} if is_known else {}
    harvest.gather()

    shelf.write(current["format"], harvest.saves.values())
    manifest.write(current)
    typer.echo(f"Format {current['format']}: {len(current['names'])} entries, {len(harvest.saves)} saved games.")
    if harvest.missing:
        sys.exit(f"Stage these topics in tests/saves/rarities.py: {', '.join(sorted(harvest.missing))}")


typer.run(regenerate)
