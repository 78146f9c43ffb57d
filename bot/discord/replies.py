"""Answering an interaction: at once, privately, and with a reason when it is refused."""

import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from http import HTTPStatus
from sqlite3 import OperationalError
from typing import TYPE_CHECKING, Any, TypeAlias

import discord
from discord.app_commands import Choice

from bot.admin.bulletins import unread_by
from bot.admin.fixes import report_in
from bot.discord.admission import Unanswerable
from bot.discord.messenger import DISCORD_TROUBLE, described, files_of
from bot.games.module import GameModule
from bot.games.registry import module_of
from bot.games.wording import wording_of
from bot.host.loader import Sitting
from bot.host.lobby import Caller
from bot.host.workers import log_disk_trouble
from bot.language.markup import clipped, pages
from bot.language.readers import private_language
from bot.store import preferences
from engine.core.question import Refusal
from engine.core.text import Text, Wording, _
from engine.games import DEFAULT_GAME
from render.picture import Picture

if TYPE_CHECKING:
    from bot.discord.client import Mecatol

Interaction: TypeAlias = discord.Interaction["Mecatol"]

LANGUAGE = "language"
MODULE = "module"
MOST_SUGGESTIONS = 25
LONGEST_SUGGESTION = 100
ALREADY_ACKNOWLEDGED = 40060

logger = logging.getLogger(__name__)


@asynccontextmanager
async def answering(interaction: Interaction, *, in_place: bool = False) -> AsyncIterator[None]:
    """Wraps the work of every command and button. A refusal or a fault in it becomes a private message.

    With `in_place`, replies replace the message that was clicked, provided that it is a private one.
    """
    clicked = interaction.message
    in_place = in_place and clicked is not None and clicked.flags.ephemeral
    async with interaction.client.admission.in_order(interaction.user.id):
        await _defer(interaction, thinking=not in_place)

    complaint = ""
    view: discord.ui.View = discord.utils.MISSING
    try:
        async with interaction.client.admission.place_for(interaction.user.id):
            await _note_language(interaction)
            await _note_game(interaction)
            yield
    except Refusal as refusal:
        complaint = explained(refusal, wording_for(interaction))
        if refusal.rule:
            view = _rule_button(refusal.rule, wording_for(interaction))
    except Exception as error:
        complaint = Wording(language=wording_for(interaction).language)(await _excuse(interaction, error))

    try:
        if complaint and in_place:
            await interaction.followup.send(complaint, view=view, ephemeral=True)
        elif complaint:
            await interaction.edit_original_response(content=complaint, view=view)

        await _pass_on_bulletins(interaction)
    except DISCORD_TROUBLE as error:
        logger.warning("Channel %s: a user could not be told: %s", interaction.channel_id, described(error))


async def _pass_on_bulletins(interaction: Interaction) -> None:
    """Secrets, and what an admin has done, reach even those who get no direct messages."""
    with suppress(OperationalError):
        async for news in unread_by(interaction.client.host, interaction.user.id, wording_for(interaction).language):
            for page in pages(news):
                await interaction.followup.send(page, ephemeral=True)


async def _defer(interaction: Interaction, *, thinking: bool) -> None:
    try:
        await interaction.response.defer(ephemeral=True, thinking=thinking)
    except DISCORD_TROUBLE as error:
        # After a 5xx, discord.py repeats a response that Discord may have taken all the same.
        if not (isinstance(error, discord.HTTPException) and error.code == ALREADY_ACKNOWLEDGED):
            logger.warning("Channel %s: an interaction is lost: %s", interaction.channel_id, described(error))
            raise Unanswerable from None


async def _excuse(interaction: Interaction, error: Exception) -> Text:
    if failed_rules := await report_in(interaction.client.host, interaction.channel_id, error):
        return failed_rules

    if isinstance(error, OperationalError):
        log_disk_trouble(error)
        return _(
            "The bot cannot write to its disk, which may be full. Please tell whoever runs it."
            " Nothing that it has confirmed is lost, and `/turn` shows where you stand."
        )

    is_our_fault = isinstance(error, discord.HTTPException) and error.status == HTTPStatus.BAD_REQUEST
    if isinstance(error, DISCORD_TROUBLE) and not is_our_fault:
        logger.warning("Channel %s: a reply did not get through: %s", interaction.channel_id, described(error))
        return _("The reply did not get through, but what you did may have counted. `/turn` shows where you stand.")

    logger.error("An interaction in channel %s failed", interaction.channel_id, exc_info=error)
    return _("That failed, through a fault in the bot. `/game status` shows where the game stands.")


