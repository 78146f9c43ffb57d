"""`/log`: all that the table was told, a page at a time, and the discard piles."""

from collections import Counter
from math import ceil

import discord
from discord import app_commands

from bot.discord.buttons import LastingButton
from bot.discord.replies import Interaction, answering, wording_for
from bot.host.undo import line_of_play
from bot.language.markup import clipped, worded
from bot.panels.screen import BODY_LIMIT
from engine.core.decks import Deck
from engine.core.question import Refusal
from engine.core.table import Entry
from engine.core.text import Text, Wording, _

LINES_PER_PAGE = 15
LONGEST_LINE = BODY_LIMIT // LINES_PER_PAGE - 1
LATEST, DISCARDS = "latest", "discards"


@app_commands.command(description="Page through all that has happened in this game, and through the discard piles")
@app_commands.rename(round_="round")
@app_commands.describe(round_="Begin with this round. Left out, you see the latest page")
async def log(interaction: Interaction, round_: app_commands.Range[int, 1, 99] | None = None) -> None:
    async with answering(interaction):
        await _show(interaction, LATEST, round_)


class LogButton(LastingButton, template=r"log:(?P<game>\d{1,15}):\w+:(?P<page>\d{1,6}|latest|discards)"):
    async def clicked(self, interaction: Interaction) -> None:
        if (await interaction.client.host.loader.find(interaction.channel_id)).id != int(self.match["game"]):
            raise Refusal(_("That log is of another game. `/log` opens this one's."))

        await _show(interaction, self.match["page"])


async def _show(interaction: Interaction, wanted: str, round_: int | None = None) -> None:
    host = interaction.client.host
    loaded = await host.loader.load(await host.loader.find(interaction.channel_id))
    record, say = loaded.record, wording_for(interaction, loaded.say)
    piles = loaded.module.presenter.discard_piles(loaded.game.view(None))

    if wanted == DISCARDS:
        title, lines = _("Discard piles"), _discards(piles, say)
        buttons = [(_("Back to the log"), LATEST, True)]
    else:
        steps = line_of_play(await host.history.steps(record.id), record.step)
        logs = await host.history.entries(record.id, [step.number for step in steps if step.public])
        entries = [entry for told in logs.values() for entry in told if entry.audience is None]

        last = max(1, ceil(len(entries) / LINES_PER_PAGE))
        page = _page_of(round_, entries) if round_ else last if wanted == LATEST else min(max(1, int(wanted)), last)
        # The last page is always full, even if it repeats the end of the one before.
        shown = entries[: page * LINES_PER_PAGE][-LINES_PER_PAGE:]

        title = _("Log · page {page} of {pages}", page=page, pages=last)
        lines = [clipped(worded(Entry(entry.text, heading=entry.heading), say), LONGEST_LINE) for entry in shown]
        buttons = [
            (_("First"), "1", page > 1),
            (_("Earlier"), str(page - 1), page > 1),
            (_("Later"), str(page + 1), page < last),
            (_("Latest"), LATEST, True),
            (_("Discards"), DISCARDS, bool(piles)),
        ]

    controls = discord.ui.View(timeout=None)
    for place, (label, target, enabled) in enumerate(buttons):
        custom_id = f"log:{record.id}:{place}:{target}"
        controls.add_item(discord.ui.Button(label=say(label), custom_id=custom_id, disabled=not enabled))
    controls.stop()

    embed = discord.Embed(title=say(title), description=clipped("\n".join(lines), BODY_LIMIT) or None)
    await interaction.edit_original_response(embed=embed, view=controls)


def _page_of(round_: int, entries: list[Entry]) -> int:
    for index, entry in enumerate(entries):
        if entry.heading and entry.text.values.get("round") == round_:
            return index // LINES_PER_PAGE + 1

    raise Refusal(_("Round {round} has not begun.", round=round_))


def _discards(piles: list[tuple[Text, Deck]], say: Wording) -> list[str]:
    lines: list[Text] = []
    for name, deck in piles:
        copies = Counter(deck.discards)
        cards = [
            _("{card} ×{copies}", card=card, copies=copies[card]) if copies[card] > 1 else card
            for card in sorted(copies, key=say)
        ]
        lines.append(_("**{pile}**, {left} still in the deck", pile=name, left=len(deck.cards)))
        lines.append(_("{cards}", cards=cards) if cards else _("None has been discarded."))

    return [*map(say, lines), say(_("-# `/card` shows what a card does."))]
