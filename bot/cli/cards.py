"""`mecatol cards check` and `mecatol cards add`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from bot.cli import app
from bot.cli.console import DatabaseOption, chosen, explaining, say
from engine.core.question import Refusal
from engine.core.text import Verbatim, _, _n

if TYPE_CHECKING:
    from bot.games.added_cards import CardReader

CardFile: TypeAlias = Annotated[Path, typer.Argument(help="A YAML file of cards.")]

cards = typer.Typer(help="Add your own Firestorm cards to this bot.")
app.add_typer(cards, name="cards")


@cards.command()
def check(
    file: CardFile,
    language: Annotated[str, typer.Option("--lang", help="The language of the texts, such as en or de.")] = "en",
) -> None:
    """Read a file of cards, and show the text that each would have. Nothing is stored."""
    from data.catalogues import languages

    if language.lower() not in languages():
        raise typer.BadParameter(f"Choose one of {', '.join(languages())}.", param_hint="--lang")

    with explaining():
        found = _reader().read(_text_of(file), {})

    for card in found:
        say(card.texts[language.lower()])
    say(_n("{count} card can be added.", "{count} cards can be added.", len(found)))


@cards.command()
def add(file: CardFile, database: DatabaseOption = None) -> None:
    """Add the cards of a file, or replace those of the same names. Running games keep the cards that they have."""
    from bot.store.collections import KEEP, OF_ONE_OWNER, OPERATOR
    from bot.store.files import transaction
    from bot.store.upgrades import bring_up_to_date, opened

    with explaining():
        reader, text, database = _reader(), _text_of(file), chosen(database)
        reader.read(text, {})
        bring_up_to_date(database)
        with opened(database, writing=True) as (connection, _version), transaction(connection):
            place = (reader.ruleset, reader.kind, OPERATOR)
            present = {row[0]: row[1] for row in connection.execute(OF_ONE_OWNER, place)}
            found = reader.read(text, present)
            connection.executemany(KEEP, [(*place, card.id, card.body) for card in found])

    replaced = sum(card.id in present for card in found)
    say(
        _(
            "Cards added: {added}. Replaced: {replaced}. New games can use them.",
            added=len(found) - replaced,
            replaced=replaced,
        )
    )


def _reader() -> "CardReader":
    from bot.games.registry import all_modules

    return next(module.card_reader for module in all_modules() if module.card_reader)


def _text_of(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(_("{path} is not in UTF-8. Save it again in that encoding.", path=Verbatim(str(file)))) from None
