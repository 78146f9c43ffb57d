import pytest

from engine.core import dice
from tests import card_coverage
from tests.engine.firestorm.scene import Scene


@pytest.fixture
def scene(request, monkeypatch):
    staged, face = Scene(), dice.face
    monkeypatch.setattr(dice, "face", lambda seed, die: staged.faces.popleft() if staged.faces else face(seed, die))
    yield staged

    assert not staged.faces
    card_coverage.record(request, "firestorm", staged.took_effect)
