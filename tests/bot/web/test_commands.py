"""The page's command line."""

import pytest
from aiohttp import ClientResponseError

from bot.discord.client import slash_commands
from bot.games.registry import all_modules
from bot.games.ti4.module import MODULE
from bot.web.command_line import ON_DISCORD, read_command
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


def test_each_of_discords_commands_is_on_the_page_or_is_known_to_be_missing():
    found = [each for top in slash_commands() for each in getattr(top, "walk_commands", lambda top=top: [top])()]
    paths = {each.qualified_name for each in found if not hasattr(each, "commands")}

    assert paths - {path for module in all_modules() for path in verbs_on_the_page(module)} == set(ON_DISCORD)


async def test_the_options_of_game_create_fill_in_the_form(sol):
    line = "/game create sets: PoK seats: 7 points: 12 revised_diplomacy: yes secrecy: strict faction: nomad"
    await sol.begin(**(await sol.type(line))["values"])

    assert len(sol.state["players"]) == 7
    assert [player["seat"] for player in sol.state["players"] if player["is_you"]] == ["nomad"]
    edition = MODULE.setup.edition((await sol.table.games.latest()).options)
    assert [edition.options[each] for each in ("points", "revised_diplomacy", "secrecy")] == [12, True, "strict"]


async def test_the_secrecy_of_a_running_game_can_be_changed(sol):
    for secrecy in ("strict", "quick"):
        await sol.type(f"/game settings secrecy: {secrecy}")
        assert f"Secrecy is {secrecy}" in words_of(await sol.type("/game settings"))


async def test_a_computer_takes_over_from_someone_who_leaves_the_screen(sol):
    bob = sol.beside()
    await bob.enter("table/1-2/")

    [deed] = (await bob.type("/admin replace Alice"))["sheet"]["deeds"]
    await bob.act("fill", path=deed["path"], values=deed["values"])

    assert bob.state["waits"] == "Your move"
    assert [player["title"] for player in bob.state["players"] if player["is_you"]] == ["Hacan"]
    with pytest.raises(ClientResponseError, match="404"):
        await sol.look()
    with pytest.raises(Refused, match="only computer players"):
        await bob.type("/admin replace hacan")


async def test_bad_input_is_explained_and_changes_nothing(sol):
    before = sol.state
    for line, reason in {
        "/nonsense": "no such command",
        " /Game  pause": "/game pause works only on Discord",
        "/settings language: de": "/settings works only on Discord",
        "/game create seats: 9": "3 to 6 seats",
        "/game create points: 30": "Victory points",
        "/game create faction: zzz": "not the name of anything",
        "/admin replace winnu": "a computer player already",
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
    assert read_command(verbs_on_the_page(MODULE), line).options == options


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
