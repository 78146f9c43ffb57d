"""Slash commands typed as one line: `/move units: 2 carriers`, or just `/move 2 carriers`."""

import re
from dataclasses import dataclass
from typing import Any, TypeAlias

import simcord
from discord import app_commands
from pydantic import BaseModel

from bot.web.option_values import fixed_choices, read_value
from bot.web.stage import Stage
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _

Command: TypeAlias = app_commands.Command[Any, ..., Any]

OPTION = re.compile(r'"[^"]*"|(?<!\S)(?P<name>[^\W\d][\w-]*) ?(?P<sign>:(?!//)|=)')
"""A word before a colon names an option, unless it is in quotation marks or begins a link."""


class Hint(BaseModel):
    label: str
    description: str
    line: str
    """What the line becomes if the hint is taken."""


@dataclass(frozen=True)
class Typed:
    command: Command
    options: dict[str, str]
    """In the order in which they were typed."""

    def line(self, **changes: str) -> str:
        options = (f"{name}: {_quoted(value)}" for name, value in {**self.options, **changes}.items())
        return " ".join([f"/{self.command.qualified_name}", *options])


def read_command(stage: Stage, line: str) -> tuple[str, dict[str, Any]]:
    """The name of a command and its options, as simcord takes them."""
    typed = _split(stage, line)
    if typed is None:
        raise Refusal(_("There is no such command. Type / to see them all."))

    for parameter in typed.command.parameters:
        if parameter.required and not typed.options.get(parameter.display_name):
            name, meaning = Verbatim(parameter.display_name), Text(parameter.description)
            raise Refusal(_("This command needs “{option}”: {meaning}", option=name, meaning=meaning))

    return typed.command.qualified_name, _values(stage, typed.command, typed.options)


async def hints(stage: Stage, person: simcord.MemberActor, line: str) -> list[Hint]:
    """The commands that begin like the line, or the values and options that could come next."""
    typed = _split(stage, line)
    if typed is None:
        begun = " ".join(line.strip().removeprefix("/").lower().split())
        commands = sorted(_commands(stage).items(), key=lambda named: (" " in named[0], named[0]))
        return [
            Hint(label=f"/{name}", description=stage.say(Text(each.description)), line=f"/{name} ")
            for name, each in commands
            if begun in name
        ]

    parameters = {parameter.display_name: parameter for parameter in typed.command.parameters}
    focus = next(reversed(typed.options), next(iter(parameters), None))
    if focus is None:
        return []

    choices = await _choices(stage, person, typed, parameters[focus])
    return [Hint(label=name, description="", line=typed.line(**{focus: value})) for name, value in choices] + [
        Hint(label=f"{name}:", description=stage.say(Text(parameter.description)), line=typed.line(**{name: ""}))
        for name, parameter in parameters.items()
        if name not in typed.options and not (name == focus and choices)
    ]


async def _choices(
    stage: Stage, person: simcord.MemberActor, typed: Typed, parameter: app_commands.Parameter
) -> list[tuple[str, str]]:
    name = parameter.display_name
    begun = typed.options.get(name, "")
    if not parameter.autocomplete:
        fixed = [stage.say(choice) for choice in fixed_choices(parameter)]
        return [(choice, choice) for choice in fixed if begun.lower() in choice.lower()]

    others = _values(stage, typed.command, {other: words for other, words in typed.options.items() if other != name})
    offered = await person.autocomplete(stage.channel, typed.command.qualified_name, name, begun, **others)
    return [(choice["name"], str(choice["value"])) for choice in offered]


def _commands(stage: Stage) -> dict[str, Command]:
    tree = stage.bot.tree
    return {each.qualified_name: each for each in tree.walk_commands() if isinstance(each, app_commands.Command)}


def _split(stage: Stage, line: str) -> Typed | None:
    words = line.strip().removeprefix("/").split()
    commands = _commands(stage)
    length = next((length for length in (3, 2, 1) if " ".join(words[:length]).lower() in commands), None)
    if length is None:
        return None

    command = commands[" ".join(words[:length]).lower()]
    return Typed(command, _options(command, " ".join(words[length:])))


def _options(command: Command, text: str) -> dict[str, str]:
    """What stands before the first name is for the first option that is not named."""
    names = [parameter.display_name for parameter in command.parameters]
    if text and not names:
        raise Refusal(_("Nothing goes after /{command}.", command=Verbatim(command.qualified_name)))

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


def _values(stage: Stage, command: Command, options: dict[str, str]) -> dict[str, Any]:
    return {
        parameter.display_name: read_value(stage, parameter, words)
        for parameter in command.parameters
        if (words := options.get(parameter.display_name))
    }
