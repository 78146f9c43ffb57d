"""The markup of messages, as HTML. No tag and no link that is in the words survives."""

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache

from babel.dates import format_timedelta
from markdown_it import MarkdownIt

from bot.store.games import GameRecord
from bot.web.schema import Html
from engine.core.escaping import ZERO_WIDTH_SPACE, plain
from engine.core.text import Value, Wording
from render.colours import Colour

MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(
    ["link", "image", "autolink", "reference", "lheading", "entity", "code"]
)
EMOJI = re.compile("[⏳🏆↩▫⏰⏸▶⚙🧳🤝🔁🔧⏭🗳🤫🔵🟢🔴🟡🟠🟣⚪⚫]\ufe0f? ?")
"""Not every machine has a font for them."""
BLOCK_END = re.compile(r"^((>|- ).*)\n(?!\2)", re.MULTILINE)
"""In a message, a quote or a list ends with its line."""
SMALL_PRINT = re.compile(r"^-# (.*)", re.MULTILINE)
MOST_REMEMBERED = 2048
"""Each state has the same latest lines and options as the one before."""
MENTION = re.compile(r"<@(\d{1,20})>")
MOMENT = re.compile(r"<t:(\d{1,10}):R>")


@lru_cache(MOST_REMEMBERED)
def html_of(words: str) -> Html:
    common = BLOCK_END.sub(r"\1\n\n", SMALL_PRINT.sub(r"*\1*", EMOJI.sub("", words)))
    return Html(MARKDOWN.render(common).replace(ZERO_WIDTH_SPACE, "").strip())


@lru_cache(MOST_REMEMBERED)
def text_of(words: str) -> str:
    """For a label, which has no markup."""
    inline = MARKDOWN.parseInline(EMOJI.sub("", words))[0]
    return "".join(token.content for token in inline.children or []).replace(ZERO_WIDTH_SPACE, "")


def css_of(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


@dataclass(frozen=True)
class Markup:
    """Also spells out what Discord would: mentions and times."""

    record: GameRecord
    say: Wording
    now: int

    def text(self, value: Value) -> str:
        return text_of(self.say(value))

    def html(self, value: Value) -> Html:
        return self.message(self.say(value))

    def message(self, words: str) -> Html:
        return html_of(MOMENT.sub(self._from_now, MENTION.sub(self._name, words)))

    def _name(self, mention: re.Match[str]) -> str:
        player = self.record.player(int(mention[1]))
        return plain(player.name).words if player else "…"

    def _from_now(self, moment: re.Match[str]) -> str:
        # The present moment would read "in 0 seconds".
        seconds = int(moment[1]) - self.now or -1
        return format_timedelta(timedelta(seconds=seconds), add_direction=True, locale=self.say.language)
