"""The page's frame, with its words filled in."""

from collections.abc import Mapping
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from bot.games.module import GameModule
from bot.games.registry import offered_modules
from bot.games.wording import wording_of
from bot.web.stage import Stage
from engine.core.text import _

PAGE = files("bot.web") / "page"

WORDS = {
    "title": _("Practice table"),
    "zoom": _("Click to zoom"),
    "playing_as": _("Playing as"),
    "channel": _("The table, newest first"),
    "command": _("Type / for commands"),
    "send": _("Send"),
    "lost": _("The practice table has stopped. Start it again, and open the address that it prints."),
    "new_game": _("New game"),
    "replaces": _("Computer players take the other seats. The present game is closed."),
    "start": _("Start"),
    "cancel": _("Cancel"),
}


USUAL_PLAYERS = 4


def index_page(stage: Stage) -> str:
    say, modules = stage.say, offered_modules()
    titles = {module.id: wording_of(module, say.language)(module.title) for module in modules}
    return Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(say(words)) for name, words in WORDS.items()},
        language=say.language.replace("_", "-"),
        games=_select("game", say(_("Game")), titles),
        wishes="".join(f'<template id="wishes-{each.id}">{_wishes(each, say.language)}</template>' for each in modules),
    )


def _wishes(module: GameModule[Any], language: str) -> str:
    say, edition = wording_of(module, language), module.rules.offering.edition()
    counts = module.rules.seat_counts(edition)
    fields = [
        _select("players", say(_("Players")), {count: str(count) for count in counts}, USUAL_PLAYERS),
        _select("people", say(_("People at this screen")), {count: str(count) for count in range(1, max(counts) + 1)}),
    ]

    if factions := sorted(module.setup.factions(edition), key=say):
        names = {"": say(_("Random"))} | {str(faction): say(faction) for faction in factions}
        fields.append(_select("faction", say(_("Your faction")), names))

    if ways := module.setup.ways:
        fields.append(_select("way", say(_("Set-up")), {way: say(label) for way, label in ways.items()}))

    return "".join(fields)


def _select(name: str, label: str, values: Mapping[Any, str], chosen: object = None) -> str:
    options = [
        f'<option value="{escape(str(value))}"{" selected" if value == chosen else ""}>{escape(words)}</option>'
        for value, words in values.items()
    ]
    return f'<label>{escape(label)} <select name="{name}">{"".join(options)}</select></label>'
