"""The page itself: its frame with the words filled in, its scripts and styles, and the pictures' typeface."""

import json
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.web.schema import Settings
from bot.web.words import WORDS
from engine.core.text import Wording

PAGE = Path(str(files("bot.web") / "page"))
FONTS = Path(str(files("render") / "fonts"))
TYPEFACES = ("SourceSansPro-Semibold.ttf", "SourceSansPro-Bold.ttf")
CONTENT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def index(language: str, settings: Settings) -> web.Response:
    say = Wording(language=language)
    words = {name: say(text) for name, text in WORDS.items()}
    html = Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(each) for name, each in words.items()},
        language=language.replace("_", "-"),
        given=escape(json.dumps({"words": words, "settings": settings.model_dump()})),
    )
    return web.Response(text=html, content_type="text/html")


def routes() -> list[web.RouteDef]:
    served = [*(path for path in PAGE.iterdir() if path.suffix in CONTENT_TYPES), *(FONTS / name for name in TYPEFACES)]
    return [web.get(f"/page/{path.name}", _file(path)) for path in served]


def _file(path: Path) -> Handler:
    """A browser keeps it, and asks each time whether it has changed."""

    async def send(_request: web.Request) -> web.FileResponse:
        return web.FileResponse(path, headers={"Content-Type": CONTENT_TYPES[path.suffix], "Cache-Control": "no-cache"})

    return send
