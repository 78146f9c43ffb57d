"""A bot whose slash commands Discord does not take at once."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.discord.client import Mecatol
from tests.bot.loopback.process import aim_at
from tests.bot.loopback.stub import TOKEN, Stub, Trouble

SYNC = "PUT /applications/42/commands"
TOO_LARGE = {"code": 50035, "message": "Invalid Form Body", "errors": {"_errors": [{"message": "Command too large"}]}}


@pytest.fixture
def logged_in(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.discord.command_sync.FIRST_PAUSE", 0.001)

    @asynccontextmanager
    async def despite(trouble):
        async with Stub().serving() as stub:
            aim_at(stub.address, monkeypatch.setattr)
            stub.troubles.append(trouble)
            async with Mecatol(tmp_path / "games.db") as bot:
                await bot.login(TOKEN)
                yield stub

    return despite


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        (Trouble(SYNC, 503, "<html>A whole page</html>", times=2), "status 503"),
        (Trouble(SYNC, 400, TOO_LARGE, times=2), "Command too large"),
        (Trouble(SYNC, 403, {"code": 50001, "message": "Missing Access"}, times=2), "Missing Access"),
    ],
)
async def test_refused_commands_are_sent_again_and_the_log_has_discords_reason(logged_in, caplog, trouble, reason):
    async with logged_in(trouble) as stub, asyncio.timeout(60):
        await stub.synced.wait()

    assert "game" in [command["name"] for command in stub.commands]
    assert caplog.text.count(reason) == 2
    assert "<html>" not in caplog.text


async def test_a_long_rate_limit_is_waited_out_and_does_not_hold_up_the_start(logged_in, caplog):
    async with logged_in(Trouble(SYNC, 429, {"retry_after": 7200, "code": 30034})) as stub:
        assert "Next try in 7200 s" in caplog.text

    assert not stub.commands
