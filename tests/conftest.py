import pytest
from hypothesis import settings

from engine.core.standstill import cross_checking
from tests import card_coverage
from tests.scene import Scene

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--cards", metavar="GAME[:SET]", help="fail unless each of these cards takes effect in a scene")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(card_coverage.CardCoverage())


@pytest.fixture
def scene(monkeypatch, request):
    staged = Scene()
    monkeypatch.setattr("engine.core.dice.face", staged.next_die)
    with cross_checking():
        yield staged

    card_coverage.record(request, "ti4", staged.took_effect)
