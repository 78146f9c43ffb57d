"""Starting the bot. Discord's address is replaced with a stub on loopback, and no gateway is ever opened."""

import asyncio
import json
import logging
import signal
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.client import Mecatol
from bot.logs import Discreet
from bot.settings import read_settings
from bot.ti4.ruleset import TwilightImperium

USER = {"id": "42", "username": "Mecatol", "discriminator": "0", "avatar": None}
APPLICATION = {
    **dict.fromkeys(("name", "description", "verify_key"), ""),
    **dict.fromkeys(("bot_public", "bot_require_code_grant"), False),
    "id": "42",
    "icon": None,
    "owner": USER,
}


class Stub(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.headers["Authorization"] != "Bot right":
            self.answer(401, {"message": "401: Unauthorized", "code": 0})
        else:
            self.answer(200, USER if self.path == "/users/@me" else APPLICATION)

    def do_PUT(self):
        self.server.synced.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.answer(200, [])

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_arguments):
        pass


@pytest.fixture(autouse=True)
def stub(tmp_path, monkeypatch):
    async def connect(_bot):
        server.connections += 1

    server = HTTPServer(("127.0.0.1", 0), Stub)
    server.synced, server.connections = [], 0
    Thread(target=server.serve_forever, args=(0.01,)).start()
    on_terminate = signal.getsignal(signal.SIGTERM)

    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(Mecatol, "connect", connect)
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "MECATOL_DATABASE"):
        monkeypatch.delenv(name, raising=False)

    yield server

    signal.signal(signal.SIGTERM, on_terminate)
    server.shutdown()
    server.server_close()


def start(token="right", **environment):
    return CliRunner().invoke(app, env={"DISCORD_TOKEN": token, **environment})


def test_the_bot_prints_its_invite_link_and_syncs_only_changed_commands(stub, tmp_path, monkeypatch):
    first = start(MECATOL_DATABASE="kept/games.db")
    start(MECATOL_DATABASE="kept/games.db")

    assert first.exit_code == 0
    assert "oauth2/authorize?client_id=42" in first.output
    assert (tmp_path / "kept/games.db").exists()
    assert (stub.connections, len(stub.synced)) == (2, 1)

    monkeypatch.setattr("bot.commands.board.board.description", "Something new")
    start(MECATOL_DATABASE="kept/games.db")
    assert len(stub.synced) == 2


@pytest.mark.parametrize("token", ["wrong", "two\nlines", "“quoted”"])
def test_a_wrong_token_is_explained_in_one_line(stub, token):
    result = start(token)

    [line] = result.output.splitlines()
    assert "does not accept DISCORD_TOKEN" in line
    assert (result.exit_code, stub.connections) == (1, 0)


def test_a_request_to_stop_closes_the_database_cleanly(tmp_path, monkeypatch):
    async def run_until_stopped(_bot):
        assert (tmp_path / "mecatol.db-wal").exists()
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()

    monkeypatch.setattr(Mecatol, "connect", run_until_stopped)

    assert start().exit_code == 0
    assert not (tmp_path / "mecatol.db-wal").exists()


def test_a_file_that_is_no_database_is_explained_in_one_line(tmp_path):
    (tmp_path / "mecatol.db").write_text("These are my notes on the last game.")

    [line] = start().output.splitlines()

    assert "mecatol.db cannot be used" in line


def test_without_a_token_the_practice_table_opens(monkeypatch):
    opened = []
    monkeypatch.setattr("bot.cli.table.table", lambda: opened.append(True))

    assert start(" ").exit_code == 0
    assert opened


def test_settings_are_read_as_notepad_saves_them(tmp_path):
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfDISCORD_TOKEN = "abc" \r\nMECATOL_DATABASE=\r\nOTHER=1\r\n')

    settings = read_settings()

    assert settings.token.get_secret_value() == "abc"
    assert settings.database.name == "mecatol.db"
    assert "abc" not in repr(settings)


def test_no_privileged_intent_is_asked_for(tmp_path):
    assert [name for name, wanted in Mecatol(tmp_path / "games.db", TwilightImperium()).intents if wanted] == ["guilds"]


def test_the_commands_keep_within_discords_limits(stub):
    def length(part):
        children = [*part.get("options", []), *part.get("choices", [])]
        assert len(children) <= 25
        assert len(part.get("description", "")) <= 100
        assert not part.get("description", "").endswith("…")
        return sum(len(str(part.get(key, ""))) for key in ("name", "description", "value")) + sum(map(length, children))

    start()

    [commands] = stub.synced
    assert {"game", "admin", "undo", "hand", "board"} <= {command["name"] for command in commands}
    assert len(commands) <= 100
    assert all(length(command) <= 8000 for command in commands)


def test_a_logged_fault_shows_its_place_and_no_card():
    card = "sabotage"
    try:
        raise KeyError(card)
    except KeyError:
        record = logging.makeLogRecord({"msg": "It failed", "exc_info": sys.exc_info()})

    logged = Discreet().format(record)

    assert "test_starting.py" in logged
    assert logged.endswith("KeyError")
    assert card not in logged
