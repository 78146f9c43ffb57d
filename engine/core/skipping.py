"""Getting a game past a step that is stuck, and past any step that fails on the way to the next question."""

from collections import Counter
from typing import Generic

from engine.core.ahead import answer_ahead, seal
from engine.core.command import Command, G, open_question
from engine.core.procedure import FINISHED, Procedure, Together, Unanswered
from engine.core.question import Refusal
from engine.core.text import _
from engine.core.unplayed import drop_plan

MOST_FAILURES = 20
MOST_REPEATS = 200
"""A step that runs more often than this between two questions goes round in circles."""


def skip(game: G, command: Command | None = None) -> tuple[G, int]:
    """Abandon the step that the game waits at or, given the answer that made the rules fail, take that instead.

    The game need not have been run. Returns it at its next question, and how many steps have failed on the way.
    """
    if game.result is not None:
        raise Refusal(_("This game is over."))

    skipped = _("An admin has skipped a step.")
    for seat in list(game.plans):
        drop_plan(game, seat, skipped)

    for order in game.all_orders:
        order.call_off(game, skipped)

    game.briefed = []
    if command:
        game.run()
        seal(game, open_question(game, command.seat, command.question), command.answer)
        game.plans = {command.seat: list(command.then)} if command.then else {}

    detour = Detour(game)
    detour.go_on(abandoning=command is None)
    while answer_ahead(detour.game):
        detour.go_on()

    return detour.game, detour.failures


class Detour(Generic[G]):
    """Runs a game step by step. What a failing step has half done is taken back."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.failures = 0

    def go_on(self, *, abandoning: bool = False) -> None:
        runs: Counter[tuple[int, str, str]] = Counter()

        while self.game.stack and self.game.result is None:
            top = self.game.stack[-1]
            if top.queue:
                self.game.stack.append(top.queue.pop(0))
                continue

            place = (len(self.game.stack), top.procedure, top.at)
            runs[place] += 1
            if runs[place] > MOST_REPEATS:
                runs.clear()
                self._leave_out()
            elif asked := self._attempt(top):
                if not abandoning:
                    break
                self._abandon(top, asked)

            # Loading comes straight to the step that is stuck, whether that asks or fails.
            abandoning = False

        if not self.game.stack and self.game.result is None:
            raise Refusal(_("Nothing would be left to play after that step. `/admin undo` goes back instead."))

        self.game.run()

    def _attempt(self, top: Procedure) -> list[Procedure]:
        """Run one step. Returns the procedures whose questions it waits on."""
        game, now = self.game, self.game.now
        saved, logged = game.save(), len(now.entries)

        try:
            if top.at == FINISHED:
                top.leave(game)
                game.stack.pop()
            else:
                game.perform(top)
        except Unanswered as unanswered:
            if len(now.entries) == logged:
                return [asker for asker, _question in unanswered.waiting]
        except Exception:
            pass
        else:
            return []

        del now.entries[logged:]
        now.dice.clear()
        self.game = type(game).model_validate_json(saved)
        self.game.now = now
        self._leave_out()
        return []

    def _abandon(self, top: Procedure, asked: list[Procedure]) -> None:
        """Those who have answered a sealed question lose nothing by the ones who have not."""
        if isinstance(top, Together):
            waiting = [seat for seat, branch in top.branches.items() if any(branch is asker for asker in asked)]
            for seat in waiting:
                del top.branches[seat]
        else:
            top.skip_step()

    def _leave_out(self) -> None:
        self.failures += 1
        if self.failures > MOST_FAILURES:
            raise Refusal(_("Too many of the steps that follow fail as well. Try `/admin fix` or `/admin undo`."))

        stack = self.game.stack
        if stack[-1].at == FINISHED:
            stack.pop()
        else:
            stack[-1].skip_step()
