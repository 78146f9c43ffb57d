"""Buttons that carry all they need in their id, and so outlive any restart."""

import re
from contextlib import suppress
from typing import Any, Self

import discord

from bot.discord.admission import Admission, Unanswerable
from bot.discord.replies import Interaction, answering, reply


class LastingButton(discord.ui.DynamicItem[discord.ui.Button[discord.ui.View]], template="(?!)"):
    """A subclass gives the pattern of its ids as `template`, and says what a click does."""

    in_place = True
    """Whether the reply replaces the message that was clicked, if that is a private one."""

    def __init__(self, match: re.Match[str]) -> None:
        super().__init__(discord.ui.Button(custom_id=match.string))
        self.match = match

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction[Any], _item: discord.ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(match)

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        admission: Admission = interaction.client.admission
        return await admission.admits(interaction)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        with suppress(Unanswerable):
            async with answering(interaction, in_place=self.in_place):
                await self.clicked(interaction)

    async def clicked(self, interaction: Interaction) -> None:
        raise NotImplementedError


async def ask_to_confirm(interaction: Interaction, question: str, label: str, button_id: str) -> None:
    """The private reply to a command that does nothing until its one red button is clicked."""
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label=label, custom_id=button_id, style=discord.ButtonStyle.danger))
    await reply(interaction, question, view=view)
