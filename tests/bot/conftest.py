import logging

import pytest
import simcord

from bot.games.registry import installed
from bot.host.host import Host
from tests.bot.server import SKETCHED, Server, new_bot
from tests.bot.strict import Strict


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
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)
    database = tmp_path / "games.db"

    # Not `simcord.run`, which must end in the task that it began in.
    env = simcord.Env(new_bot(database), settle_timeout=120)
    strict = Strict(env, monkeypatch)
    await env.start()
    staged = Server(env, database, module, strict)
    await staged.settle()

    yield staged

    unanswered = strict.unanswered()
    await staged.host.close()
    await env.shutdown()
    env.raise_errors()
    assert not strict.breaches
    assert not unanswered


@pytest.fixture
async def table(server):
    """The server with a game just started: Alice is Sol and the host, Bob is Hacan, Carol is Xxcha."""
    await server.start_game()
    return server


@pytest.fixture
def submitted(monkeypatch):
    """Every command that a person's click has handed to the host."""
    commands, submit = [], Host.submit

    async def noting(host, sitting, command, *also):
        commands.append(command)
        return await submit(host, sitting, command, *also)

    monkeypatch.setattr(Host, "submit", noting)
    return commands
