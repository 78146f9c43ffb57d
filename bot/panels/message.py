"""A screen as a Discord message."""

from dataclasses import dataclass
from enum import StrEnum, auto

import discord

from bot.language.markup import ZERO_WIDTH_SPACE, pages
from bot.panels.screen import (
    BODY_LIMIT,
    EMBED_LIMIT,
    FIELD_LIMIT,
    ITEM_LIMIT,
    LABEL_LIMIT,
    PLACEHOLDER_LIMIT,
    TITLE_LIMIT,
    Button,
    Errand,
    Menu,
    Screen,
    Tone,
    clip,
)
from engine.core.question import Seat

ACCENT = 0x66D4FF
STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.FORWARD: discord.ButtonStyle.primary,
    Tone.FINAL: discord.ButtonStyle.success,
}


class Slot(StrEnum):
    """A seat has a draft of each kind, so that a deal does not wipe out a half-built turn."""

    TURN = auto()
    ASIDE = auto()
    ORDERS = auto()

    @classmethod
    def of(cls, opening: str) -> "Slot":
        return cls(opening) if opening in (cls.ASIDE, cls.ORDERS) else cls.TURN


CONTROL_ID = r"panel:(?P<game>\d{1,15}):(?P<seat>[^:]+):(?P<slot>turn|aside|orders):(?P<stamp>\w+):(?P<key>\w+)"


@dataclass(frozen=True)
class Address:
    """Whose panel a message is."""

    game_id: int
    seat: Seat
    slot: Slot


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


def keyed(screen: Screen) -> dict[str, Menu | Button]:
    """The controls by the last part of their ids. An errand goes by its name, which holds on any screen."""
    return {
        control.leads_to
        if isinstance(control, Button) and isinstance(control.leads_to, Errand)
        else str(index): control
        for index, control in enumerate(screen.controls)
    }


def view_of(screen: Screen, address: Address) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    prefix = f"panel:{address.game_id}:{address.seat}:{address.slot}:{screen.stamp}"
    rows = [number for number, row in enumerate(screen.rows) for _control in ([row] if isinstance(row, Menu) else row)]

    for row, (key, control) in zip(rows, keyed(screen).items(), strict=True):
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
