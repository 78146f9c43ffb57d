"""`/game export`, `mecatol verify`, and deleting a game."""

import json
import re
from copy import deepcopy
from hashlib import sha256

import pytest

from bot.host.faults import folder_beside
from data.ti4 import UnitKind
from engine.core import dice
from engine.core.command import ORDERS, Command
from engine.core.orders import Ranking
from engine.ti4.rules.units import create
from tests.bot.admin.operator import channel_text, confirmed, exported, gone_back, mecatol, rows
from tests.bot.server import private_reply

SEED = "5eed5eed5eed5eed"


async def fight(table, seat):
    await table.answer(seat, {"tactical_action": 1})
    await table.answer(seat, {"000": 1})
    await table.play_until("end_turn")


@pytest.fixture
async def fought(server):
    """A game with a battle, which was undone and fought again."""
    await server.start_game(seed=SEED)
    seat = (await server.play_until("action")).seat
    game = await server.game()
    for owner in (seat, game.others(seat)[0]):
        for kind in ("dreadnought", "carrier", "destroyer"):
            create(game, owner, UnitKind(kind), "000")

    await server.put(game)
    await server.slash(server.alice, "admin fix goods", player="sol", trade_goods=1)
    before = (await server.record()).step
    await fight(server, seat)

    [(steps,)] = rows(server.database, "SELECT count(*) FROM steps WHERE public AND number > ?", before)
    await gone_back(server, steps=steps)
    await fight(server, seat)
    return server


def rolls_in(record):
    return [line for step in record["steps"] for line in step["lines"] if line[-1]]


def faces_of(line):
    return [group["text"][1]["faces"] for group in line[0]["text"][1]["dice"]]


def turn_a_die(record):
    faces = faces_of(rolls_in(record)[0])[0]
    faces[0] = faces[0] % 10 + 1


def swap_two_units_dice(record):
    first, second, *_rest = next(
        faces for faces in map(faces_of, rolls_in(record)) if faces[1:] and faces[0] != faces[1]
    )
    first[:], second[:] = second[:], first[:]


def drop_a_roll(record):
    roll = next(line for line in rolls_in(record) if len(faces_of(line)) > 1)
    roll[0]["text"][1]["dice"].pop()


def roll_on_until_it_suits(record):
    line = rolls_in(record)[0]
    purpose, face = line[-1][0].removesuffix("|1"), faces_of(line)[0][0]
    line[-1][0] = next(f"{purpose}|{count}" for count in range(2, 999) if dice.face(SEED, f"{purpose}|{count}") == face)


def hide_the_names(record):
    rolls_in(record)[0][-1] = []


async def test_a_closed_games_dice_are_verified_and_doctored_ones_are_caught(fought, tmp_path):
    [fingerprint] = re.findall(r"fingerprint is `(\w+)`", channel_text(fought))
    assert fingerprint == sha256(SEED.encode()).hexdigest()
    assert SEED not in channel_text(fought)

    await confirmed(fought, fought.alice, "game end", "Close the game")
    log, record = await exported(fought)
    file = tmp_path / "record.json"
    file.write_text(json.dumps(record, indent=1), encoding="utf-8-sig", newline="\r\n")

    printed = mecatol("verify", file, "--rolls", "--fingerprint", f" `{fingerprint.upper()}` ")
    shown = re.findall(r"^[^\w>-] ([\w ]+ rolls for.*)", channel_text(fought), flags=re.MULTILINE)
    assert SEED in channel_text(fought)
    assert len(shown) > len(set(shown)) > 1
    assert printed.splitlines()[:-2] == shown
    assert all(line in log for line in shown)
    assert "that you gave" in mecatol("verify", file, "--fingerprint", "0" * 64, fails=True)

    mecatol("export", 1, tmp_path / "whole.gz", "--database", fought.database)
    assert printed.splitlines()[-1] in mecatol("verify", tmp_path / "whole.gz")

    for doctor in (turn_a_die, swap_two_units_dice, drop_a_roll, roll_on_until_it_suits, hide_the_names):
        doctored = deepcopy(record)
        doctor(doctored)
        file.write_text(json.dumps(doctored))
        assert "WRONG" in mecatol("verify", file, fails=True), doctor.__name__

    file.write_text(json.dumps({**record, "seed": "another"}))
    assert "does not fit" in mecatol("verify", file, fails=True)

    rolls_in(record)[0][0]["text"][0] = "{player:>9999999999}"
    file.write_text(json.dumps(record))
    assert "damaged" in mecatol("verify", file, fails=True)


