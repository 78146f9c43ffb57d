"""What the page shows: the messages that the person at the screen would see on Discord."""

import re
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

import discord
from babel.dates import format_timedelta
from markdown_it import MarkdownIt
from pydantic import BaseModel

from bot.games.registry import offered_modules
from bot.web.stage import Stage, framed
from bot.web.table import PracticeTable, is_panel
from engine.core.text import _

MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(
    ["link", "image", "autolink", "reference", "lheading"]
)
EMOJI = re.compile("[⏳🏆↩▫⏰⏸▶⚙🧳🤝🔁]\ufe0f? ?")
"""Not every machine has a font for them. They are left out, and the players' colours are drawn."""
PANEL = "panel"
BLOCK_END = re.compile(r"^((>|- ).*)\n(?!\2)", re.MULTILINE)


class ShownPicture(BaseModel):
    address: str
    alt: str


class Tab(ShownPicture):
    title: str
    is_close_up: bool = False
    """Whether it shows what the panel asks about. The frame then turns to it."""


class ShownEmbed(BaseModel):
    title: str
    words: str
    footer: str


class ShownMessage(BaseModel):
    id: str
    """Discord's ids are too large for JavaScript's numbers."""
    is_panel: bool
    words: str
    embeds: list[ShownEmbed]
    pictures: list[ShownPicture]
    rows: list[list[dict[str, Any]]]


class Person(BaseModel):
    name: str
    seated: bool
    awaited: bool


class Snapshot(BaseModel):
    pictures: dict[str, Tab]
    home_height: float
    """How far down the galaxy the seated person's home lies, from 0 to 1. A phone shows only a part of it."""
    private: list[ShownMessage]
    log: list[ShownMessage]
    people: list[Person]
    busy: bool
    trouble: str | None


async def snapshot(table: PracticeTable, *, busy: bool, trouble: str | None) -> Snapshot:
    people = await _people(table)
    stage = table.stage
    messages = stage.seen_by(table.person)
    public = [message for message in messages if not message.flags.ephemeral]
    private = [message for message in messages if message.flags.ephemeral and not message.flags.loading]
    panels = [message for message in private if is_panel(message)]

    return Snapshot(
        pictures=_tabs(stage, public, panels[-1:]),
        home_height=await _home_height(table),
        private=[_shown(stage, message) for message in (*(m for m in private if not is_panel(m)), *panels[-1:])],
        log=[shown for message in reversed(public) if (shown := _logged(stage, message))],
        people=people,
        busy=busy,
        trouble=trouble,
    )


def _tabs(stage: Stage, public: list[discord.Message], panels: list[discord.Message]) -> dict[str, Tab]:
    """The table's are those of one message, so that a closed game's sheets do not stand beside the next one's map."""
    titles = framed(stage.say.language)
    boards = ([file for file in message.attachments if file.filename in titles] for message in reversed(public))
    tabs = {
        file.filename: Tab(**dict(_picture(file)), title=titles[file.filename])
        for file in next(filter(None, boards), [])
    }

    for file in (file for panel in panels for file in panel.attachments):
        tabs[PANEL] = Tab(**dict(_picture(file)), title=stage.say(_("Panel")), is_close_up=file.filename not in titles)

    return tabs


async def _home_height(table: PracticeTable) -> float:
    """Without a home, the picture is shown from its top."""
    record = await table.record()
    player = record.player(table.person.id) if record and record.step else None
    if record is None or player is None or player.seat is None:
        return 0

    loaded = await table.host.loader.salvage(record)
    return loaded.module.presenter.home_height(loaded.game.view(None), player.seat)


async def _people(table: PracticeTable) -> list[Person]:
    """Those who share the screen, if there are several."""
    record = await table.record()
    if record is None or len(table.people) < 2:
        return []

    say, awaited = table.stage.say, await table.host.games.awaited_since(record.id, known_to=record.seated)
    seats = {player.user_id: seat for seat, player in record.seated.items()}
    return [
        Person(
            name=say(seats[person.id]) if person.id in seats else person.name,
            seated=person is table.person,
            awaited=seats.get(person.id) in awaited,
        )
        for person in table.people
    ]


def _logged(stage: Stage, message: discord.Message) -> ShownMessage | None:
    """With the pictures that the frame does not show, such as a battle or the chart of the scores."""
    shown = _shown(stage, message)
    shown.pictures = [_picture(file) for file in message.attachments if file.filename not in framed(stage.say.language)]
    return shown if message.content or shown.pictures else None


def _shown(stage: Stage, message: discord.Message) -> ShownMessage:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    words = message.content
    if message.channel.id != stage.channel.id:
        words = "\n".join([stage.say(_("*For your eyes only*")), *words.splitlines()[:-1]])

    return ShownMessage(
        id=str(message.id),
        is_panel=is_panel(message),
        words=_html(stage, words),
        embeds=[
            ShownEmbed(title=e.title or "", words=_html(stage, _text_of(e)), footer=e.footer.text or "")
            for e in message.embeds
        ],
        pictures=[] if is_panel(message) else [_picture(file) for file in message.attachments],
        rows=[[dict(control.to_dict()) for control in row.children] for row in rows if not _opens_panel(row)],
    )


def _opens_panel(row: discord.ActionRow) -> bool:
    """The page always shows the panel, and needs no button for it."""
    return any((control.custom_id or "").startswith("panel:open:") for control in row.children)


def _text_of(embed: discord.Embed) -> str:
    return "\n\n".join(filter(None, [embed.description, *(field.value for field in embed.fields)]))


def _picture(file: discord.Attachment) -> ShownPicture:
    return ShownPicture(address=f"/file?{urlencode({'url': file.url})}", alt=file.description or "")


def _html(stage: Stage, words: str) -> str:
    """Discord's Markdown differs from the common kind: it has mentions, and a quote or list ends with its line."""
    for name, member in stage.members.items():
        words = words.replace(member.mention, name)

    def time_ago(match: re.Match[str]) -> str:
        seconds = int(match[1]) - int(stage.env.now().timestamp())
        # The present moment would read "in 0 seconds".
        return format_timedelta(timedelta(seconds=seconds or -1), add_direction=True, locale=stage.say.language)

    words = re.sub(r"<t:(\d{1,10}):R>", time_ago, words.replace(stage.channel.mention, f"#{stage.channel.name}"))
    words = re.sub(r"^-# (.*)", r"*\1*", words, flags=re.MULTILINE)
    html = str(MARKDOWN.render(BLOCK_END.sub(r"\1\n\n", EMOJI.sub("", words))))

    for module in offered_modules():
        for colour, emoji in module.setup.colours(module.rules.offering.edition()).items():
            html = html.replace(emoji, f'<span class="dot {colour}"></span>')

    return html
