"""What TI4 stores. Its files lie where the first release put them, and also cover the core and the host."""

import json
from functools import partial
from random import Random

from bot.archive.moving import WholeGame
from bot.archive.public_record import PublicRecord
from bot.games.ti4.options import Method, Options
from bot.host.faults import Report
from bot.panels.sketch import Sketch
from bot.store import outbox
from bot.store.entries import entry_to_json
from bot.store.games import Player, Status
from bot.store.history import Kind
from bot.store.outbox import Notice, Pictures
from bot.store.upgrades import current_format
from data.ti4 import BASE_BOX, CATALOGUE
from engine.core.command import Command, advance, apply
from engine.core.registry import CORE, is_written_in
from engine.core.rules import take_suggestion
from engine.core.table import Entry
from engine.core.text import Text, Verbatim
from engine.ti4.editions import OFFERING
from engine.ti4.game import RULES
from engine.ti4.pok.factions.yssaril import Ssruu
from engine.ti4.rules.battle_report import BattleReport
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.slices import generate_slices
from tests.saves import manifest, rarities
from tests.saves.migrated import MIGRATED, ORDERS_OF_FORMAT_1, RENAMED
from tests.saves.samples import FOLDER, StoredGame
from tests.saves.scene_watcher import SceneWatcher
from tests.scene import Scene

SCENE_TESTS = FOLDER.parent / "engine" / "ti4"
LINE = Entry(
    Text("{a}", {"a": Text("{b}", {"b": 1}, "{b}s"), "c": Verbatim("d"), "e": {"f": 2}, "g": ["h", 0.5]}),
    audience="sol",
    heading=True,
    cards=("card",),
    exhibit="exhibit",
    dice=("die",),
)


class StoredTi4(StoredGame):
    released = 1
    migrated = MIGRATED
    renamed = RENAMED

    @property
    def current_format(self):
        return current_format()

    def read(self, version):
        saves = super().read(version)
        return [with_orders_filed(save) if version == 1 and not save.playable else save for save in saves]

    def needs_a_sample(self, kind):
        return self.is_own(kind) or is_written_in(CORE, kind)

    def ids(self):
        sets = [CATALOGUE.sets[each.id] for each in OFFERING.sets if each.id in CATALOGUE.sets]
        kinds = ("cards", "factions", "planets", "tiles")
        components = {kind: {thing.id for contents in sets for thing in getattr(contents, kind)} for kind in kinds}
        return components | super().ids()

    def records(self):
        return [Options, BattleReport, Command, Sketch, Status, Kind, Entry, Notice, Report, PublicRecord, WholeGame]

    def forms(self):
        return {
            "form of a log line": json.dumps(entry_to_json(LINE)),
            "form of the outbox": outbox.add(1, [LINE, Pictures(), Notice(("sol",), anew=True)]).values[-1],
            **manifest.tables(current_format()),
        }

    def is_whole(self, game):
        """A battle that is staged for its odds is not."""
        return super().is_whole(game) and not isinstance(game.stack[0], TacticalAction)

    def searches(self, harvest):
        return [
            partial(prepare_galaxies, harvest),
            make_ssruu,
            partial(place_minor_factions, harvest),
            partial(stage_rarities, harvest),
            harvest.play_games,
            partial(SceneWatcher(harvest, Scene).run, SCENE_TESTS, "odds", "computer", "simulation", "faq"),
        ]


def with_orders_filed(save):
    """The first release's sample of what never runs has orders in a queue, where no game ever had them."""
    position = json.loads(save.snapshot)
    queue = position["stack"][0]["queue"]
    position["orders"] = {"nobody": [each for each in queue if each["procedure"] in ORDERS_OF_FORMAT_1.split()]}
    queue[:] = [each for each in queue if each not in position["orders"]["nobody"]]
    return save.model_copy(update={"snapshot": json.dumps(position)})


def prepare_galaxies(harvest):
    milty = Options(method=Method.GENERATED_SLICES, slices=generate_slices(BASE_BOX, 4, Random(0)))
    for options in (Options(method=Method.BUILT), milty):
        table, _players = options.set_up([Player(None, "")] * 3, "saves")
        advance(table)
        for _answer in range(5):
            apply(table, take_suggestion(table, table.questions[0].seat))
            harvest.look_at(table)

        harvest.look_at(table, drafting=True)


def make_ssruu():
    """It only gives its holder the other agents, so no game ever makes one."""
    Ssruu(player="yssaril")


def place_minor_factions(harvest):
    game = RULES.set_up(OFFERING.edition(["pok", "codex"], {"minor_factions": True}), 4, seed=1)
    advance(game)
    harvest.look_at(game)


def stage_rarities(harvest):
    for stage in rarities.STAGES:
        scene = Scene()
        draft = stage(scene)
        if draft:
            harvest.keep(scene.game, draft)
        else:
            harvest.look_at(scene.game)


TI4 = StoredTi4(RULES, FOLDER)
