"""Commands typed as one line: `/move units: 2 carriers`, or just `/move 2 carriers`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.verbs.request import Request
from bot.verbs.verb import Field, Suggestions, Verb, Words
from bot.web.field_values import fixed_choices, read_values
from bot.web.schema import Hint
from engine.core.question import Refusal
from engine.core.text import Verbatim, _

OPTION = re.compile(r'"[^"]*"|(?<!\S)(?P<name>[^\W\d][\w-]*) ?(?P<sign>:(?!//)|=)')
"""A word before a colon names an option, unless it is in quotation marks or begins a link."""
MOST_HINTS = 25
ON_DISCORD = (
    *("settings", "forget", "web", "admin host", "admin replace"),
    *("game create", "game join", "game leave", "game start", "game list", "game end", "game delete"),
    *("game options", "game settings", "game move", "game pause", "game resume", "game away", "game standin"),
)
"""Commands that the page lacks, unless its door has one of the same name."""


@dataclass(frozen=True)
class Typed:
    verb: Verb
    options: dict[str, str]
    """In the order in which they were typed."""

    def line(self, **changes: str) -> str:
        options = (f"{name}: {_quoted(value)}" for name, value in {**self.options, **changes}.items())
        return " ".join([f"/{self.verb.path}", *options])


def read_command(verbs: Mapping[str, Verb], line: str) -> Typed:
    typed = _split(verbs, line)
    if typed:
        return typed

    words = line.strip().removeprefix("/").lower().split()
    for path in ON_DISCORD:
        if words[: len(path.split())] == path.split():
            raise Refusal(
                _("`/{command}` works only on Discord. Type / to see what works here.", command=Verbatim(path))
            )

    raise Refusal(_("There is no such command. Type / to see them all."))


async def hints(verbs: Mapping[str, Verb], request: Request, line: str) -> list[Hint]:
    """The commands that begin like the line, or the values and options that could come next."""
    say, typed = request.say, _split(verbs, line)
    if typed is None:
        begun = " ".join(line.strip().removeprefix("/").lower().split())
        paths = sorted((path for path in verbs if begun in path), key=lambda path: (" " in path, path))
        return [Hint(label=f"/{path}", description=say(verbs[path].description), value=f"/{path} ") for path in paths]

    fields = {field.name: field for field in typed.verb.fields}
    focus = next(reversed(typed.options), next(iter(fields), None))
    if focus is None:
        return []

    choices = list((await _choices(request, typed, fields[focus])).items())[:MOST_HINTS]
    return [Hint(label=label, value=typed.line(**{focus: value})) for value, label in choices] + [
        Hint(label=f"{name}:", description=say(field.description), value=typed.line(**{name: ""}))
        for name, field in fields.items()
        if name not in typed.options and not (name == focus and choices)
    ]


async def _choices(request: Request, typed: Typed, field: Field) -> Suggestions:
    begun = typed.options.get(field.name, "")
    if isinstance(field, Words) and field.complete:
        with suppress(Refusal):
            others = read_values(typed.verb.fields, {**typed.options, field.name: ""})
            return await field.complete(replace(request, values=others), begun)

    return {choice: choice for choice in map(request.say, fixed_choices(field)) if begun.lower() in choice.lower()}


def _split(verbs: Mapping[str, Verb], line: str) -> Typed | None:
    words = line.strip().removeprefix("/").split()
    length = next((length for length in (3, 2, 1) if " ".join(words[:length]).lower() in verbs), None)
    if length is None:
        return None

    verb = verbs[" ".join(words[:length]).lower()]
    return Typed(verb, _options(verb, " ".join(words[length:])))


def _options(verb: Verb, text: str) -> dict[str, str]:
    """What stands before the first name is for the first option that is not named."""
    names = [field.name for field in verb.fields]
    if text and not names:
        raise Refusal(_("Nothing goes after /{command}.", command=Verbatim(verb.path)))

    marks = [mark for mark in OPTION.finditer(text) if _names_an_option(mark, names)]
    ends = [*(mark.start() for mark in marks), len(text)]
    options: dict[str, str] = {}

    for mark, end in zip(marks, ends[1:], strict=True):
        name = mark["name"].lower().replace("-", "_")
        if name not in names:
            raise _no_such_option(mark["name"], names)
        if name in options:
            raise _given_twice(name)
        options[name] = _unquoted(text[mark.end() : end])

    if unnamed := _unquoted(text[: ends[0]]):
        free = [name for name in names if name not in options]
        if not free:
            raise _given_twice(names[0])
        options = {free[0]: unnamed, **options}

    return options


def _names_an_option(mark: re.Match[str], names: list[str]) -> bool:
    """Within a value, an equals sign is mere text unless a known option stands before it."""
    return mark["sign"] == ":" or (mark["sign"] == "=" and (mark.start() == 0 or mark["name"].lower() in names))


def _no_such_option(typed: str, names: list[str]) -> Refusal:
    return Refusal(
        _(
            "This command has no option “{option}”, only {options}. Put text with a colon in quotation marks.",
            option=Verbatim(typed),
            options=[Verbatim(name) for name in names],
        )
    )


def _given_twice(name: str) -> Refusal:
    return Refusal(_("The option “{option}” is given twice.", option=Verbatim(name)))


def _quoted(value: str) -> str:
    return f'"{value}"' if any(mark["name"] for mark in OPTION.finditer(value)) else value


def _unquoted(words: str) -> str:
    value = words.strip()
    return value[1:-1] if re.fullmatch(r'"[^"]*"', value) else value
