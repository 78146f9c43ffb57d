"""Finds a game stopped at each topic: in whole games first, and for the rare ones in the engine's own tests."""

from pathlib import Path
from random import Random

import pytest

from bot.host.faults import Drafted
from bot.store.games import Player
from bot.ti4.options import Method, Options
from engine.core.command import ASIDE, ORDERS, advance, apply
from engine.core.draft import Draft
from engine.core.question import Refusal
from engine.ti4.preparation.saves import load_table
from engine.ti4.simulation.match import Match, Style
from engine.ti4.simulation.playthrough import Playthrough
from engine.ti4.simulation.random_player import RandomPlayers
from engine.ti4.slices import generate_slices
from tests.saves import rarities
from tests.saves.shelf import Save, topics
from tests.scene import Scene

MATCHES = (Match(1, 6, Style.COMPUTER, checks=False), Match(2, 4, Style.RANDOM, checks=False))
POSITIONS_BETWEEN_DRAFTS = 60
LONGEST_DRAFT = 12
ENGINE_TESTS = Path(__file__).parent.parent / "engine" / "ti4"


class Harvest:
    def __init__(self):
        self.saves = {}
        self._topics = topics()
        self._players = RandomPlayers(0)

    @property
    def missing(self):
        return self._topics - self.saves.keys()

    def gather(self):
        for search in (self._prepare_galaxies, self._stage_rarities, self._play_games, self._run_scene_tests):
            if self.missing:
                search()

    def _prepare_galaxies(self):
        milty = Options(method=Method.GENERATED_SLICES, slices=generate_slices(4, Random(0)))
        for options in (Options(method=Method.BUILT), milty):
            table, _players = options.set_up([Player(None, "")] * 3, "saves")
            advance(table)
            for _answer in range(5):
                apply(table, table.suggested(table.questions[0].seat))
                self._look_at(table)

            self._look_at(table, drafting=True)

    def _stage_rarities(self):
        for stage in rarities.STAGES:
            scene = Scene()
            draft = stage(scene)
            if draft:
                self._keep(Draft.of(scene.game, **dict(draft)).question.topic, scene.game, draft)
            else:
                self._look_at(scene.game)

    def _play_games(self):
        for match in MATCHES:
            for count, game in enumerate(Playthrough(match)):
                self._look_at(game, drafting=count % POSITIONS_BETWEEN_DRAFTS == 0)

    def _run_scene_tests(self):
        pytest.main(
            [*(str(ENGINE_TESTS / part) for part in ("cards", "factions", "rules", "fixes", "orders")), "-q"],
            plugins=[self],
        )

    @pytest.fixture(autouse=True)
    def watch_scenes(self, monkeypatch):
        go_on = Scene._go_on

        def watched(scene, outcome):
            self._look_at(scene.game)
            go_on(scene, outcome)

        monkeypatch.setattr(Scene, "_go_on", watched)

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if "scene" in item.fixturenames]

    def _look_at(self, game, *, drafting=False):
        for question in game.questions:
            self._keep(question.topic, game)

        self._keep_orders(game)
        if drafting and game.questions:
            question = game.questions[0]
            self._wander(game, question.seat, question.id, [])
            for opening in (ASIDE, ORDERS):
                first = Draft.of(game, question.seat, opening).question
                for option in [option.id for option in first.options] if first else []:
                    self._wander(game, question.seat, opening, [{option: 1}])
                self._wander(game, question.seat, opening, [])

    def _keep_orders(self, game):
        for orders in game.orders.values():
            for order in orders:
                self._keep(order.procedure, game)

    def _wander(self, game, seat, opening, answers):
        try:
            draft = Draft.of(game, seat, opening, answers)
            while draft.question and len(draft.answers) < LONGEST_DRAFT:
                if draft.question.id in (ASIDE, ORDERS, "briefing"):
                    way = Drafted(seat=seat, opening=opening, answers=draft.answers)
                    self._keep(draft.question.topic, game, way)
                draft.add(self._players.answer(draft.question))

            if opening == ORDERS:
                ordered = load_table(game.save())
                apply(ordered, draft.command())
                self._keep_orders(ordered)
        except Refusal:
            # Chance has put together an empty offer or an empty plan.
            return

    def _keep(self, shows, game, draft=None):
        # A test may have made up procedures, which no other process could load.
        is_ours = all(type(each).__module__.startswith("engine.") for top in game.stack for each in top.family())
        if shows not in self.saves and is_ours and game.winner is None:
            self.saves[shows] = Save(shows=shows, snapshot=game.save(), draft=draft)
