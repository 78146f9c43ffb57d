"""The first screen of Deals, and where a counter-offer starts from."""

from typing import Any

from bot.panels.choose import ChooseOne
from bot.panels.screen import ROW_LIMIT, Button, Row, Tone
from engine.core.question import Answer, Option, Question, tidy
from engine.core.text import Text, _

MOST_BUTTONS = 2 * ROW_LIMIT


def carried_over(question: Question[Any]) -> Answer:
    """As much of a countered offer's side as can still be had."""
    side = question.suggestion or {}
    picks: Answer = {}
    for option in question.options:
        if option.id in side:
            picks = tidy({**picks, option.id: min(side[option.id], question.room(picks, option))})

    return picks


def not_carried_over(question: Question[Any]) -> list[Text]:
    refusal = question.refusal(question.suggestion) if question.suggestion else None
    return [_("⚠ This side cannot stay as it was in their offer. {reason}", reason=refusal.reason)] if refusal else []


class DealsForm(ChooseOne):
    """Whatever is done in one click, or answers an offer, is a button. The rest is a menu."""

    def rows(self) -> list[Row]:
        complete = [option for option in self.question.options if self._is_complete(option)]
        pressing = [option for option in self.question.options if option.detail or option in complete][:MOST_BUTTONS]
        details = dict.fromkeys(self.say(option.detail) for option in self.question.options if option.detail)
        self.hints += [f"- {detail}" for detail in details]

        buttons = [
            Button(
                self.say.name(option),
                self.sketch.answered({option.id: 1}),
                Tone.FINAL if option in complete else Tone.FORWARD,
            )
            for option in pressing
        ]
        others = [option for option in self.question.options if option not in pressing]
        return [
            *(buttons[start : start + ROW_LIMIT] for start in range(0, len(buttons), ROW_LIMIT)),
            *self._menu(others, _("Make an offer, or show cards…")),
        ]

    def _is_complete(self, option: Option[Any]) -> bool:
        rehearsal = self.rehearse(self.sketch.answered({option.id: 1}))
        return rehearsal is not None and rehearsal.question is None
