"""`/game options`, and the lobby's panel of sets and options."""

import re

import discord
from discord import app_commands

from bot.discord.buttons import LastingButton
from bot.discord.commands.game import Typed, game
from bot.discord.replies import Interaction, answering, caller_of, wording_for
from bot.games.registry import module_of
from bot.host import lobby
from bot.host.premises import STAMP, Premise, Stamp, stamp_of
from bot.panels.lobby_options import Control, OptionsPanel, Place, Selection
from bot.panels.screen import BODY_LIMIT, ITEM_LIMIT, PLACEHOLDER_LIMIT, TITLE_LIMIT, clip
from bot.store.games import GameRecord
from engine.core.edition import Edition
from engine.core.question import Refusal
from engine.core.text import Text, Wording, _

GAME = r"(?P<game>\d{1,15})"
PLACE = r"(?P<page>\d{1,4}):(?P<option>\d{0,3})"


@game.command(description="Show this game's sets and options. Its admins can change them until it starts")
@app_commands.describe(change="Such as: points=14, revised diplomacy=on")
async def options(interaction: Interaction, change: Typed | None = None) -> None:
    async with answering(interaction):
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id)
        if change:
            offering = module_of(record.ruleset).rules.offering
            chosen = offering.read_options([change])
            record = await lobby.change_edition(
                host, record.id, caller_of(interaction), lambda edition: offering.changed(edition, chosen)
            )

        await _show(interaction, record, Place())


class Turn(LastingButton, template=rf"options:{GAME}:{PLACE}"):
    """Opens the panel from the lobby, and turns its pages."""

    async def clicked(self, interaction: Interaction) -> None:
        record = await interaction.client.host.loader.find(interaction.channel_id, int(self.match["game"]))
        await _show(interaction, record, _place_in(self.match))


class Pick(LastingButton, template=rf"options:{GAME}:{PLACE}:(?P<control>{'|'.join(Control)}):{STAMP}"):
    async def clicked(self, interaction: Interaction) -> None:
        """After a refusal the panel is drawn anew, or its menu would go on showing what was refused."""
        host, game_id = interaction.client.host, int(self.match["game"])
        record = await host.loader.find(interaction.channel_id, game_id)
        try:
            place, notice = await self._carry_out(interaction, record), None
        except Refusal as refusal:
            place, notice = _place_in(self.match), _("⚠ {news}", news=refusal.reason)

        await _show(interaction, await host.loader.record(game_id), place, notice)

    async def _carry_out(self, interaction: Interaction, record: GameRecord) -> Place:
        control, picked = Control(self.match["control"]), _picked(interaction)
        after = _panel_of(record, _place_in(self.match)).after(control, picked)

        def chosen(present: Edition) -> Edition:
            if _stamp(present) != self.match["stamp"]:
                raise Refusal(_("That panel was out of date, so the click changed nothing. This is how it stands."))

            return after.edition

        if control is not Control.OPEN:
            await lobby.change_edition(interaction.client.host, record.id, caller_of(interaction), chosen)

        return after.place


async def _show(interaction: Interaction, record: GameRecord, place: Place, notice: Text | None = None) -> None:
    say, panel = wording_for(interaction), _panel_of(record, place)
    page, view = panel.page(), discord.ui.View(timeout=None)

    for selection in [] if record.step else page.selections:
        view.add_item(_menu(selection, f"{_id_of(record, place)}:{selection.control}:{_stamp(panel.edition)}", say))

    for label, target in page.links:
        view.add_item(discord.ui.Button(label=say(label), custom_id=_id_of(record, target)))

    view.stop()
    embed = discord.Embed(
        title=clip(say(page.title), TITLE_LIMIT), description=clip("\n".join(map(say, page.lines)), BODY_LIMIT)
    )
    await interaction.edit_original_response(content=say(notice) if notice else None, embed=embed, view=view)


def _menu(selection: Selection, custom_id: str, say: Wording) -> discord.ui.Select[discord.ui.View]:
    rows = [
        discord.SelectOption(
            label=clip(say(row.label), ITEM_LIMIT),
            value=row.id,
            description=clip(say(row.description), ITEM_LIMIT) if row.description else None,
            default=row.ticked,
        )
        for row in selection.rows
    ]
    return discord.ui.Select(
        custom_id=custom_id,
        placeholder=clip(say(selection.placeholder), PLACEHOLDER_LIMIT),
        min_values=0 if selection.takes_several else 1,
        max_values=len(rows) if selection.takes_several else 1,
        required=not selection.takes_several,
        options=rows,
    )


def _panel_of(record: GameRecord, place: Place) -> OptionsPanel:
    module = module_of(record.ruleset)
    return OptionsPanel(module.rules.offering, module.setup.edition(record.options), place)


def _picked(interaction: Interaction) -> list[str]:
    match interaction.data:
        case {"values": [*values]}:
            return list(map(str, values))
        case _:
            return []


def _id_of(record: GameRecord, place: Place) -> str:
    return f"options:{record.id}:{place.page}:{'' if place.option is None else place.option}"


def _place_in(match: re.Match[str]) -> Place:
    return Place(int(match["page"]), int(match["option"]) if match["option"] else None)


def _stamp(edition: Edition) -> Stamp:
    return stamp_of([Premise(edition, _("The options have changed."))])
