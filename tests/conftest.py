import pytest
from hypothesis import settings

from engine.core.standstill import cross_checking
from tests.scene import Scene

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def scene(monkeypatch):
    staged = Scene()
    monkeypatch.setattr("engine.core.dice.face", staged.next_die)
    with cross_checking():
        yield staged
