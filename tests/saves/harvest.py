"""Finds a game for each procedure and topic: in whole games first, and for the rare ones in the engine's own tests."""

from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from bot.games.ti4.options import Method, Options
from bot.host.faults import Drafted
from bot.store.games import Player
from data.ti4 import BASE_BOX
from engine.core.command import ASIDE, ORDERS, advance, apply
from engine.core.draft import Draft
from engine.core.procedure import Procedure
from engine.core.question import Refusal
from engine.simulation.match import Match, Style
from engine.simulation.playthrough import Playthrough
from engine.simulation.random_player import RandomPlayers
from engine.ti4.game import RULES
from engine.ti4.preparation.saves import load_table
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.slices import generate_slices
from engine.ti4.state import Game
from tests.saves import rarities
from tests.saves.shelf import Asked, Save, read, unsampled
from tests.scene import Scene

MATCHES = (Match(1, 6, Style.COMPUTER, checks=False), Match(2, 4, Style.RANDOM, checks=False))
POSITIONS_BETWEEN_DRAFTS = 60
LONGEST_DRAFT = 12
ENGINE_TESTS = Path(__file__).parent.parent / "engine" / "ti4"


class Harvest:
    def __init__(self, stored):
        self.saves = []
        self.missing = unsampled(stored)
        self._players = RandomPlayers(RULES, 0)
        self._running = {}
        self._made = {}

    def gather(self):
        perform, make = Procedure.perform, Procedure.__init__

        def performing(procedure, game):
            if procedure.procedure in self.missing - self._running.keys() and _is_whole(game):
                self._running[procedure.procedure] = game.save()
            perform(procedure, game)

        def making(procedure, **fields):
            make(procedure, **fields)
            self._made.setdefault(procedure.procedure, procedure)

        with patch.object(Procedure, "perform", performing), patch.object(Procedure, "__init__", making):
            for search in (self._prepare_galaxies, self._stage_rarities, self._play_games, self._run_scene_tests):
                if self.missing:
                    search()

        self._keep_those_that_ask_nothing()

    def _keep_those_that_ask_nothing(self):
        """One that runs is caught as it begins. The others are queued in a game that is only ever loaded."""
        for name, snapshot in self._running.items():
            self._add(Save(shows=f"running/{name}", snapshot=snapshot))

        game = load_table(read(1)[0].snapshot)
        game.stack[0].queue = [self._made[name] for name in sorted(self.missing & self._made.keys())]
        self._add(Save(shows="passive", snapshot=game.save(), playable=False))

    def _prepare_galaxies(self):
        milty = Options(method=Method.GENERATED_SLICES, slices=generate_slices(BASE_BOX, 4, Random(0)))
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
                self._keep(scene.game, draft)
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
        self._keep(game)
        if drafting and game.questions:
            question = game.questions[0]
            self._wander(game, question.seat, question.id, [])
            for opening in (ASIDE, ORDERS):
                first = Draft.of(game, question.seat, opening).question
                for option in [option.id for option in first.options] if first else []:
                    self._wander(game, question.seat, opening, [{option: 1}])
                self._wander(game, question.seat, opening, [])

    def _wander(self, game, seat, opening, answers):
        try:
            draft = Draft.of(game, seat, opening, answers)
            while draft.question and len(draft.answers) < LONGEST_DRAFT:
                if draft.question.id in (ASIDE, ORDERS, "briefing"):
                    way = Drafted(seat=seat, opening=opening, answers=draft.answers)
                    self._keep(game, way)
                draft.add(self._players.answer(draft.question))

            if opening == ORDERS:
                ordered = load_table(game.save())
                apply(ordered, draft.command())
                self._keep(ordered)
        except Refusal:
            # Chance has put together an empty offer or an empty plan.
            return

    def _keep(self, game, draft=None):
        if _is_whole(game) and game.questions:
            questions = [Draft.of(game, **dict(draft)).question] if draft else game.questions
            asked = [Asked.of(question) for question in questions]
            self._add(Save(shows=questions[0].topic, snapshot=game.save(), draft=draft, asked=asked))

    def _add(self, save):
        # A test may have made up procedures, which no other process could load.
        is_ours = all(Game.registry[name].__module__.startswith("engine.") for name in save.procedures)
        if is_ours and (shown := self.missing & (save.procedures | save.topics)):
            self.missing -= shown
            self.saves.append(save.model_copy(update={"shows": min(shown)}))


def _is_whole(game):
    """Neither a view, nor a battle that is staged for its odds."""
    return (
        game.chance is not None and game.winner is None and game.stack and not isinstance(game.stack[0], TacticalAction)
    )
