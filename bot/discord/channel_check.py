"""Whether the bot can post where a game is about to be played."""

from collections.abc import Awaitable

import discord

from bot.discord.permissions import missing_from
from bot.discord.replies import Interaction
from bot.language.markup import mention
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _


async def require_usable_channel(interaction: Interaction, *, in_new_thread: bool = False) -> None:
    in_thread = in_new_thread or isinstance(interaction.channel, discord.Thread)
    if missing := missing_from(interaction.app_permissions, in_thread=in_thread):
        raise Refusal(_("The bot cannot run a game here until it is allowed to: {missing}.", missing=missing))

    if obstacle := await _obstacle(interaction):
        raise Refusal(obstacle)


async def _obstacle(interaction: Interaction) -> Text | None:
    """The permissions can look complete in a private thread, or on a server, of which the bot is no member."""
    bot, channel = interaction.client, interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private() and not interaction.app_permissions.manage_threads:
        own_id = bot.user.id if bot.user else 0
        probe: Awaitable[object] = bot.http.get_thread_member(channel.id, own_id)
        advice = _(
            "Mention {bot} in a message here first: that lets the bot into this private thread. Then try again.",
            bot=mention(own_id),
        )
    else:
        probe = bot.http.get_channel(interaction.channel_id or 0)
        advice = _(
            "The bot cannot get into this channel. If it is no member of this server, a server manager can invite it:"
            " <{link}>",
            link=Verbatim(bot.invite_link),
        )

    try:
        await probe
    except (discord.Forbidden, discord.NotFound):
        return advice

    return None
