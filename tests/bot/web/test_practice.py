"""The games that the practice table keeps."""

import gzip
import os
import re
import subprocess
import sys
from urllib.request import urlopen

import pytest

from bot.games.registry import installed
from tests.bot.web import positions
from tests.bot.web.visitor import Refused, text_in, visiting
from tests.tug.module import MODULE as TUG

PRACTICE = "../../practice"


async def kept(visitor):
    return [game["table"] for game in (await visitor.get(f"{PRACTICE}/games"))["games"]]


async def choose_to_rest(visitor):
    await visitor.take("Rest")
    await visitor.play_until(lambda visitor: any(button["tone"] == "final" for button in visitor.buttons.values()))


def test_the_command_opens_a_first_game_in_a_file_of_its_own(tmp_path):
    command = [sys.executable, "-m", "bot", "table", "--no-browser"]
    environment = {**os.environ, "MECATOL_DATABASE": str(tmp_path / "real.db")}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as table:
        try:
            with urlopen(re.search(r"http://127\.0\.0\.1:\S+", table.stdout.readline())[0]) as page:
                assert page.url.endswith("/table/1-1/")
        finally:
            table.terminate()

        assert "Traceback" not in table.stdout.read()

    assert table.returncode == 0
    assert [path.name for path in tmp_path.glob("*.db")] == ["real-practice.db"]


async def test_a_newcomer_is_seated_as_sol_and_promised_no_clock(visitor):
    await visitor.enter()

    assert [player["title"] for player in visitor.state["players"] if player["is_you"]] == ["Sol"]
    assert [player["name"] for player in visitor.state["players"]].count("Computer") == 3
    assert visitor.title == "Choose the secret objective to give back"
    assert "12 hours" not in text_in((await visitor.type("/game status"))["sheet"]["sections"][0]["words"])
    assert not await visitor.table.host.database.rows("SELECT * FROM outbox")


async def test_answers_that_the_log_has_no_words_for_are_not_run_together(visitor):
    await visitor.begin(players=3, faction="naalu")
    await visitor.take_the_obvious_step()

    assert re.search(r"→ [^→.]+\. [^→.]+ →", visitor.panel["consequences"])


async def test_the_game_and_the_draft_are_there_after_a_restart(tmp_path, scene):
    async with visiting(tmp_path / "practice.db") as visitor:
        await visitor.sit_at(positions.expansion(scene))
        await visitor.take("201 Abyz")
        await visitor.take("Destroyer")
        before = visitor.state

    async with visiting(tmp_path / "practice.db") as visitor:
        await visitor.enter()
        assert visitor.state == before


async def test_several_games_are_kept_until_they_are_deleted(visitor):
    with installed(TUG):
        await visitor.begin(game="tug", players=2)
        await visitor.begin(game="tug", players=4, sets=["rain"], options={"paces": 3})
        assert await kept(visitor) == ["2-1", "1-1"]
        assert "Rain" in visitor.log

        await visitor.post(f"{PRACTICE}/delete", id=2)
        await visitor.enter("table/2-1/")

        assert visitor.address.endswith("/table/1-1/")
        assert await kept(visitor) == ["1-1"]


async def test_the_form_offers_what_each_game_declares(visitor):
    visitor.address = f"{visitor.table.address}table/1-1/"
    with installed(TUG):
        ti4, tug = [await visitor.post(f"{PRACTICE}/offer", game=game) for game in ("ti4", "tug")]

    assert [way["label"] for way in ti4["ways"]] == ["Generated", "Tile by tile", "Milty draft", "Map string"]
    assert {"points", "revised_diplomacy", "secrecy"} <= {option["name"] for option in ti4["options"]}
    assert ["tug", "Tug of War"] in ti4["games"]
    assert (tug["players"], tug["factions"], [each["name"] for each in tug["sets"]]) == ([2, 4], [], ["rain"])
    assert tug["levels"] == [["easy", "Easy"], ["normal", "Normal"]]


@pytest.mark.parametrize(("level", "leans"), [("easy", False), ("normal", True)])
async def test_computer_players_play_at_the_level_that_is_chosen(visitor, level, leans):
    with installed(TUG):
        await visitor.begin(game="tug", players=2, level=level)
        await choose_to_rest(visitor)
        await visitor.take_the_obvious_step()

        assert ("leans back" in visitor.log) is leans


async def test_a_stuck_computer_player_is_announced_until_the_game_goes_on(visitor, monkeypatch, caplog):
    with installed(TUG):
        await visitor.begin(game="tug", players=2)
        await choose_to_rest(visitor)
        assert visitor.state["trouble"] is None

        with monkeypatch.context() as broken:
            broken.setattr("bot.host.host.considered_command", None)
            broken.setattr("bot.host.host.suggested_command", None)
            before = await visitor.take_the_obvious_step()
            told = await visitor.get("state", since=before["state"]["version"])
        assert "computer player is stuck" in told["trouble"]

        [deed] = (await visitor.type("/admin skip"))["sheet"]["deeds"]
        await visitor.act("fill", path=deed["path"], values=deed["values"])
        assert visitor.state["trouble"] is None

    caplog.clear()


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"players": 9}, "3 to 6 seats"),
        ({"level": "godlike"}, "no level “godlike”"),
        ({"faction": "nobody"}, "no longer on offer"),
        ({"way": "admin fix points"}, "no longer on offer"),
        ({"options": {"points": 99}}, "Victory points"),
        ({"way": "map paste"}, "needs “string”"),
        ({"way": "map paste", "values": {"string": "19 banana"}}, "banana"),
    ],
)
async def test_a_game_that_cannot_be_is_refused_and_leaves_nothing(visitor, wishes, reason):
    visitor.address = f"{visitor.table.address}table/1-1/"
    with pytest.raises(Refused, match=reason):
        await visitor.post(f"{PRACTICE}/begin", **wishes)

    assert not await visitor.table.host.database.rows("SELECT * FROM games")


async def test_two_windows_have_a_seat_each(visitor, scene):
    await visitor.sit_at(positions.expansion(scene), ["Alice", "Bob"])
    [bobs] = [player["table"] for player in visitor.state["players"] if player["table"]]
    bob = visitor.beside()
    await bob.enter(f"table/{bobs}/")

    assert "Sabotage" in str(await bob.get("sheet", name="hand"))
    assert "Sabotage" not in str(await visitor.get("sheet", name="hand"))


async def test_the_record_can_be_downloaded(visitor, scene):
    await visitor.sit_at(positions.expansion(scene))

    assert b"Sol's turn" in await visitor.get("export", name="log.txt")
    assert b'"chronicle"' in gzip.decompress(await visitor.get("export", name="record.json.gz"))


async def test_a_tap_is_answered_before_the_computer_players_move(visitor):
    with installed(TUG):
        await visitor.begin(game="tug", players=4, level="normal")
        await choose_to_rest(visitor)
        answer = await visitor.take_the_obvious_step()

        assert "rests" in str(answer["state"]["log"])
        assert "leans" not in str(answer["state"]["log"])
        assert visitor.log.count("leans") == 3


async def test_a_game_whose_rules_fail_as_it_is_loaded_says_so(visitor, monkeypatch, caplog):
    with installed(TUG):
        await visitor.begin(game="tug", players=2)
        monkeypatch.setattr("tests.tug.turns.Choose", None)
        await visitor.look()

        assert "/admin skip" in visitor.state["trouble"]

    caplog.clear()
