"""What Firestorm stores. Its samples come from its scenes."""

from pathlib import Path

import pytest

from data.firestorm.designs import Design
from engine.firestorm.game import RULES
from tests.engine.firestorm.scene import Scene
from tests.saves.samples import StoredGame

SCENE_TESTS = Path(__file__).parents[1] / "engine" / "firestorm"


class StoredFirestorm(StoredGame):
    def records(self):
        """Cards are stored with each game, and with the bot."""
        return [Design]

    def searches(self, harvest):
        watcher = SceneWatcher(harvest)
        return [lambda: pytest.main([str(SCENE_TESTS), "-q"], plugins=[watcher]), harvest.play_games]


class SceneWatcher:
    """A plugin of pytest that shows the harvest each position of the scenes."""

    def __init__(self, harvest):
        self.harvest = harvest

    @pytest.fixture(autouse=True)
    def watch_scenes(self, monkeypatch):
        submit = Scene.submit

        def watched(scene, command):
            self.harvest.look_at(scene.game)
            submit(scene, command)

        monkeypatch.setattr(Scene, "submit", watched)


FIRESTORM = StoredFirestorm(RULES)
