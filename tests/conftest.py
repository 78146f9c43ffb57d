import pytest
from hypothesis import settings

from tests.scene import Scene

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def scene(monkeypatch):
    staged = Scene()
    monkeypatch.setattr("engine.core.dice.face", staged.next_die)
    return staged
