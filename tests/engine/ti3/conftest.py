import pytest

from engine.core.standstill import cross_checking
from tests import card_coverage
from tests.engine.ti3.scene import Scene


@pytest.fixture
def scene(monkeypatch, request):
    staged = Scene()
    monkeypatch.setattr("engine.core.dice.face", staged.next_die)
    with cross_checking():
        yield staged

    card_coverage.record(request, "ti3", staged.took_effect)
