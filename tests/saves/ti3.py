"""What Twilight Imperium 3 stores."""

from functools import partial

from data.ti3 import CARDS, PLANETS, RACES, TILES, LeaderKind
from engine.ti3.base.options.leaders.fates import LeaderDies
from engine.ti3.game import RULES
from engine.ti3.rules.council import Agenda, Council
from engine.ti3.state import Leader
from tests.engine.ti3.scene import Scene
from tests.saves.samples import FOLDER, StoredGame
from tests.saves.scene_watcher import SceneWatcher

SCENE_TESTS = FOLDER.parent / "engine" / "ti3"


class StoredTi3(StoredGame):
    def ids(self):
        components = {"cards": CARDS, "races": RACES, "planets": PLANETS, "tiles": TILES}
        return super().ids() | {kind: sorted(things) for kind, things in components.items()}

    def searches(self, harvest):
        stages = [partial(stage, harvest) for stage in (stage_dialogues, stage_rarities, stage_agendas)]
        return [*stages, partial(SceneWatcher(harvest, Scene).run, SCENE_TESTS, "computer")]


def stage_dialogues(harvest):
    scene = Scene()
    scene.seat("sol", hand=["Morale Boost", "Sabotage"], trade_goods=2)
    scene.seat("norr")
    harvest.look_at(scene.game, drafting=True)


def stage_rarities(harvest):
    scene = Scene()
    scene.tiles({"101": "Abyz"})
    sol = scene.seat("sol", units={"101": "carrier, 2 ground forces"})
    scene.seat("norr", units={"Abyz": "ground force", "Fria": "ground force"})
    sol.activate("101")
    sol.land("ground force on Abyz, ground force on Fria")
    harvest.keep(scene.game)

    scene = Scene()
    scene.seat("sol", units={"101": "cruiser", "102": "cruiser", "103": "cruiser"}).choose("transfer_action")
    harvest.keep(scene.game)

    scene = Scene()
    for race in ("mentak", "sol", "norr"):
        scene.seat(race)
    scene.set_up()

    scene = Scene()
    scene.options = ["leaders"]
    scene.seat("sol")
    scene.game.leaders["general/sol"] = Leader(id="general/sol", owner="sol", kind=LeaderKind.GENERAL, planet="jord")
    scene.interrupt(LeaderDies(leader="general/sol"))


def stage_agendas(harvest):
    """Scenes begin with many a law in force, and so never elect its owner."""
    agendas = [kind for kind in TI3.classes() if issubclass(kind, Agenda) and kind.elects_a_player]
    for kind in [kind for kind in agendas if kind.__name__ in harvest.missing]:
        scene = Scene()
        scene.sets = ("se",)
        scene.seat("sol")
        scene.start(agendas=[kind.card])
        scene.interrupt(Council(player="sol"))
        scene.play_on()


TI3 = StoredTi3(RULES)
