"""`mecatol translate`: what a translator starts with, and checks their work with."""

from typing import Annotated

import typer

from bot.cli import app


@app.command()
def translate(language: Annotated[str, typer.Argument(help="Its code, such as de, fr or pt_BR.")]) -> None:
    """Create or update a language's catalogues in data/locale, and list what is left to translate."""
    from babel import Locale, UnknownLocaleError

    from bot.language.translating import faults, update
    from data.catalogues import MAIN, RULES, SOURCE_LANGUAGE, catalogue_file

    try:
        language = str(Locale.parse(language.strip().replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise typer.BadParameter("That is not the code of a language.") from None

    if language == SOURCE_LANGUAGE:
        raise typer.BadParameter("English is the source, and has no catalogue.")

    left = {domain: list(faults(update(domain, language))) for domain in (MAIN, RULES)}
    for domain, found in left.items():
        typer.echo("\n".join([*found, f"{len(found)} left in {catalogue_file(domain, language)}"]))

    raise typer.Exit(1 if any(left.values()) else 0)