def _rule_button(rule: str, say: Wording) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label=say(_("Read the rule")), custom_id=f"rule:open:{rule}"))
    view.stop()
    return view


async def _note_language(interaction: Interaction) -> None:
    """Discord tells a user's locale only along with an interaction, so it is kept for their direct messages."""
    host, locale = interaction.client.host, interaction.locale.value
    reader = await host.preferences.of(interaction.user.id)
    if reader.locale != locale:
        # On a full disk, games can still be looked at.
        with suppress(OperationalError):
            await host.database.commit(*preferences.update(reader.user_id, locale=locale))

    interaction.extras[LANGUAGE] = private_language(replace(reader, locale=locale))


async def _note_game(interaction: Interaction) -> None:
    if game := await interaction.client.host.games.played_in(interaction.channel_id or 0):
        speak_of(interaction, module_of(game))


def speak_of(interaction: Interaction, module: GameModule[Any]) -> None:
    """From here on, things are called as in this game."""
    interaction.extras[MODULE] = module


def wording_for(interaction: Interaction, say: Wording | None = None) -> Wording:
    """A wording in the language of the user's private messages, within `answering`."""
    say = say or wording_of(interaction.extras.get(MODULE, module_of(DEFAULT_GAME)))
    return replace(say, language=interaction.extras.get(LANGUAGE, say.language))


async def typing_wording(interaction: Interaction, say: Wording | None = None) -> Wording:
    """The same for an autocomplete list, which has no `answering`."""
    reader = await interaction.client.host.preferences.of(interaction.user.id)
    language = private_language(replace(reader, locale=interaction.locale.value))
    if say is None:
        await _note_game(interaction)

    return replace(wording_for(interaction, say), language=language)


def explained(refusal: Refusal, say: Wording) -> str:
    """The reason, and the name of the rule."""
    if refusal.rule is None or say.glossary is None:
        return clipped(say(refusal.reason))

    return clipped(say(_("{reason}\n-# Rule: {topic}", reason=refusal.reason, topic=say.glossary.topic(refusal.rule))))


async def reply(
    interaction: Interaction,
    words: Text | str,
    *,
    view: discord.ui.View | None = None,
    pictures: Sequence[Picture] = (),
) -> None:
    """The private answer, within `answering`. What one message cannot hold follows in further ones."""
    first, *rest = pages(words if isinstance(words, str) else wording_for(interaction)(words))
    if view:
        view.stop()

    if pictures:
        interaction.client.admission.charge_for_pictures(interaction.user.id)

    with files_of(pictures) as files:
        await interaction.edit_original_response(content=first, view=view, attachments=files)

    for page in rest:
        await interaction.followup.send(page, ephemeral=True)


def suggestions(labels: Mapping[str, str]) -> list[Choice[str]]:
    """As many values, each with its label, as an autocomplete list holds."""
    return [
        Choice(name=clipped(label, LONGEST_SUGGESTION), value=value[:LONGEST_SUGGESTION])
        for value, label in list(labels.items())[:MOST_SUGGESTIONS]
    ]


async def sitting_of(interaction: Interaction, game_id: int | None = None) -> Sitting:
    """The game of this channel and the user's seat in it. A button passes the game that it names."""
    if LANGUAGE not in interaction.extras:
        await _note_language(interaction)

    sitting = await interaction.client.host.loader.sitting(interaction.channel_id, interaction.user.id, game_id)
    return replace(sitting, say=wording_for(interaction, sitting.say))


def caller_of(interaction: Interaction) -> Caller:
    permissions = interaction.permissions
    manages_server = permissions.manage_guild or permissions.administrator
    return Caller(interaction.user.id, interaction.user.display_name, manages_server)
