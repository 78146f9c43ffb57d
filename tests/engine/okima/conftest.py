import pytest

from engine.core import dice
from tests import card_coverage
from tests.engine.okima.arena import Field
from tests.engine.okima.scene import Scene


@pytest.fixture
def stage(monkeypatch, request):
    """Makes a scene with other players or options. The dice are those of the latest."""
    scenes, real = [], dice.face

    def make(players=2, options=()):
        scenes.append(Scene(players, options))
        monkeypatch.setattr(dice, "face", scenes[-1].next_die(real))
        return scenes[-1]

    yield make
    card_coverage.record(request, "okima", {str(card) for scene in scenes for card in scene.took_effect})


@pytest.fixture
def scene(stage):
    return stage()


@pytest.fixture
def red(scene):
    return scene.red


@pytest.fixture
def blue(scene):
    return scene.blue


@pytest.fixture
def field(request):
    made = Field()
    yield made
    card_coverage.record(request, "okima", made.took_effect)
