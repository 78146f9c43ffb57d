"""Watches which answers the rules really act on, without relying on the engine's own account of that."""

from collections import Counter
from contextlib import ExitStack, contextmanager
from typing import NamedTuple
from unittest.mock import patch

from engine.core import ahead
from engine.core.draft import Plan
from engine.core.procedure import Procedure
from engine.core.question import HOLD, STAND_ASIDE


class Word(NamedTuple):
    """An answer that does something."""

    seat: str
    choices: frozenset


def words(seat, answers):
    doing = (answer for answer in answers if answer.keys() - {HOLD, STAND_ASIDE})
    return Counter(Word(seat, frozenset(answer.items())) for answer in doing)


def plans_in(game):
    return [order for orders in game.orders.values() for order in orders if isinstance(order, Plan)]


def words_of(plan):
    return words(plan.player, (chosen.answer for chosen in plan.chosen))


def said_ahead(game):
    """The rest of each confirmed draft, and the plans."""
    found = sum(map(words_of, plans_in(game)), Counter())
    for seat, rest in game.plans.items():
        found += words(seat, (planned.answer for planned in rest))

    return found


def sealed(game):
    found = Counter()
    for procedure in (member for running in game.stack for member in running.family()):
        for seat, given in procedure.replies.items():
            found += words(seat, given.values())

    return found


class Witness:
    def __init__(self):
        self.acted_on = Counter()
        self.supplied = Counter()
        """Answers that came from a standing order, or were a matter of course."""
        self._taken = []

    @contextmanager
    def watching(self):
        self.acted_on, self.supplied = Counter(), Counter()
        with ExitStack() as patches:
            for owner, name in ((Procedure, "perform"), (Procedure, "ask"), (ahead, "standing_answer")):
                patches.enter_context(patch.object(owner, name, getattr(self, f"_{name}")(getattr(owner, name))))
            yield

    def _perform(self, perform):
        def watched(procedure, game):
            taken = []
            self._taken.append((procedure, taken))
            try:
                perform(procedure, game)
            finally:
                self._taken.pop()

            if game.chance is not None:
                self.acted_on += sum(taken, Counter())

        return watched

    def _ask(self, ask):
        def watched(procedure, question):
            given = procedure.replies.get(question.seat, {}).get(question.key)
            is_performing = self._taken and self._taken[-1][0] is procedure
            is_course = getattr(question, "incidental", False) and given == question.suggest()
            if is_performing and given is not None and not question.refusal(given):
                self._taken[-1][1].append(words(question.seat, [given]))
                self.supplied += words(question.seat, [given] if is_course else [])

            return ask(procedure, question)

        return watched

    def _standing_answer(self, standing_answer):
        def watched(game, question):
            plans = len(plans_in(game))
            answer = standing_answer(game, question)
            if answer and game.chance is not None and len(plans_in(game)) == plans:
                self.supplied += words(question.seat, [answer])

            return answer

        return watched
