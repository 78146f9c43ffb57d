import pytest

from engine.okima.editions import BASE_GAME


@pytest.fixture(autouse=True)
def _offered(monkeypatch):
    """Whether or not players are offered it yet."""
    monkeypatch.setitem(vars(BASE_GAME), "offered", True)
    monkeypatch.setattr("bot.host.lobby.fresh_seed", lambda: "okima")
