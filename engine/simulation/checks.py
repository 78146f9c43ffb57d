"""What has to be true of every game after every answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.question import Id
from engine.core.rules import Rules
from engine.core.table import Entry, Table
from engine.core.text import Wording


def questions(game: Table) -> Iterator[str]:
    """Of a game that goes on."""
    if not game.questions:
        yield "the game is not over and asks nobody"

    for seat in repeated(question.seat for question in game.questions):
        yield f"{seat} is asked two questions at once"

    for question in game.questions:
        for option in repeated(option.id for option in question.options):
            yield f"{question.key} offers {option} twice"
        if question.refusal(question.suggest()):
            yield f"{question.key} has no answer that can be suggested to {question.seat}"


def saving(game: Table, saved: str, loaded: Table) -> Iterator[str]:
    """A loaded game is the game that was saved, and asks the same."""

    def asked(table: Table) -> list[tuple[str, str, list[str]]]:
        return [
            (question.id, question.fingerprint, [option.id for option in question.options])
            for question in table.questions
        ]

    if loaded.save() != saved or loaded.now.entries:
        yield "the game changes when it is saved and loaded"
    elif asked(loaded) != asked(game):
        yield "the game asks something else once it is saved and loaded"


def word_everything(rules: Rules[Any], game: Table, entries: Iterable[Entry]) -> None:
    """Raises an error if a log line or a prompt cannot be put into words."""
    wording = Wording(rules.glossary(game))
    for entry in entries:
        wording(entry.text)

    for question in game.questions:
        wording(question.prompt)
        for option in question.options:
            wording(option.label or "")
            wording(option.detail or "")


def repeated(things: Iterable[Id]) -> list[Id]:
    return sorted(thing for thing, count in Counter(things).items() if count > 1)
