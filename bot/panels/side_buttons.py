"""The buttons that do not answer the question at hand: waiting, going back, and a player's other errands."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.panels.rehearsal import Rehearsal, Rehearser
from bot.panels.screen import Button, Errand, Role, Tone
from bot.panels.sketch import Sketch
from bot.panels.voice import Voice
from engine.core.command import ASIDE, ORDERS
from engine.core.question import HOLD, STAND_ASIDE, Question
from engine.core.table import Dialogue
from engine.core.text import _


@dataclass
class SideButtons:
    rehearser: Rehearser
    say: Voice

    def holding(self, sketch: Sketch, rehearsal: Rehearsal) -> list[Button]:
        """An empty hand can wait and see as well, or waiting would give a card away."""
        question, passed = rehearsal.question, _passed_idly(rehearsal)
        if not sketch.is_asked:
            return []

        if passed and passed.holdable:
            return [Button(self.say.answer(passed, {HOLD: 1}), Errand.HOLD)]

        if question and question.holdable and question.options and question.decline:
            return [Button(self.say.answer(question, {HOLD: 1}), sketch.answered({HOLD: 1}))]

        return []

    def standing_aside(self, rehearsal: Rehearsal) -> list[Button]:
        """An empty hand can stand aside as well, or not being asked again would give a card away."""
        passed = _passed_idly(rehearsal)
        if passed is None or STAND_ASIDE not in passed.by_id:
            return []

        return [Button(self.say.answer(passed, {STAND_ASIDE: 1}), Errand.STAND_ASIDE)]

    def ways_back(self, sketch: Sketch, rehearsal: Rehearsal) -> list[Button]:
        """A question that was passed over has a button of its own, and Back leads to the one before it."""
        if not sketch.answers:
            return []

        back = sketch.stepped_back()
        before = (
            self.rehearser.attempt(back) if any(asked.incidental for asked, _answer in rehearsal.draft.steps) else None
        )
        last = before.question if before else None
        if last and last.incidental and back.answers and back.picks == last.suggest():
            return [
                Button(self.say(_("Back")), back.stepped_back(), role=Role.BACK),
                Button(self.say(last.prompt), back),
            ]

        return [Button(self.say(_("Back")), back, role=Role.BACK)]

    def errands(self, sketch: Sketch | None) -> list[Button]:
        buttons = [Button(self.say(_("Refresh")), Errand.TURN)] if sketch is None else []
        if sketch and not sketch.is_asked:
            leave = _("Leave deals") if sketch.opening == ASIDE else _("Leave orders")
            buttons.append(Button(self.say(leave), Errand.TURN))
        else:
            if self.rehearser.game.dialogue(self.rehearser.seat, ASIDE):
                buttons.append(Button(self.say(_("Deals")), Errand.DEALS, Tone.FORWARD if self.news else Tone.PLAIN))
            if self.rehearser.game.dialogue(self.rehearser.seat, ORDERS):
                buttons.append(Button(self.say(_("Orders")), Errand.ORDERS))

        buttons.append(Button(self.say(_("Hand")), Errand.HAND))
        if sketch is None or (sketch.is_asked and not sketch.answers):
            buttons.append(Button(self.say(_("Undo")), Errand.UNDO))
        return buttons

    @cached_property
    def news(self) -> list[str]:
        """The particulars of what the seat could do unasked, such as the terms of an offer."""
        question = self.rehearser.begin(ASIDE).question
        options = question.options if question else []
        return list(dict.fromkeys(self.say(option.detail) for option in options if option.detail))

    def errands_beside_a_lead(self) -> list[Button]:
        """The player has not asked for this screen, so it takes away nothing that they may have come for."""
        errands = [button for button in self.errands(None) if button.leads_to not in (Errand.TURN, Errand.ORDERS)]
        return [Button(self.say(_("Not now")), Errand.TURN), *errands]


def _passed_idly(rehearsal: Rehearsal) -> Question[Any] | None:
    """The open question, if the draft has only passed with nothing to play.

    A briefing has to be answered first: only a holder has one, so to have skipped it would show the card.
    """
    draft = rehearsal.draft
    is_briefing = draft.question is not None and draft.question.id == Dialogue.BRIEFING
    if draft.plan or is_briefing or not draft.steps or not all(asked.is_idle for asked, _answer in draft.steps):
        return None

    return draft.steps[0][0]
