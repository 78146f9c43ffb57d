"""A thread of a game's own, which leaves the channel to those who talk in it."""

from typing import Final

import discord

from bot.discord.replies import Interaction

MINUTES_UNTIL_ARCHIVED: Final = 10080
"""A week, which is the most that Discord allows."""


def parent_for_a_thread(interaction: Interaction) -> discord.TextChannel | None:
    """The channel, if the bot may open a thread in it and post there."""
    channel, allowed = interaction.channel, interaction.app_permissions
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return None

    return channel if allowed.create_public_threads and allowed.send_messages_in_threads else None


async def open_thread(parent: discord.TextChannel, name: str) -> int | None:
    """None if Discord refuses, as on a server with too many active threads."""
    try:
        thread = await parent.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=MINUTES_UNTIL_ARCHIVED
        )
    except discord.HTTPException:
        return None

    return thread.id
