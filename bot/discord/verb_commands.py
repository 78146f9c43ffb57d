"""Slash commands for the games' verbs. Discord has one list for all channels, so a command joins all its meanings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from inspect import Parameter, Signature
from typing import Any, TypeAlias

from discord import app_commands
from discord.app_commands import Choice

from bot.discord.commands.rule import show_found
from bot.discord.panel_message import show_panel
from bot.discord.replies import (
    LONGEST_SUGGESTION,
    Interaction,
    answering,
    caller_of,
    reply,
    suggestions,
    typing_wording,
    wording_for,
)
from bot.games.registry import offered_modules
from bot.lookup.subject import Found
from bot.panels.desk import Shown
from bot.verbs import dispatch
from bot.verbs.request import Request, Told
from bot.verbs.verb import Field, Group, Number, OneOf, Value, Verb, Words, YesNo

Command: TypeAlias = app_commands.Command[Any, ..., None]
TopLevel: TypeAlias = Command | app_commands.Group


def with_verbs(written: Iterable[TopLevel]) -> list[TopLevel]:
    """The commands that are the same in every game, and those of the games that are offered."""
    meanings: dict[str, list[Verb]] = defaultdict(list)
    for module in offered_modules():
        for path, verb in dispatch.verbs_of(module).items():
            meanings[path].append(verb)

    top_level = [_copy_of(each) if isinstance(each, app_commands.Group) else each for each in written]
    groups = {each.name: each for each in top_level if isinstance(each, app_commands.Group)}

    def place(command: TopLevel, group: Group | None) -> None:
        if group is None:
            top_level.append(command)
            return

        if group.path not in groups:
            groups[group.path] = app_commands.Group(name=group.name, description=group.description.message)
            place(groups[group.path], group.within)

        groups[group.path].add_command(command)

    for verbs in meanings.values():
        place(slash_command(verbs), verbs[0].group)

    return top_level


def slash_command(meanings: Sequence[Verb]) -> Command:
    """It has the fields of them all, and requires what all require. The first game's descriptions stand."""
    first = meanings[0]
    fields: dict[str, list[Field]] = defaultdict(list)
    for field in (field for verb in meanings for field in verb.fields):
        # A field may be called `from`, which no parameter can.
        fields[f"{field.name}_"].append(field)

    async def callback(interaction: Interaction, **given: Value) -> None:
        values = {fields[name][0].name: value for name, value in given.items() if value is not None}
        await _carry_out(interaction, first.path, values)

    parameters = [Parameter("interaction", Parameter.POSITIONAL_ONLY)]
    for name, alike in fields.items():
        is_required = len(alike) == len(meanings) and not any(field.optional for field in alike)
        default = Parameter.empty if is_required else None
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=_annotation(alike)))
        _describe(callback, name, alike, first.path)

    callback.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return app_commands.Command(name=first.name, description=first.description.message, callback=callback)


def _annotation(alike: Sequence[Field]) -> Any:
    """A type that takes whatever one of the games does."""
    if len({type(field) for field in alike}) > 1:
        raise TypeError(f"The games declare the field `{alike[0].name}` of one command with different kinds")

    if numbers := [field for field in alike if isinstance(field, Number)]:
        least, most = min(field.least for field in numbers), max(field.most for field in numbers)
        return app_commands.Range[int, least, most]

    limits = [field.longest for field in alike if isinstance(field, Words) and field.longest]
    if len(limits) == len(alike):
        return app_commands.Range[str, 1, max(limits)]

    return bool if isinstance(alike[0], YesNo) else str


def _describe(callback: Any, parameter: str, alike: Sequence[Field], path: str) -> None:
    name = alike[0].name

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        language = (await typing_wording(interaction)).language
        request = await _request(interaction, language, vars(interaction.namespace))
        found = await dispatch.complete(path, name, typed, request)
        return suggestions({value: label for value, label in found.items() if len(value) <= LONGEST_SUGGESTION})

    app_commands.rename(**{parameter: name})(callback)
    app_commands.describe(**{parameter: alike[0].description.message})(callback)
    if any(isinstance(field, Words) and field.complete for field in alike):
        app_commands.autocomplete(**{parameter: suggest})(callback)

    labels: dict[str, str] = {}
    for value, label in (choice for field in alike if isinstance(field, OneOf) for choice in field.choices.items()):
        labels.setdefault(value, label.message)

    if labels:
        choices = [Choice(name=label, value=value) for value, label in labels.items()]
        app_commands.choices(**{parameter: choices})(callback)


async def _carry_out(interaction: Interaction, path: str, values: Mapping[str, Value]) -> None:
    async with answering(interaction):
        request = await _request(interaction, wording_for(interaction).language, values)
        match await dispatch.carry_out(path, request):
            case Shown() as shown:
                await show_panel(interaction, shown)
            case Found() as found:
                await show_found(interaction, found)
            case Told(words, pictures):
                await reply(interaction, words, pictures=pictures)


async def _request(interaction: Interaction, language: str, values: Mapping[str, Value]) -> Request:
    host = interaction.client.host
    game = await host.games.in_channel(interaction.channel_id or 0)
    return Request(host, game, caller_of(interaction), language, values)


def _copy_of(group: app_commands.Group) -> app_commands.Group:
    """Verbs are added to the copy, since the group itself is shared by every client of the process."""
    copy = app_commands.Group(name=group.name, description=group.description)
    for command in group.commands:
        copy.add_command(command)

    return copy
