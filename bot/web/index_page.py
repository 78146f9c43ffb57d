"""The page's frame, with its words filled in."""

from html import escape
from importlib.resources import files
from string import Template

from bot.games.registry import module_of
from bot.web.stage import Stage
from engine.core.edition import Edition
from engine.core.text import _
from engine.games import DEFAULT_GAME

PAGE = files("bot.web") / "page"

WORDS = {
    "title": _("Practice table"),
    "galaxy": _("Galaxy"),
    "sheets": _("Sheets"),
    "zoom": _("Click to zoom"),
    "playing_as": _("Playing as"),
    "channel": _("The table, newest first"),
    "command": _("Type / for commands"),
    "send": _("Send"),
    "lost": _("The practice table has stopped. Start it again, and open the address that it prints."),
    "new_game": _("New game"),
    "players": _("Players"),
    "people": _("People at this screen"),
    "faction": _("Your faction"),
    "any_faction": _("Random"),
    "generated": _("Generated"),
    "built": _("Tile by tile"),
    "drafted": _("Milty draft"),
    "replaces": _("Computer players take the other seats. The present game is closed."),
    "start": _("Start"),
    "cancel": _("Cancel"),
}


def index_page(stage: Stage) -> str:
    say = stage.say
    factions = sorted(module_of(DEFAULT_GAME).setup.factions(Edition()), key=say)
    return Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(say(words)) for name, words in WORDS.items()},
        language=say.language.replace("_", "-"),
        factions="".join(f'<option value="{faction}">{escape(say(faction))}</option>' for faction in factions),
    )
