import pytest


@pytest.fixture
def scene(scene):
    scene.sets = ("pok", "codex")
    return scene
