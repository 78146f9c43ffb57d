"""`/rule`, and the buttons under every answer from the rules or the cards."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord.buttons import LastingButton
from bot.discord.replies import (
    Interaction,
    answering,
    reply,
    suggestions,
    typing_wording,
    wording_for,
)
from bot.games.registry import offered_modules
from bot.language.markup import clipped, mention
from bot.lookup.entry import RULE, Entry, Scope, anything
from bot.lookup.index import Hit
from bot.lookup.pages import page_text, page_with, pages_of
from bot.lookup.subject import Found, Subject
from engine.core.question import Refusal
from engine.core.text import Wording, _

LONGEST_LABEL = 80
MOST_RELATED = 15
BUTTONS_IN_A_ROW = 5
LAST_ROW = 4

PLACE = r"(?P<entry>\w+/\w+)(?::(?P<start>\d{1,3}))?(?::(?P<marked>\d{1,3}))?"
SUBJECT = r"(?:@(?P<game>\w+):(?P<sets>[\w,]+))?"
"""Missing where it is the channel's game."""

SUBJECT_OPTIONS = {
    "game": "The game. By default this channel's, or else Twilight Imperium 4",
    "sets": "Its expansions, with commas between. By default those played here, or else none",
}


@dataclass(frozen=True)
class Place:
    """A page of an entry, known by a passage on it: passages, unlike pages, are the same in every language."""

    subject: Subject
    entry: str
    start: int = 0
    marked: int | None = None

    @classmethod
    def of(cls, subject: Subject, hit: Hit) -> Self:
        return cls(subject, hit.id, hit.passage or 0, hit.passage or None)

    @classmethod
    async def read(cls, interaction: Interaction, match: re.Match[str]) -> Self:
        subject = await _subject(interaction, match["game"], match["sets"])
        return cls(subject, match["entry"], int(match["start"] or 0), int(match["marked"]) if match["marked"] else None)

    def button(self, verb: str, label: str, row: int) -> discord.ui.Button[discord.ui.View]:
        parts = ("rule", verb, self.entry, self.start, self.marked)
        button_id = ":".join(str(part) for part in parts if part is not None)
        if not self.subject.is_played_here:
            button_id += f"@{self.subject.module.id}:{','.join(self.subject.edition.sets)}"

        return discord.ui.Button(label=clipped(label, LONGEST_LABEL), custom_id=button_id, row=row)

    def text(self, entry: Entry) -> str:
        return page_text(entry, page_with(entry, self.start), self.marked)

    async def entries(self, language: str) -> Mapping[str, Entry]:
        """Of its library, which a stale button may no longer find it in."""
        entries = await asyncio.to_thread(lambda: self.subject.library.entries(language))
        if self.entry not in entries:
            raise Refusal(_("That entry is no longer there. `/rule` searches the rules and cards."))

        return entries


async def _subject(interaction: Interaction, game: str | None = None, sets: str | None = None) -> Subject:
    record = await interaction.client.host.games.in_channel(interaction.channel_id or 0)
    return Subject.of(record, game or "", sets or "")


async def answer(interaction: Interaction, query: str, among: Scope, game: str = "", sets: str = "") -> None:
    async with answering(interaction):
        subject = await _subject(interaction, game, sets)
        await show_found(interaction, await subject.find(query, among))


async def show_found(interaction: Interaction, found: Found) -> None:
    """The best result, with buttons to the others."""
    await _show(interaction, Place.of(found.subject, found.hits[0]), found.hits[1:])


async def suggest(interaction: Interaction, text: str, among: Scope) -> list[Choice[str]]:
    language = (await typing_wording(interaction)).language
    try:
        subject = await _subject(interaction, interaction.namespace.game, interaction.namespace.sets)
        return suggestions(await subject.suggest(text, among, language))
    except Refusal:
        return []


async def suggest_games(interaction: Interaction, _text: str) -> list[Choice[str]]:
    say = await typing_wording(interaction)
    return suggestions({module.id: say(module.title) for module in offered_modules()})


async def suggest_sets(interaction: Interaction, _text: str) -> list[Choice[str]]:
    """Each set, along with those that came out before it."""
    try:
        offering = (await _subject(interaction, interaction.namespace.game)).module.rules.offering
    except Refusal:
        return []

    say, sets = await typing_wording(interaction), [offering.sets[0], *offering.expansions]
    mixes = (sets[: last + 1] for last in range(len(sets)))
    return suggestions({",".join(each.id for each in mix): say([each.label for each in mix]) for mix in mixes})


async def _suggest_anything(interaction: Interaction, text: str) -> list[Choice[str]]:
    return await suggest(interaction, text, anything)


@app_commands.command(description="Look up a rule or a ruling")
@app_commands.describe(
    question="A topic, a paragraph such as 63.7, or a question: can fighters block movement", **SUBJECT_OPTIONS
)
@app_commands.autocomplete(question=_suggest_anything, game=suggest_games, sets=suggest_sets)
async def rule(interaction: Interaction, question: str, game: str = "", sets: str = "") -> None:
    await answer(interaction, question, anything, game, sets)


class EntryButton(LastingButton, template=rf"rule:(?:show|page|also):{PLACE}{SUBJECT}"):
    """Its three verbs keep the ids in one message apart."""

    async def clicked(self, interaction: Interaction) -> None:
        await _show(interaction, await Place.read(interaction, self.match))


class RefusalButton(LastingButton, template=r"rule:open:(?P<topic>\w+)"):
    in_place = False
    """The refusal stays in sight."""

    async def clicked(self, interaction: Interaction) -> None:
        await _show(interaction, Place(await _subject(interaction), RULE.id_of(self.match["topic"])))


class PostButton(LastingButton, template=rf"rule:post:{PLACE}{SUBJECT}"):
    async def clicked(self, interaction: Interaction) -> None:
        """As an answer to the click, which needs no permission in the channel, and in the table's language."""
        record = await interaction.client.host.games.in_channel(interaction.channel_id or 0)
        place = await Place.read(interaction, self.match)
        say = Wording(language=record.language if record else wording_for(interaction).language)
        entry = (await place.entries(say.language))[place.entry]

        credit = say(_("-# Looked up by {user}", user=mention(interaction.user.id)))
        await interaction.followup.send(f"{place.text(entry)}\n{credit}")
        await _show(interaction, place, posted=True)


async def _show(interaction: Interaction, place: Place, others: Sequence[Hit] = (), *, posted: bool = False) -> None:
    say = wording_for(interaction)
    entries = await place.entries(say.language)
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
        row = 1 + number // BUTTONS_IN_A_ROW
        view.add_item(Place(place.subject, other).button("show", entries[other].title, row))

    for hit in others:
        view.add_item(Place.of(place.subject, hit).button("also", f"🔍 {entries[hit.id].title}", row=LAST_ROW))

    await reply(interaction, place.text(entry), view=view)
