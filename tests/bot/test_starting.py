"""Starting the bot. Discord's address is replaced with a stub on loopback, and no gateway is ever opened."""

import asyncio
import json
import signal
import ssl
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from unittest.mock import Mock

import aiohttp
import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.discord.client import Mecatol
from bot.discord.permissions import PERMISSIONS
from tests.bot.limits import breaches
from tests.bot.loopback.payloads import APPLICATION, BOT


class Stub(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.headers["Authorization"] != "Bot right":
            self.answer(401, {"message": "401: Unauthorized", "code": 0})
        elif self.path.startswith("/users/@me/guilds"):
            self.answer(200, self.server.guilds)
        elif self.path.endswith("/commands"):
            self.answer(200, self.server.synced[-1] if self.server.synced else [])
        else:
            self.answer(200, BOT if self.path == "/users/@me" else self.server.application)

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
    server.application, server.guilds = APPLICATION, [{"name": "Home", "permissions": str(PERMISSIONS.value)}]
    Thread(target=server.serve_forever, args=(0.01,)).start()
    on_terminate = signal.getsignal(signal.SIGTERM)

    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(Mecatol, "connect", connect)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.setswitchinterval", lambda _seconds: None)
    monkeypatch.setattr("bot.operator.logs.start_logging", lambda: None)
    for name in ("DISCORD_TOKEN", "MECATOL_DATABASE"):
        monkeypatch.delenv(name, raising=False)

    yield server

    signal.signal(signal.SIGTERM, on_terminate)
    server.shutdown()
    server.server_close()


def start(token="right", *arguments, **environment):
    return CliRunner().invoke(app, arguments, env={"DISCORD_TOKEN": token, **environment})


def test_the_bot_prints_its_invite_link_and_syncs_only_changed_commands(stub, tmp_path, monkeypatch):
    first = start(MECATOL_DATABASE="kept/games.db")
    start(MECATOL_DATABASE="kept/games.db")

    assert first.exit_code == 0
    assert "oauth2/authorize?client_id=42" in first.output
    assert (tmp_path / "kept/games.db").exists()
    assert (stub.connections, len(stub.synced)) == (2, 1)

    monkeypatch.setattr("bot.discord.commands.board.board.description", "Something new")
    start(MECATOL_DATABASE="kept/games.db")
    assert len(stub.synced) == 2


def test_commands_that_another_program_has_replaced_are_found_by_the_doctor_and_sent_again(stub):
    start()
    assert "Discord has the slash commands" in start("right", "doctor").output

    others = [command for command in stub.synced[0] if command["name"] not in ("hand", "game")]
    stub.synced.append([*others, {"name": "game", "description": "Older"}, {"name": "ping", "description": "Pong"}])
    result = start("right", "doctor")

    assert result.exit_code == 1
    assert "missing or out of date: /game, /hand, and /ping." in result.output

    start()
    assert start("right", "doctor").exit_code == 0


@pytest.mark.parametrize("arguments", [[], ["doctor"]])
def test_missing_certificates_come_with_their_remedy(monkeypatch, arguments):
    error = aiohttp.ClientConnectorCertificateError(Mock(), ssl.SSLCertVerificationError())
    monkeypatch.setattr(aiohttp.TCPConnector, "connect", Mock(side_effect=error))

    result = start("right", *arguments)

    assert result.exit_code == 1
    assert "On macOS, open Install Certificates.command" in result.output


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


def test_no_privileged_intent_is_asked_for(tmp_path):
    assert [name for name, wanted in Mecatol(tmp_path / "games.db").intents if wanted] == ["guilds"]


def test_the_commands_keep_within_discords_limits(stub):
    start()

    [commands] = stub.synced
    assert {"game", "admin", "undo", "hand", "board"} <= {command["name"] for command in commands}
    assert not breaches("PUT", "/commands", commands)
    assert '…"' not in json.dumps(commands, ensure_ascii=False), "a description is missing or cut off"


def test_the_doctor_passes_a_good_set_up_and_changes_nothing(stub, tmp_path):
    result = start("right", "doctor")

    assert result.exit_code == 0
    assert "On Home, the bot's roles allow all" in result.output
    assert (list(tmp_path.iterdir()), stub.synced, stub.connections) == ([], [], 0)

    start()
    assert "intact, with 0 open games" in start("right", "doctor").output


def test_the_doctor_names_each_problem(stub, tmp_path):
    (tmp_path / "mecatol.db").write_text("These are my notes on the last game.")
    stub.application = APPLICATION | {"interactions_endpoint_url": "https://example.org"}
    stub.guilds = [{"name": "Home", "permissions": str((PERMISSIONS & ~discord.Permissions(attach_files=True)).value)}]

    result = start("right", "doctor")

    problems = "\n".join(line for line in result.output.splitlines() if line.startswith("PROBLEM"))
    assert result.exit_code == 1
    assert all(words in problems for words in ("cannot be used", "Endpoint URL", "lack: Attach Files."))
    assert "does not accept DISCORD_TOKEN" in start("wrong", "doctor").output
    assert "DISCORD_TOKEN is not set" in start("", "doctor").output


def test_the_doctor_only_advises_on_threads_and_pins(stub):
    granted = PERMISSIONS & ~discord.Permissions(create_public_threads=True, pin_messages=True)
    stub.guilds = [{"name": "Home", "permissions": str(granted.value)}]

    result = start("right", "doctor")

    assert result.exit_code == 0
    assert "also need: Create Public Threads and Pin Messages." in result.output


def add_app_button(scopes, permissions=PERMISSIONS.value):
    defaults = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    return {"integration_types_config": {"0": defaults}}


@pytest.mark.parametrize(
    ("portal", "servers", "advice"),
    [
        (add_app_button(["applications.commands", "bot"]), 79, None),
        ({"bot_public": True}, 1, "switch off Public Bot"),
        (add_app_button(["applications.commands"]), 1, "Default Install Settings"),
        (add_app_button(["applications.commands", "bot"], permissions=0), 1, "Default Install Settings"),
        ({"privacy_policy_url": None}, 1, "Adapt docs/hosting/privacy.md"),
        ({}, 80, "100 servers at most"),
    ],
)
def test_the_doctor_advises_on_the_portal_without_failing(stub, portal, servers, advice):
    stub.application = APPLICATION | {"privacy_policy_url": "https://example.org/privacy"} | portal
    stub.guilds *= servers

    result = start("right", "doctor")

    notes = [line for line in result.output.splitlines() if line.startswith("note")]
    assert result.exit_code == 0
    assert [advice in note for note in notes] == ([True] if advice else [])
