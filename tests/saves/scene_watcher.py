"""A plugin of pytest that shows a harvest each position of a game's scene tests."""

import pytest


class SceneWatcher:
    def __init__(self, harvest, scene):
        self.harvest = harvest
        self.scene = scene

    def run(self, folder, *left_out):
        others = [f"--ignore={folder / part}" for part in left_out]
        pytest.main([str(folder), *others, "-q"], plugins=[self])

    @pytest.fixture(autouse=True)
    def watch_scenes(self, monkeypatch):
        go_on = self.scene._go_on

        def watched(scene, outcome):
            self.harvest.look_at(scene.game)
            go_on(scene, outcome)

        monkeypatch.setattr(self.scene, "_go_on", watched)

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if "scene" in item.fixturenames]
