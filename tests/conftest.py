import pytest
from hypothesis import settings

from engine.core.standstill import cross_checking
from tests import card_coverage
from tests.scene import Scene

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--cards", metavar="GAME[:SET]", help="fail unless each of these cards takes effect in a scene")
    parser.addoption("--long", action="store_true", help="also run the tests that play long games")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(card_coverage.CardCoverage())


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture
def scene(monkeypatch, request):
    staged = Scene()
    monkeypatch.setattr("engine.core.dice.face", staged.next_die)
    with cross_checking():
        yield staged

    card_coverage.record(request, "ti4", staged.took_effect)
