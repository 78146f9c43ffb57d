"""The page that a link opens. It is the same for every game, and fetching it changes nothing."""

import re
from html import escape
from string import Template

from aiohttp import web

from bot.language.readers import language_of
from bot.web.page_files import PAGE
from data.catalogues import SOURCE_LANGUAGE
from engine.core.text import Wording, _

WORDS = {
    "invitation": _("This link is yours alone, and works once. This browser then keeps your seat."),
    "take_seat": _("Take my seat"),
    "spent": _("This link has been used, or has ended."),
    "advice": _("For a new link, type /web in the game's channel on Discord."),
    "unreachable": _("The table cannot be reached. Try again in a moment."),
}


def entrance(request: web.Request, *, waits_for_a_tap: bool) -> web.Response:
    """Nobody is known yet, so it speaks the browser's language."""
    locales = re.findall(r"[a-z]{2,3}(?:-[A-Z]{2})?", request.headers.get("Accept-Language", ""))
    say = Wording(language=next(filter(None, map(language_of, locales)), SOURCE_LANGUAGE))
    html = Template((PAGE / "entrance.html").read_text(encoding="utf-8")).substitute(
        {name: escape(say(text)) for name, text in WORDS.items()},
        language=say.language.replace("_", "-"),
        waits="data-waits" if waits_for_a_tap else "",
    )
    return web.Response(text=html, content_type="text/html")
