"""`/rule`, and the buttons under every answer from the rules or the cards."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord.buttons import LastingButton
from bot.discord.replies import (
    MOST_SUGGESTIONS,
    Interaction,
    answering,
    reply,
    suggestions,
    typing_wording,
    wording_for,
)
from bot.games.ti4.lookup.entry import Category, Entry, Scope, anything
from bot.games.ti4.lookup.library import library
from bot.games.ti4.lookup.pages import page_text, page_with, pages_of
from bot.games.ti4.lookup.search import complete, search
from bot.games.ti4.options import box_for
from bot.language.markup import clipped, mention
from bot.lookup.index import Hit
from data.ti4 import Box
from engine.core.question import Refusal
from engine.core.text import Wording, _

LONGEST_LABEL = 80
MOST_RELATED = 15
BUTTONS_IN_A_ROW = 5
LAST_ROW = 4

PLACE = r"(?P<entry>\w+/\w+)(?::(?P<start>\d{1,3}))?(?::(?P<marked>\d{1,3}))?"


@dataclass(frozen=True)
class Place:
    """A page of an entry, known by a passage on it: passages, unlike pages, are the same in every language."""

    entry: str
    start: int = 0
    marked: int | None = None

    @classmethod
    def of(cls, hit: Hit) -> Self:
        return cls(hit.id, hit.passage or 0, hit.passage or None)

    @classmethod
    def read(cls, box: Box, match: re.Match[str]) -> Self:
        if match["entry"] not in library(box, "en"):
            raise Refusal(_("That entry is no longer there. `/rule` searches the rules and cards."))

        return cls(match["entry"], int(match["start"] or 0), int(match["marked"]) if match["marked"] else None)

    def button(self, verb: str, label: str, row: int) -> discord.ui.Button[discord.ui.View]:
        parts = ("rule", verb, self.entry, self.start, self.marked)
        button_id = ":".join(str(part) for part in parts if part is not None)
        return discord.ui.Button(label=clipped(label, LONGEST_LABEL), custom_id=button_id, row=row)

    def text(self, box: Box, language: str) -> str:
        entry = library(box, language)[self.entry]
        return page_text(entry, page_with(entry, self.start), self.marked)


async def box_here(interaction: Interaction) -> Box:
    return box_for(await interaction.client.host.games.in_channel(interaction.channel_id or 0))


async def answer(interaction: Interaction, query: str, among: Scope) -> None:
    """The best result, with buttons to the others. If nothing in the scope fits, as with `/card cc`, a rule may."""
    async with answering(interaction):
        box = await box_here(interaction)
        hits = await asyncio.to_thread(lambda: search(box, query, among) or search(box, query))
        if not hits:
            raise Refusal(_("Nothing in the rules or on the cards fits that. Try a name, or fewer words."))

        await _show(interaction, Place.of(hits[0]), hits[1:])


async def suggest(interaction: Interaction, text: str, among: Scope) -> list[Choice[str]]:
    language = (await typing_wording(interaction)).language
    box = await box_here(interaction)
    hits = await asyncio.to_thread(complete, box, text, among, MOST_SUGGESTIONS)
    return suggestions({hit.query: _summary(library(box, language)[hit.id], hit.passage) for hit in hits})


async def _suggest_anything(interaction: Interaction, text: str) -> list[Choice[str]]:
    return await suggest(interaction, text, anything)


@app_commands.command(description="Look up a rule or a ruling")
@app_commands.describe(question="A topic, a paragraph such as 63.7, or a question: can fighters block movement")
@app_commands.autocomplete(question=_suggest_anything)
async def rule(interaction: Interaction, question: str) -> None:
    await answer(interaction, question, anything)


class EntryButton(LastingButton, template=rf"rule:(?:show|page|also):{PLACE}"):
    """Its three verbs keep the ids in one message apart."""

    async def clicked(self, interaction: Interaction) -> None:
        await _show(interaction, Place.read(await box_here(interaction), self.match))


class RefusalButton(LastingButton, template=r"rule:open:(?P<topic>\w+)"):
    in_place = False
    """The refusal stays in sight."""

    async def clicked(self, interaction: Interaction) -> None:
        await _show(interaction, Place(Category.RULE.id_of(self.match["topic"])))


class PostButton(LastingButton, template=rf"rule:post:{PLACE}"):
    async def clicked(self, interaction: Interaction) -> None:
        """As an answer to the click, which needs no permission in the channel, and in the table's language."""
        record = await interaction.client.host.games.in_channel(interaction.channel_id or 0)
        box = box_for(record)
        place = Place.read(box, self.match)
        say = Wording(language=record.language if record else wording_for(interaction).language)

        credit = say(_("-# Looked up by {user}", user=mention(interaction.user.id)))
        await interaction.followup.send(f"{place.text(box, say.language)}\n{credit}")
        await _show(interaction, place, posted=True)


async def _show(interaction: Interaction, place: Place, others: Sequence[Hit] = (), *, posted: bool = False) -> None:
    box, say = await box_here(interaction), wording_for(interaction)
    entries = library(box, say.language)
    entry = entries[place.entry]
    view = discord.ui.View(timeout=None)

    pages, page = pages_of(entry), page_with(entry, place.start)
    for neighbour, label in ((page - 1, _("◀ Previous")), (page + 1, _("Next ▶"))):
        if 0 <= neighbour < len(pages):
            view.add_item(replace(place, start=pages[neighbour][0]).button("page", say(label), row=0))

    post = place.button("post", say(_("Posted") if posted else _("Post to the table")), row=0)
    post.style, post.disabled = discord.ButtonStyle.primary, posted
    view.add_item(post)

    found = {hit.id for hit in others}
    related = [other for other in entry.related if other not in found][:MOST_RELATED]
    for number, other in enumerate(related):
        view.add_item(Place(other).button("show", entries[other].title, row=1 + number // BUTTONS_IN_A_ROW))

    for hit in others:
        view.add_item(Place.of(hit).button("also", f"🔍 {entries[hit.id].title}", row=LAST_ROW))

    await reply(interaction, place.text(box, say.language), view=view)


def _summary(entry: Entry, passage: int | None) -> str:
    if entry.category is Category.FAQ:
        return entry.title

    return f"{entry.title}: {entry.passages[passage]}" if passage else f"{entry.title} · {entry.kind}"
