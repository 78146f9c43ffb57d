"""Finds a game for each procedure and topic, and keeps it as a sample."""

from unittest.mock import patch

from bot.host.faults import Drafted
from engine.core.command import ASIDE, ORDERS, apply
from engine.core.draft import Draft
from engine.core.orders import Order
from engine.core.procedure import Procedure, Record
from engine.core.question import Refusal
from engine.simulation.match import Match, Selection, Style
from engine.simulation.playthrough import Playthrough
from engine.simulation.random_player import RandomPlayers
from tests.saves import manifest
from tests.saves.samples import Asked, Save

POSITIONS_BETWEEN_DRAFTS = 60
LONGEST_DRAFT = 12


class Harvest:
    def __init__(self, stored, saves):
        self.stored = stored
        self.saves = []
        self.missing = stored.unsampled(saves)
        self._players = RandomPlayers(stored.rules, 0)
        self._running = {}
        self._made = {}

    def gather(self):
        perform, make, construct = Procedure.perform, Record.__init__, Record.model_construct.__func__

        def performing(procedure, game):
            if procedure.procedure in self.missing - self._running.keys() and self.stored.is_whole(game):
                self._running[procedure.procedure] = game.save()
            perform(procedure, game)

        def making(record, **fields):
            make(record, **fields)
            self._made.setdefault(type(record), record)

        def constructing(kind, **fields):
            record = construct(kind, **fields)
            self._made.setdefault(kind, record)
            return record

        with (
            patch.object(Procedure, "perform", performing),
            patch.object(Record, "__init__", making),
            patch.object(Record, "model_construct", classmethod(constructing)),
        ):
            for search in self.stored.searches(self):
                if self.missing:
                    search()

        self._keep_those_that_ask_nothing()

    def _keep_those_that_ask_nothing(self):
        """One that runs is caught as it begins. The others are put into a game that is only ever loaded."""
        for name, snapshot in self._running.items():
            self._add(Save(shows=f"running/{name}", snapshot=snapshot))

        game = self.stored.rules.read([*self.stored.all_saves(), *self.saves][0].snapshot)
        made = [self._made.get(self.stored.registry.get(name)) for name in sorted(self.missing)]
        game.stack[0].queue = [each for each in made if isinstance(each, Procedure)]
        game.lapsed = {"nobody": [each for each in made if isinstance(each, Order)]}
        self._add(Save(shows="passive", snapshot=game.save(), playable=False))

    def play_games(self):
        rules = self.stored.rules
        counts = Selection().seat_counts(rules)
        for seed, players, style in ((1, counts[-1], Style.COMPUTER), (2, counts[len(counts) // 3], Style.RANDOM)):
            for count, game in enumerate(Playthrough(Match(seed, players, style, checks=False, game=rules.id))):
                self.look_at(game, drafting=count % POSITIONS_BETWEEN_DRAFTS == 0)

    def look_at(self, game, *, drafting=False):
        self.keep(game)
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
                    self.keep(game, way)
                draft.add(self._players.answer(draft.question))

            if opening == ORDERS:
                ordered = self.stored.rules.load(game.save())
                apply(ordered, draft.command())
                self.keep(ordered)
        except Refusal:
            # Chance has put together an empty offer or an empty plan.
            return

    def keep(self, game, draft=None):
        if self.stored.is_whole(game) and game.questions:
            questions = [Draft.of(game, **dict(draft)).question] if draft else game.questions
            asked = [Asked.of(question) for question in questions]
            self._add(Save(shows=questions[0].topic, snapshot=game.save(), draft=draft, asked=asked))

    def _add(self, save):
        # A test may have made up procedures, which no other process could load.
        shown = self.missing & save.shown
        if shown and save.procedures <= {kind.__name__ for kind in self.stored.classes()}:
            self.missing -= shown
            self.saves.append(save.model_copy(update={"shows": min(shown)}))


def regenerate(stored, *, afresh=False):
    """Writes the manifest and the samples of the current format, and returns the harvest."""
    version = stored.current_format
    own = [] if afresh else stored.read(version)
    harvest = Harvest(stored, [*(save for earlier in range(1, version) for save in stored.read(earlier)), *own])
    harvest.gather()

    stored.write(version, [*own, *harvest.saves])
    manifest.write(stored, manifest.current(stored))
    return harvest
