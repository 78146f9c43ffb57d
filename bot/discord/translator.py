"""Slash commands in each user's language. Their names and the names of their options stay English."""

from collections.abc import Iterable, Iterator
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.language.readers import language_of
from data.catalogues import catalogue

TRANSLATED = frozenset(
    [Location.command_description, Location.group_description, Location.parameter_description, Location.choice_name]
)


class CommandTranslator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language = language_of(locale.value)
        if language is None or context.location not in TRANSLATED:
            return None

        words = catalogue(language, game=None).gettext(string.message)
        return None if words == string.message else words


def wording_of(commands: Iterable[app_commands.Command[Any, ..., Any] | app_commands.Group]) -> Iterator[str]:
    """All that Discord shows of these commands and that is to be translated."""
    for command in commands:
        yield command.description
        if isinstance(command, app_commands.Group):
            yield from wording_of(command.commands)
            continue

        for parameter in command.parameters:
            yield parameter.description
            yield from (choice.name for choice in parameter.choices)
