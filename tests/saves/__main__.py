"""`python -m tests.saves` writes the manifest of the current format, and adds the sample games that are missing."""

import sys
from typing import Annotated

import typer

from tests.saves import manifest, shelf
from tests.saves.harvest import Harvest

RELEASED = 1
"""The latest format that has been released."""


def regenerate(afresh: Annotated[bool, typer.Option("--afresh", help="Drop this format's samples first.")] = False):
    current = manifest.current()
    version = current["format"]
    if version <= RELEASED:
        sys.exit(f"Format {version} is released. Begin another: see docs/saves.md.")

    own = [] if afresh else shelf.read(version)
    harvest = Harvest([*(save for earlier in range(1, version) for save in shelf.read(earlier)), *own])
    harvest.gather()

    shelf.write(version, [*own, *harvest.saves])
    manifest.write(current)
    typer.echo(f"Format {version}: {len(current['names'])} entries, {len(harvest.saves)} new sample games.")
    if harvest.missing:
        sys.exit(f"Stage these in tests/saves/rarities.py: {', '.join(sorted(harvest.missing))}")


typer.run(regenerate)
