"""What Gates of Okima stores."""

from data.okima.catalogue import BLUEPRINTS
from engine.okima.computer.player import command_for
from engine.okima.game import RULES
from engine.okima.glossary import COMPONENTS
from engine.okima.state.politics import Bill
from engine.okima.state.units import Tactic
from tests.engine.okima.scene import Scene
from tests.saves.samples import StoredGame

# An action, and the answers on the way to the questions that whole games seldom come to.
ENTRIES = [
    ("exchange", {}),
    ("council_gift", {}),
    ("propose_treaty", {}),
    ("hire_witnesses", {}),
    ("build", {"what": "resource_building"}),
    ("move", {"origin": "301", "units": "advanced_corvette", "where": "212"}),
    ("research_technology", {"what": "defence_groups"}),
]


class StoredOkima(StoredGame):
    def ids(self):
        return super().ids() | {"components": sorted({*COMPONENTS, *BLUEPRINTS})}

    def searches(self, harvest):
        return [lambda: _stage(harvest), harvest.play_games]


def _answer_on(harvest, scene, seat, wishes, until):
    while (question := scene.game.question_for(seat)).topic != until:
        harvest.keep(scene.game)
        scene.answer(seat, wishes.pop(question.topic, None) or question.suggestion or question.options[0].id)


def _stage(harvest):
    for action, wishes in ENTRIES:
        scene = Scene(3)
        scene.red.knows("refineries").units("301", "advanced_corvette, research_ship").units("201", "colony_ship")
        scene.open_for(action)
        harvest.look_at(scene.game, drafting=action == "exchange")
        scene.answer("red", action)
        _answer_on(harvest, scene, "red", dict(wishes), "list")

    scene.answer("red", "strike_entry")
    harvest.keep(scene.game)

    scene = Scene()
    scene.game.bills = [Bill("red", "sanction", "blue")]
    scene.blue.colony("309", 3).does("propose_treaty", what="alliance")
    while scene.game.question_for("red").topic != "abstentions":
        harvest.keep(scene.game)
        scene.answer("red", scene.game.question_for("red").suggest())
    harvest.keep(scene.game)

    scene = Scene()
    scene.neutrals("101", "warden")
    scene.red.designs("corvette", "light_gun, advanced_shield").units("101", "corvette").plans(
        tactics=(Tactic.BY_HAND,)
    ).scene.battles()
    while scene.red.question.topic != "list":
        harvest.keep(scene.game)
        scene.answer("red", scene.red.question.suggest())

    scene.submit(command_for(scene.game, "red"))
    scene.end_phase()


OKIMA = StoredOkima(RULES)
