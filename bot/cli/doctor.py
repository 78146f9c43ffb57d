"""`mecatol doctor`: checks the set-up."""

import typer

from bot.cli import app
from bot.cli.console import explaining, say


@app.command()
def doctor() -> None:
    """Check the settings, the database, the disk, the web table and, given a token, Discord. It changes nothing."""
    from bot.operator.checkup import check_up
    from bot.operator.settings import read_settings

    with explaining():
        findings = check_up(read_settings())

    for finding in findings:
        say(finding.line)

    if any(finding.is_problem for finding in findings):
        raise typer.Exit(1)
