"""`mecatol verify`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli import app
from bot.cli.console import explaining, say
from engine.core.text import Verbatim, _, _n


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A closed game, from /game export or mecatol export.")],
    fingerprint: Annotated[str | None, typer.Option(help="The one that the channel showed at the start.")] = None,
    rolls: Annotated[bool, typer.Option("--rolls", help="Print every roll, to compare with the channel.")] = False,
) -> None:
    """Check a closed game's seed against its fingerprint, and every die in its log against the seed."""
    from bot.archive import dice_check, moving, reading
    from bot.archive.public_record import PublicRecord, public_record_of
    from bot.games.registry import module_of
    from engine.core.text import Wording

    with explaining():
        public_record = reading.read(file, PublicRecord, moving.WholeGame)
        if isinstance(public_record, moving.WholeGame):
            with moving.unpacked(public_record) as (stage, number):
                public_record = public_record_of(stage, number)

        assert isinstance(public_record, PublicRecord)
        actual = dice_check.check_seed(public_record, fingerprint)
        checked = dice_check.check_rolls(public_record, Wording(module_of(public_record.ruleset).rules.glossary(None)))

    for roll in checked:
        if roll.objection:
            say(_("WRONG: {line} {objection}", line=Verbatim(roll.line), objection=roll.objection))
        elif rolls:
            say(roll.line)

    if wrong := sum(roll.objection is not None for roll in checked):
        say(_n("{count} roll is not what the seed gives.", "{count} rolls are not what the seed gives.", wrong))
        raise typer.Exit(1)

    dice = sum(len(roll.dice) for roll in checked)
    say(_("The seed fits the fingerprint {fingerprint}.", fingerprint=Verbatim(actual)))
    say(
        _n(
            "The {count} die in the log is what the seed gives.",
            "All {count} dice in the log are what the seed gives.",
            dice,
        )
    )
    if fingerprint is None:
        say(_("Compare that fingerprint with the one in the game's channel."))
