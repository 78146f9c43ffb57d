import logging

import pytest

from bot.games.registry import installed
from tests.bot.server import SKETCHED, noting_submissions, simulated_server


@pytest.fixture
def module():
    """Override this with TI4's own `MODULE` to have the real pictures drawn, or with another game's."""
    return SKETCHED


@pytest.fixture(autouse=True)
def _installed(module):
    with installed(module):
        yield


@pytest.fixture
def no_logged_errors(caplog):
    """discord.py and the host only log a fault. A test that expects one calls `caplog.clear()`."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
async def server(tmp_path, module, monkeypatch, no_logged_errors):
    """A simulated server with the real bot on it, and no game yet."""
    async with simulated_server(tmp_path / "games.db", module, monkeypatch) as staged:
        yield staged


@pytest.fixture
async def table(server):
    """The server with a game just started: Alice is Sol and the host, Bob is Hacan, Carol is Xxcha."""
    await server.start_game()
    return server


@pytest.fixture
def submitted(monkeypatch):
    return noting_submissions(monkeypatch)
