"""A screen as a Discord message."""

import discord

from bot.discord.replies import Interaction
from bot.language.markup import clipped, pages
from bot.panels.desk import Address, Shown
from bot.panels.screen import (
    BODY_LIMIT,
    EMBED_LIMIT,
    FIELD_LIMIT,
    ITEM_LIMIT,
    LABEL_LIMIT,
    PLACEHOLDER_LIMIT,
    TITLE_LIMIT,
    Menu,
    Screen,
    Tone,
    clip,
)
from engine.core.escaping import ZERO_WIDTH_SPACE

ACCENT = 0x66D4FF
STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.FORWARD: discord.ButtonStyle.primary,
    Tone.FINAL: discord.ButtonStyle.success,
}


CONTROL_ID = r"panel:(?P<game>\d{1,15}):(?P<seat>[^:]+):(?P<slot>turn|aside|orders):(?P<stamp>\w+):(?P<key>\w+)"


async def show_panel(interaction: Interaction, shown: Shown) -> None:
    """As the private answer, within `answering`."""
    view = view_of(shown.screen, shown.address)
    await interaction.edit_original_response(
        content=clipped(shown.notice) or None, embed=embed_of(shown.screen), view=view
    )
    # A view and its controls hold each other, and would otherwise wait for a search for garbage.
    view.clear_items()

    if shown.after_computers and (later := await shown.after_computers()):
        await show_panel(interaction, later)


def embed_of(screen: Screen) -> discord.Embed:
    """The texts that the controls cannot hold come first. Where the description is too short, they go in fields."""
    embed = discord.Embed(title=clip(screen.title, TITLE_LIMIT), colour=ACCENT)
    in_full = "\n".join(screen.in_full)
    whole = "\n\n".join(filter(None, [in_full, screen.body]))
    if len(whole) <= BODY_LIMIT:
        embed.description = whole or None
        return embed

    for part in pages(in_full, FIELD_LIMIT):
        embed.add_field(name=ZERO_WIDTH_SPACE, value=part, inline=False)

    embed.description = clip(screen.body, EMBED_LIMIT - len(embed))
    return embed


def view_of(screen: Screen, address: Address) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    prefix = f"panel:{address.game_id}:{address.seat}:{address.slot}:{screen.stamp}"
    rows = [number for number, row in enumerate(screen.rows) for _control in ([row] if isinstance(row, Menu) else row)]

    for row, (key, control) in zip(rows, screen.keyed.items(), strict=True):
        if isinstance(control, Menu):
            view.add_item(_select(control, f"{prefix}:{key}", row))
        else:
            label, style = clip(control.label, LABEL_LIMIT), STYLES[control.tone]
            view.add_item(discord.ui.Button(label=label, style=style, custom_id=f"{prefix}:{key}", row=row))

    # discord.py does not keep a stopped view, and the registered dynamic item answers its controls.
    view.stop()
    return view


def _select(menu: Menu, custom_id: str, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clip(item.label, ITEM_LIMIT),
            value=str(index),
            description=clip(item.description, ITEM_LIMIT) or None,
            default=item.ticked,
        )
        for index, item in enumerate(menu.items)
    ]
    return discord.ui.Select(
        custom_id=custom_id,
        placeholder=clip(menu.placeholder, PLACEHOLDER_LIMIT),
        min_values=0 if menu.combine else 1,
        max_values=menu.most,
        required=not menu.combine,
        options=options,
        row=row,
    )
