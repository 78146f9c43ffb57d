"""What the bot asks to be allowed where a game is played."""

import discord

from engine.core.text import Text, _

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
    pin_messages=True,
)


def missing_from(granted: discord.Permissions, *, in_thread: bool | None = None) -> list[Text]:
    """By the names that Discord's settings show. Unless `in_thread` says which it is, channels and threads count."""
    needed = [
        (_("View Channel"), granted.view_channel),
        (_("Send Messages"), granted.send_messages or in_thread is True),
        (_("Send Messages in Threads"), granted.send_messages_in_threads or in_thread is False),
        (_("Attach Files"), granted.attach_files),
    ]
    return [name for name, is_granted in needed if not (is_granted or granted.administrator)]


def comforts_missing_from(granted: discord.Permissions) -> list[Text]:
    """A game works without these, but has no thread of its own and no pinned map."""
    wanted = [(_("Create Public Threads"), granted.create_public_threads), (_("Pin Messages"), granted.pin_messages)]
    return [name for name, is_granted in wanted if not (is_granted or granted.administrator)]
