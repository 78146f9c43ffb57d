import pytest

from bot.games.ti4.module import MODULE
from tests.bot.web.visitor import visiting


@pytest.fixture
def module():
    return MODULE


@pytest.fixture
async def visitor(tmp_path, no_logged_errors):
    """At a practice table that has no game yet."""
    async with visiting(tmp_path / "practice.db") as visitor:
        yield visitor
