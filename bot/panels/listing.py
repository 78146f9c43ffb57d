"""Any question as one list of all its options, for a front end that has no menus to fit into."""

from collections import Counter
from hashlib import blake2b
from typing import Any

from bot.panels.form import Form
from bot.panels.screen import Button, Choice, Listing, Row
from bot.panels.sketch import Sketch
from engine.core.question import Answer, Choose, Move, Option, Question, tidy
from engine.core.text import _
from engine.core.topics import CoreTopic


def takes_one(question: Question[Any]) -> bool:
    return isinstance(question, Choose) and question.most == 1


class ListForm(Form[Question[Any]]):
    """The suggestion is shown as taken, and is changed from there. No choice confirms anything."""

    def rows(self) -> list[Row]:
        if isinstance(self.question, Move) and self.proposal:
            cargo = [option for option in self.question.options if self.question.excess({option.id: 1})]
            loaded = self.filled(self.proposal, {option.id: option.most for option in cargo})
            if loaded != self.proposal:
                self.extras.append(Button(self.say(_("Fill the holds")), self.sketch.picked(loaded)))

        return []

    def suggestion(self) -> Answer:
        return {} if isinstance(self.question, Choose) and not self.question.suggestion else super().suggestion()

    def listing(self) -> Listing:
        question = self.question
        choices = self._alternatives() if takes_one(question) else list(map(self._counted, question.options))
        tally = question.tally(self.proposal)

        asked = self.sketch.opening, self.sketch.answers, question.key, [choice.id for choice in choices]
        return Listing(
            choices,
            takes_one=takes_one(question),
            is_suggested=bool(self.proposal) and not self.picks,
            tally=self.say(tally) if tally else "",
            stamp=blake2b(repr(asked).encode(), digest_size=6).hexdigest(),
        )

    def _alternatives(self) -> list[Choice]:
        """Deeds about the same offer stand under its terms. A first step that decides nothing gives way to the next."""
        options = self.question.options
        terms = Counter(self.say(option.detail) for option in options if option.detail)
        choices = []
        for option in options:
            detail = self.say(option.detail) if option.detail else ""
            group = detail if self.question.topic == CoreTopic.ASIDE and terms[detail] > 1 else ""
            choices.append(self._alternative(self.question, option, self.sketch, group))

        further = self._further(options[0]) if options else []
        return [*choices[1:], *further] if further else choices

    def _further(self, option: Option[Any]) -> list[Choice]:
        taken = self.sketch.answered({option.id: 1})
        following = self.choice_after(option)
        if following is None or following.decline:
            return []

        if effect := self.say.effect(option):
            self.notes.append(self.say.note(self.say.name(option), effect))

        group = f"{self.say.name(option)}: {self.say(following.prompt)}"
        return [self._alternative(following, each, taken, group) for each in following.options]

    def _alternative(self, question: Question[Any], option: Option[Any], before: Sketch, group: str) -> Choice:
        is_further = question is not self.question
        return Choice(
            id=f"{len(before.answers)}:{option.id}",
            option=option,
            topic=question.topic,
            label=self.say.name(option),
            description=self.say.effect(option) if is_further or not group else "",
            more=before.answered({option.id: 1}),
            count=0 if is_further else self.proposal.get(option.id, 0),
            group=group,
        )

    def _counted(self, option: Option[Any]) -> Choice:
        label, group = self.say.name(option), ""
        if isinstance(self.question, Move):
            place = option.parts[1]
            group = self.say(_("From {place}", place=place))
            if option.label is None:
                label = self.say("/".join(part for part in option.parts if part != place))

        more = self._more(option)
        refusal = (
            None if more else self.question.excess({**self.proposal, option.id: self.proposal.get(option.id, 0) + 1})
        )
        return Choice(
            id=option.id,
            option=option,
            topic=self.question.topic,
            label=label,
            description=self.say.effect(option),
            more=more,
            obstacle=self.say(refusal.reason) if refusal else "",
            fewer=self._fewer(option),
            count=self.proposal.get(option.id, 0),
            most=option.most,
            group=group,
        )

    def _more(self, option: Option[Any]) -> Sketch | None:
        """What does not fit beside a mere suggestion takes its place."""
        taken = self.proposal.get(option.id, 0)
        for rest in (self.proposal, *([] if self.picks else [{}])):
            for count in range(taken + 1, option.most + 1):
                if not self.question.excess(more := {**rest, option.id: count}):
                    return self.sketch.picked(more)

        return None

    def _fewer(self, option: Option[Any]) -> Sketch | None:
        """What cannot do without it goes as well, such as a ship's cargo."""
        if option.id not in self.proposal:
            return None

        fewer = tidy({**self.proposal, option.id: self.proposal[option.id] - 1})
        return self.sketch.picked(self.filled({}, fewer) if self.question.excess(fewer) else fewer)
