"""`mecatol translate`: what a translator starts with, and checks their work with."""

from typing import Annotated

import typer

from bot.cli import app


@app.command()
def translate(language: Annotated[str, typer.Argument(help="Its code, such as de, fr or pt_BR.")]) -> None:
    """Create or update a language's catalogues in data/locale, and list what is left to translate."""
    from babel import Locale, UnknownLocaleError

    from bot.operator.translating import english, faults, update
    from data.catalogues import SOURCE_LANGUAGE

    try:
        language = str(Locale.parse(language.strip().replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise typer.BadParameter("That is not the code of a language.") from None

    if language == SOURCE_LANGUAGE:
        raise typer.BadParameter("English is the source, and has no catalogue.")

    left = {domain: list(faults(catalogue)) for domain, catalogue in update(english(), language).items()}
    for domain, found in left.items():
        typer.echo("\n".join([*found, f"{len(found)} left in {domain.file(language)}"]))

    raise typer.Exit(1 if any(left.values()) else 0)
