"""Buttons that carry all they need in their id, and so outlive any restart."""

import re
from typing import Any, Self

import discord

from bot.replies import Interaction, answering


class LastingButton(discord.ui.DynamicItem[discord.ui.Button[discord.ui.View]], template="(?!)"):
    """A subclass gives the pattern of its ids as `template`, and says what a click does."""

    def __init__(self, match: re.Match[str]) -> None:
        super().__init__(discord.ui.Button(custom_id=match.string))
        self.match = match

    @classmethod
    async def from_custom_id(
        cls, _interaction: discord.Interaction[Any], _item: discord.ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(match)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        async with answering(interaction, in_place=True):
            await self.clicked(interaction)

    async def clicked(self, interaction: Interaction) -> None:
        raise NotImplementedError
