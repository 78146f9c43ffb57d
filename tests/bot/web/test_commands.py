"""The page's command line."""

import pytest

from bot.games.ti4.module import MODULE
from bot.web.command_line import read_command
from bot.web.verbs import verbs_on_the_page
from tests.bot.web import positions
from tests.bot.web.visitor import Refused, text_in, visiting


@pytest.fixture
async def sol(visitor, scene):
    await visitor.sit_at(positions.expansion(scene), ["Alice", "Bob"])
    return visitor


def words_of(outcome):
    return text_in(outcome["sheet"]["sections"][0]["words"])


@pytest.mark.parametrize("line", ["/hand", "  HAND ", "/Hand\t"])
async def test_a_command_is_read_as_people_type_it(sol, line):
    assert "Secret objectives" in words_of(await sol.type(line))


async def test_commands_and_their_values_are_suggested(sol):
    assert "/turn " in [hint["value"] for hint in (await sol.post("hints", line="/tu"))["hints"]]

    [hint, *_others] = (await sol.post("hints", line="/activate abyz"))["hints"]
    await sol.type(hint["value"])

    assert sol.title == "Move into 201 Abyz"


async def test_what_discord_has_as_commands_of_its_own_works_too(sol):
    assert "Hosted by Alice" in words_of(await sol.type("/game status"))
    assert "No dice yet" in words_of(await sol.type("/game stats"))
    assert (await sol.type("/card sabotage"))["sheet"]["title"] == "Sabotage"
    assert (await sol.type("/system 301"))["sheet"]["sections"][0]["pictures"]
    assert [(await sol.type(line))["opens"] for line in ("/log", "/game create", "/board")] == ["log", "new", "map"]


@pytest.mark.parametrize(("line", "result"), [("/admin undo", "set the game back"), ("/admin skip", "has skipped")])
async def test_an_admins_deed_is_previewed_and_then_carried_out(sol, line, result):
    await sol.take("201 Abyz")
    await sol.press("Confirm all")

    [deed] = (await sol.type(line))["sheet"]["deeds"]
    assert result not in sol.log

    await sol.act("fill", path=deed["path"], values=deed["values"])
    assert result in sol.log


async def test_bad_input_is_explained_and_changes_nothing(sol):
    before = sol.state
    for line, reason in {
        "/nonsense": "no such command",
        "/admin undo steps: many": "takes a number",
        "/admin undo steps: 0": "The least is 1",
        "/activate place: 201": "no option “place”, only system",
        "/activate place=201": "no option “place”",
        "/activate 201 system: 202": "“system” is given twice",
        "/hand hacan": "Nothing goes after /hand",
        "/rule": "needs “question”",
        "/odds nebula: perhaps": "The choices are yes and no",
    }.items():
        with pytest.raises(Refused, match=reason):
            await sol.type(line)

    await sol.look()
    assert sol.state == before


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ('/rule "Part two: revenge"', {"question": "Part two: revenge"}),
        ("/odds Attacker-Faction:sol defender=2 dn", {"attacker_faction": "sol", "defender": "2 dn"}),
        ("/map paste https://maps.example/?tiles=19,20", {"string": "https://maps.example/?tiles=19,20"}),
    ],
)
def test_a_colon_in_a_value_names_no_option(line, options):
    assert read_command(verbs_on_the_page(MODULE, is_practice=True), line).options == options


async def test_the_table_speaks_the_language_that_it_is_started_in(tmp_path, no_logged_errors):
    async with visiting(tmp_path / "practice.db", "de") as visitor:
        page = await visitor.enter()
        [hint] = (await visitor.post("hints", line="/activ"))["hints"]

        assert '<html lang="de">' in page
        assert "Neue Partie" in page
        assert visitor.title == "Wähle den geheimen Auftrag, den du zurückgibst"
        assert "Spieler 1" in visitor.log
        assert hint["description"] == "Beginne eine Taktikaktion"
        with pytest.raises(Refused, match="Zur Wahl stehen ja und nein"):
            await visitor.type("/odds nebula: vielleicht")

    async with visiting(tmp_path / "practice.db", "en") as visitor:
        await visitor.enter()
        assert visitor.title == "Choose the secret objective to give back"