async def test_an_open_games_export_holds_public_facts_only(server, tmp_path):
    await server.start_game(seed=SEED)
    before = await exported(server)

    await server.answer("hacan")
    sitting = await server.host.loader.sitting(server.channel.id, server.bob.id)
    order = Ranking(player="hacan", topic="strategy_card", wishes=["imperial"])
    await server.host.submit(sitting, Command(seat="hacan", question=ORDERS, answer={}, orders=[order]))
    log, record = await exported(server)

    game, everything = await server.game(), log + json.dumps(record)
    hidden = [
        *game.players["sol"].secrets,
        *game.unrevealed_objectives,
        *game.action_deck.cards,
        *game.agenda_deck.cards,
    ]
    assert (log, record) == before
    assert SEED not in everything
    assert not [card for card in hidden if f'"{card}"' in everything]
    assert record["table"]["players"]["sol"]["secrets"] == ["hidden", "hidden"]

    (tmp_path / "open.json").write_text(json.dumps(record))
    assert "not closed" in mecatol("verify", tmp_path / "open.json", fails=True)


async def test_a_won_game_keeps_its_seed_until_it_is_closed_and_closing_is_final(table):
    await table.slash(table.alice, "admin fix points", player="sol", points=10)
    assert (await exported(table))[1]["seed"] is None
    preview = await table.slash(table.alice, "admin undo")

    await confirmed(table, table.alice, "game end", "Close the game")
    await table.alice.click(preview, label="Go back")

    assert (await exported(table))[1]["seed"] == "test"
    assert rows(table.database, "SELECT status FROM games") == [("closed",)]


async def test_a_game_is_not_exported_to_outsiders(table):
    other = table.guild.create_text_channel("other")
    elsewhere = table.env.create_guild()
    alice_there = elsewhere.add_member(table.alice.user)

    for person, channel in ((table.dave, other), (alice_there, elsewhere.create_text_channel("far"))):
        assert "no such game" in private_reply(await person.slash(channel, "game export", number=1)).content
    assert private_reply(await table.bob.slash(other, "game export", number=1)).attachments


def on_disk(table):
    return b"".join(path.read_bytes() for path in table.database.parent.glob("games.db*"))


async def test_an_admin_deletes_a_closed_game_and_no_other(table):
    await table.start_game(channel=table.guild.create_text_channel("second"))
    await table.host.database.write("UPDATE games SET name = 'Doomed game' WHERE id = 1")
    report = folder_beside(table.database) / "game-1-step-1-abcdef.json"
    report.parent.mkdir()
    report.touch()
    assert "/game end" in (await table.slash(table.alice, "game delete")).content

    await confirmed(table, table.alice, "game end", "Close the game")
    assert "Only the game's host" in (await table.slash(table.bob, "game delete")).content
    await confirmed(table, table.alice, "game delete", "Delete the game")

    assert rows(table.database, "SELECT id FROM games UNION SELECT game_id FROM steps") == [(2,)]
    assert b"Doomed game" not in on_disk(table)
    assert not report.exists()


async def test_the_operator_deletes_a_game_only_after_confirming(table):
    where = ("--database", table.database)
    mecatol("delete", "game", 1, *where, typed="\n", fails=True)
    assert "Test game" in mecatol("games", *where)

    mecatol("delete", "game", 1, *where, typed="y\n")

    assert "no games" in mecatol("games", *where)
    assert "no game 1" in mecatol("delete", "game", 1, "--yes", *where, fails=True)
