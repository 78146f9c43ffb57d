"""What a seat has confirmed and the game has yet to act on, with the words to name it by if it never does."""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import Field

from engine.core.procedure import Record
from engine.core.question import HOLD, STAND_ASIDE, Answer, Pay, Question, tidy
from engine.core.text import Text, _

UNNAMED = _("the rest of what you confirmed")


class Planned(Record):
    """An answer given ahead. It holds only for a question with this fingerprint, or for the same bill."""

    fingerprint: str
    answer: Answer
    passing: bool = False
    """A pass in a window, which is not missed if the window stays shut."""
    formality: bool = False
    key: str = ""
    label: Text | None = None
    offered: dict[str, str] = Field(default_factory=dict)
    """The choices that the fingerprint was made of."""

    @classmethod
    def of(cls, question: Question[Any], answer: Answer) -> Self:
        return cls(
            fingerprint=question.fingerprint,
            answer=answer,
            passing=question.reaction and not answer,
            formality=question.formality,
            key=question.key,
            label=question.told(answer),
            offered=question.offered,
        )

    def fits(self, question: Question[Any]) -> bool:
        is_same = self.fingerprint == question.fingerprint or self._pays_the_same(question)
        return is_same and not question.refusal(tidy(self.answer))

    def _pays_the_same(self, question: Question[Any]) -> bool:
        """It does not matter to a payment what else could have paid."""
        is_same_bill = isinstance(question, Pay) and self.key == question.key
        return is_same_bill and bool(self.answer) and self.label == question.told(self.answer)

    def misfit(self, question: Question[Any]) -> Text:
        """What has changed, so that this is no answer to the question that has come up."""
        if self.key != question.key:
            return asked_instead(question)

        if refusal := question.refusal(tidy(self.answer)):
            return no_longer_legal(refusal.reason)

        before, now = self.offered, question.offered
        changed = [choice for choice in {**before, **now} if before.get(choice) != now.get(choice)]
        return _("Your choices there have changed: {things}.", things=[question.name_of(each) for each in changed])


class Sealed(Record):
    """An answer that lies with a procedure whose time has not come."""

    key: str
    answer: Answer
    label: Text
    reaction: bool

    @classmethod
    def of(cls, question: Question[Any], answer: Answer) -> Self:
        key = HOLD if HOLD in answer else question.key
        return cls(key=key, answer=tidy(answer), label=question.told(answer), reaction=question.reaction)

    @property
    def does_something(self) -> bool:
        return bool(self.answer.keys() - {HOLD, STAND_ASIDE})


def labels_of(plan: Iterable[Planned]) -> list[Text]:
    """Passes in windows are left out: whoever loses one is merely asked."""
    labels = [planned.label or UNNAMED for planned in plan if not planned.passing]
    return [UNNAMED] if UNNAMED in labels else labels


def not_played(labels: list[Text], why: Text) -> Text:
    return _("{why} Not played: {answers}.", why=why, answers=in_a_row(labels))


def in_a_row(labels: list[Text]) -> Text:
    """Each label may hold a list of its own, so commas would not tell them apart."""
    first, *rest = labels
    return _("{first} · {rest}", first=first, rest=in_a_row(rest)) if rest else first


def asked_instead(question: Question[Any]) -> Text:
    return _("You are asked something else now ({prompt}).", prompt=question.prompt)


def no_longer_legal(reason: Text) -> Text:
    return _("That is no longer possible: {reason}", reason=reason)
