"""`/rule`, `/card` and `mecatol rule` for a game other than Twilight Imperium."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.registry import installed
from tests.bot.commands.test_rule import click
from tests.tug.module import MODULE


@pytest.fixture(autouse=True)
def _tug():
    with installed(MODULE):
        yield


async def test_outside_a_game_the_game_and_its_sets_are_chosen_and_the_buttons_keep_to_them(server):
    usual = await server.slash(server.dave, "rule", question="movement")
    base = await server.slash(server.dave, "rule", question="movement", game="Tug of war")
    rainy = await server.slash(server.dave, "rule", question="movement", game="tug", sets="Rain")

    assert "Ships move" in usual.content
    assert "less 2 paces." in base.content
    assert "less 3 paces." in rainy.content
    assert "in the rain" not in (await click(server.dave, base, "Heave-Ho")).content
    assert "**Ruling:** It gains as much in the rain." in (await click(server.dave, rainy, "Heave-Ho")).content


async def test_at_a_table_another_game_is_looked_up_only_on_request(table):
    assert "Ships move" in (await table.slash(table.dave, "rule", question="movement")).content
    assert "gain 2 paces more." in (await table.slash(table.dave, "card", name="haeve ho", game="tug")).content


@pytest.mark.parametrize("question", ["3.2", "can a pull lose ground"])
async def test_a_rule_says_where_it_comes_from(server, question):
    reply = await server.slash(server.dave, "rule", question=question, game="tug")

    assert "> **3.2** A pull never loses ground, not even after a Trip Up. *Our own rule" in reply.content
    assert reply.content.endswith("-# Inferred from the printed rules.")


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"game": "chess"}, "no game “chess”"), ({"sets": "rain"}, "no set “rain”"), ({"game": "@everyone"}, "no game")],
)
async def test_what_there_is_not_is_refused(server, options, cause):
    assert cause in (await server.slash(server.dave, "rule", question="movement", **options)).content


def test_the_command_line_reads_the_games_own_catalogues():
    result = CliRunner().invoke(app, ["rule", "3", "--game", "tug", "--sets", "rain", "--lang", "de", "--json"])
    entry = json.loads(result.stdout)[0]

    assert entry["title"] == "Seilzug"
    assert "less 3 paces." in entry["text"]
    assert "Bein stellen" in entry["text"]
