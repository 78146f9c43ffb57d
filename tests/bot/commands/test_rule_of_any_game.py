"""`/rule`, `/card` and `mecatol rule` for a game that supplies nothing but its library."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.registry import installed
from bot.lookup.entry import CARD
from bot.lookup.library import Component, Library
from bot.typing.vocabulary import Vocabulary
from data.catalogues import Domain
from data.rulebook import Rulebook
from engine.core.offering import Offering
from engine.core.text import Text
from engine.core.variants import GameSet
from tests.bot.commands.test_rule import click
from tests.bot.server import SKETCHED

RULES = """
[[topics]]
id = "movement"
title = "Movement"
number = 104
provenance = "inferred"
related = ["card/jack"]
paragraphs = {0 = "Snails crawl.", 2 = "A tired snail sleeps under a {jack}."}
provenances.2 = "ours"
"""
RAIN = """
sets = ["rain"]
topics = [{id = "movement", paragraphs = {0 = "Snails slide."}}]
rulings = [{cards = ["jack"], text = "It keeps a snail dry."}]
"""
GERMAN = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8"\n\nmsgid "{}"\nmsgstr "{}"\n'


@pytest.fixture(autouse=True)
def snails(tmp_path):
    files = {
        "rules/base.toml": RULES,
        "rules/rain.toml": RAIN,
        "de/snails.po": GERMAN.format("Lettuce Jack", "Salatbube"),
        "de/rules/snails.po": GERMAN.format("Movement", "Kriechen"),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    name = Text("Lettuce Jack")
    vocabulary = Vocabulary(SimpleNamespace(domain=Domain("snails", tmp_path), name={"jack": name}.get))
    jack = Component(CARD, "jack", name, Text("Leaf"), [Text("It is worth 2.")])

    def library(edition):
        rulebook = Rulebook.read(tmp_path / "rules", edition.sets, edition.rules, {"jack": "base"})
        return Library(rulebook, vocabulary, [jack])

    sets = [GameSet(id=each, label=Text(each.title()), description=Text("")) for each in ("base", "rain")]
    rules = SimpleNamespace(id="snails", offering=Offering(sets))
    with installed(replace(SKETCHED, title=Text("Snail Race"), rules=rules, library=library)):
        yield


async def test_outside_a_game_the_game_and_its_sets_are_chosen_and_the_buttons_keep_to_them(server):
    usual = await server.slash(server.dave, "rule", question="movement")
    base = await server.slash(server.dave, "rule", question="movement", game="Snail race")
    rainy = await server.slash(server.dave, "rule", question="movement", game="snails", sets="Rain")

    assert "Ships move" in usual.content
    assert "Snails crawl." in base.content
    assert "Snails slide." in rainy.content
    assert "dry" not in (await click(server.dave, base, "Lettuce Jack")).content
    assert "**Ruling:** It keeps a snail dry." in (await click(server.dave, rainy, "Lettuce Jack")).content


async def test_at_a_table_another_game_is_looked_up_only_on_request(table):
    assert "Ships move" in (await table.slash(table.dave, "rule", question="movement")).content
    assert "It is worth 2." in (await table.slash(table.dave, "card", name="letuce jack", game="snails")).content


@pytest.mark.parametrize("question", ["104.2", "where do tired snails sleep"])
async def test_a_rule_says_where_it_comes_from(server, question):
    reply = await server.slash(server.dave, "rule", question=question, game="snails")

    assert "> **104.2** A tired snail sleeps under a Lettuce Jack. *Our own rule" in reply.content
    assert reply.content.endswith("-# Inferred from the printed rules.")


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"game": "chess"}, "no game “chess”"), ({"sets": "rain"}, "no set “rain”"), ({"game": "@everyone"}, "no game")],
)
async def test_what_there_is_not_is_refused(server, options, cause):
    assert cause in (await server.slash(server.dave, "rule", question="movement", **options)).content


def test_the_command_line_reads_the_games_own_catalogues():
    result = CliRunner().invoke(app, ["rule", "104", "--game", "snails", "--sets", "rain", "--lang", "de", "--json"])
    (entry,) = json.loads(result.stdout)

    assert entry["title"] == "Kriechen"
    assert "Snails slide." in entry["text"]
    assert "Salatbube" in entry["text"]
