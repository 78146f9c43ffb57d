"""`/web` and the panel's button: links to the web table, and ending them."""

from enum import StrEnum, auto

import discord
from discord import app_commands

from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction, answering, caller_of, reply, wording_for
from bot.host import lobby
from bot.language.markup import from_now
from bot.store.games import GameRecord
from bot.store.web_keys import LIFETIMES, Kind, WebKeys
from bot.web.hosted.site import Place, Site
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _


class Deed(StrEnum):
    OPEN = auto()
    SHARE = auto()
    END_OWN = auto()
    END_ONLOOKERS = auto()


@app_commands.command(description="Play or watch this game on a live map in your browser")
async def web(interaction: Interaction) -> None:
    async with answering(interaction):
        await _open(interaction, await interaction.client.host.loader.find(interaction.channel_id))


class WebButton(LastingButton, template=rf"web:(?P<deed>{'|'.join(Deed)}):(?P<game>\d{{1,15}})"):
    in_place = False

    async def clicked(self, interaction: Interaction) -> None:
        host = interaction.client.host
        record = await host.loader.find(interaction.channel_id, int(self.match["game"]))

        match Deed(self.match["deed"]):
            case Deed.OPEN:
                await _open(interaction, record)
            case Deed.SHARE:
                await _offer_the_public_view(interaction, record)
            case Deed.END_OWN:
                await _keys(interaction, record).end_all_of(interaction.user.id)
                host.changes.announce(record.id)
                await reply(interaction, _("All your links to this game have ended, and your browsers are signed out."))
            case Deed.END_ONLOOKERS:
                lobby.require_admin(record, caller_of(interaction))
                await _keys(interaction, record).end_all_for_onlookers()
                host.changes.announce(record.id)
                await reply(interaction, _("All onlookers' links to this game have ended."))


async def _open(interaction: Interaction, record: GameRecord) -> None:
    offer = _offer_the_seat if record.player(interaction.user.id) else _offer_the_public_view
    await offer(interaction, record)


async def _offer_the_seat(interaction: Interaction, record: GameRecord) -> None:
    """The link is in a button alone, for which Discord fetches no preview."""
    site, keys = _site_for(interaction, record), _keys(interaction, record)
    link = site.link(Place(record.id, Kind.BROWSER), await keys.issue(Kind.LINK, interaction.user.id))

    words = _(
        "This link opens your seat, with your cards, so give it to nobody. It works once, and ends {when}.",
        when=from_now(keys.now + int(LIFETIMES[Kind.LINK].total_seconds())),
    )
    deeds = {Deed.SHARE: _("Link for onlookers"), Deed.END_OWN: _("Sign out everywhere")}
    await reply(interaction, words, view=_buttons(interaction, record, _("Open my seat"), link, deeds))


async def _offer_the_public_view(interaction: Interaction, record: GameRecord) -> None:
    site, keys = _site_for(interaction, record), _keys(interaction, record)
    link = site.link(Place(record.id, Kind.ONLOOKER), await keys.issue(Kind.ONLOOKER, interaction.user.id))

    words = _(
        "Anyone who has this link can watch the game. They see the players' names, and nothing secret.\n<{link}>",
        link=Verbatim(link),
    )
    deeds = {Deed.END_OWN: _("End all my links")}
    if lobby.is_admin(record, caller_of(interaction)):
        deeds[Deed.END_ONLOOKERS] = _("End all onlookers' links")

    await reply(interaction, words, view=_buttons(interaction, record, _("Watch"), link, deeds))


def _buttons(
    interaction: Interaction, record: GameRecord, label: Text, link: str, deeds: dict[Deed, Text]
) -> discord.ui.View:
    say, view = wording_for(interaction), discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label=say(label), url=link))
    for deed, words in deeds.items():
        view.add_item(discord.ui.Button(label=say(words), custom_id=f"web:{deed}:{record.id}", row=1))

    return view


def _site_for(interaction: Interaction, record: GameRecord) -> Site:
    if interaction.client.site is None:
        raise Refusal(_("Whoever runs this bot has not set up its web table. `/board` shows the map."))

    if not record.step:
        raise Refusal(_("This game has not started yet."))

    return interaction.client.site


def _keys(interaction: Interaction, record: GameRecord) -> WebKeys:
    host = interaction.client.host
    return WebKeys(host.database, record.id, host.now())
