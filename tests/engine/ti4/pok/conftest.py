import pytest


@pytest.fixture
def scene(scene):
    scene.sets = ("pok",)
    return scene
