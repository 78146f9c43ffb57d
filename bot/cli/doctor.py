"""`mecatol doctor`: checks the set-up."""

import typer

from bot.cli import app
from bot.cli.console import explaining, say
from engine.core.text import _


@app.command()
def doctor() -> None:
    """Check the settings, the database, the disk and, given a token, Discord. It changes nothing."""
    from bot.checkup import check_up
    from bot.settings import read_settings

    with explaining():
        findings = check_up(read_settings())

    for finding in findings:
        say(_("ok       {words}", words=finding.words) if finding.fine else _("PROBLEM  {words}", words=finding.words))

    if not all(finding.fine for finding in findings):
        raise typer.Exit(1)
