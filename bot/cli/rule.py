"""`mecatol rule`: the rules and cards, searched from the command line."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import app
from bot.cli.game_options import GameName, SetNames, chosen_edition
from engine.core.text import Wording, _
from engine.games import DEFAULT_GAME

if TYPE_CHECKING:
    from bot.lookup.entry import Entry


# So that "-1 to combat rolls" is a question, and not an option.
@app.command(context_settings={"ignore_unknown_options": True})
def rule(
    query: Annotated[list[str], typer.Argument(help="A name, a paragraph number such as 63.7, or a question.")],
    *,
    game: GameName = DEFAULT_GAME,
    sets: SetNames = "",
    language: Annotated[str, typer.Option("--lang", help="The language of the answer, such as en or de.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of up to five results, best first.")] = False,
    details: Annotated[bool, typer.Option("--details", help="Add each result's id, kind and passage.")] = False,
) -> None:
    """Look up a rule, an FAQ answer or a card."""
    from bot.lookup.search import search
    from bot.lookup.subject import Subject
    from data.catalogues import languages
    from engine.core.question import Refusal

    if unknown := [word for word in query if word.startswith("--") and word[2:].isalpha()]:
        raise typer.BadParameter(f"No such option: {unknown[0]}")

    language = language.strip().lower()
    if language not in languages():
        raise typer.BadParameter(f"Choose one of {', '.join(languages())}.", param_hint="--lang")

    say = Wording(language=language)
    try:
        library = Subject(*chosen_edition(game, sets)).library
    except Refusal as refusal:
        raise typer.BadParameter(say(refusal.reason), param_hint="--game") from None

    try:
        hits = search(library, " ".join(query))
    except Refusal as refusal:
        raise typer.BadParameter(say(refusal.reason), param_hint="QUERY") from None

    results = [(library.entries(language)[hit.id], hit.passage) for hit in hits]
    if as_json:
        listed = [_result(entry, passage, details=details) for entry, passage in results]
        typer.echo(json.dumps(listed, ensure_ascii=False, indent=2))
    elif not results:
        typer.echo(say(_("Nothing in the rules or on the cards fits that.")))
    else:
        (best, _passage), *others = results
        typer.echo(f"{best.title} ({best.kind})\n{best.text}")
        for entry, passage in others:
            typer.echo(f"\n{entry.title} ({entry.kind})\n{entry.passages[passage or 0]}")


def _result(entry: "Entry", passage: int | None, *, details: bool) -> dict[str, str | None]:
    match = None if passage is None else str(entry.passages[passage])
    more = {"id": entry.id, "kind": entry.kind, "match": match} if details else {}
    return {"title": entry.title, "text": entry.text, **more}
