"""A screen as a Discord message."""

import logging
from functools import partial

import discord

from bot.delivery.panel_pictures import Wish
from bot.discord.messenger import DISCORD_TROUBLE, described, files_of
from bot.discord.replies import Interaction, wording_for
from bot.language.markup import clipped, pages
from bot.panels.desk import Address, Shown
from bot.panels.pictures import Board, spare_row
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
from engine.core.escaping import ZERO_WIDTH_SPACE, plain
from engine.core.text import _
from render.picture import Picture

ACCENT = 0x66D4FF
STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.FORWARD: discord.ButtonStyle.primary,
    Tone.FINAL: discord.ButtonStyle.success,
}


CONTROL_ID = r"panel:(?P<game>\d{1,15}):(?P<seat>[^:]+):(?P<slot>turn|aside|orders):(?P<stamp>\w+):(?P<key>\w+)"

logger = logging.getLogger(__name__)


async def show_panel(interaction: Interaction, shown: Shown) -> None:
    """As the private answer, within `answering`. Its picture follows, and nothing waits for that."""
    view = view_of(shown.screen, shown.address)
    if interaction.client.site and (row := spare_row(shown.screen.rows)) is not None:
        label = wording_for(interaction)(_("Web table"))
        view.add_item(discord.ui.Button(label=label, custom_id=f"web:open:{shown.address.game_id}", row=row))

    message = await interaction.edit_original_response(
        content=clipped(shown.notice) or None, embed=embed_of(shown.screen), view=view
    )
    # A view and its controls hold each other, and would otherwise wait for a search for garbage.
    view.clear_items()

    commission = shown.picture() if shown.picture and interaction.app_permissions.attach_files else None
    wish = Wish(commission, partial(_attach, interaction))
    interaction.client.host.illustrator.panels.show(message.id, wish, has_picture=bool(message.attachments))

    if shown.after_computers and (later := await shown.after_computers()):
        await show_panel(interaction, later)


async def _attach(interaction: Interaction, picture: Picture | None) -> bool:
    """The edit names nothing else, so it cannot bring back the words of an earlier click."""
    try:
        with files_of([picture] if picture else []) as files:
            await interaction.edit_original_response(attachments=files)
    except DISCORD_TROUBLE as error:
        logger.warning("Channel %s: a panel goes without its picture: %s", interaction.channel_id, described(error))
        return False

    return True


async def show_board(interaction: Interaction, board: Board) -> None:
    """In a private message beside the panel."""
    interaction.client.admission.charge_for_pictures(interaction.user.id)
    if interaction.app_permissions.attach_files:
        with files_of(board.pictures) as files:
            await interaction.followup.send(board.caption, files=files, ephemeral=True)
        return

    excuse = wording_for(interaction)(_("-# The bot may not attach files here, so this is the map in words."))
    for page in pages("\n".join([board.caption, *(plain(picture.alt).words for picture in board.pictures), excuse])):
        await interaction.followup.send(page, ephemeral=True)


def embed_of(screen: Screen) -> discord.Embed:
    """The texts that the controls cannot hold come first. Where the description is too short, they go in fields."""
    embed = discord.Embed(title=clip(screen.title, TITLE_LIMIT), colour=ACCENT)
    embed.set_footer(text=screen.holdings or None)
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
