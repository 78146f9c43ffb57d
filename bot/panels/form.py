"""What the controls for every kind of question have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from bot.panels.rehearsal import Rehearsal
from bot.panels.screen import MENU_LIMIT, Button, Item, Listing, Menu, Row
from bot.panels.sketch import Sketch
from bot.panels.voice import Voice
from engine.core.question import Answer, Choose, Option, Question, tidy
from engine.core.table import Dialogue
from engine.core.text import Verbatim, _

Q = TypeVar("Q", bound=Question[Any])

ROOM_FOR_TEXTS = 3000
"""Half of what a message holds may go to the texts of one page of a menu."""


@dataclass
class Form(ABC, Generic[Q]):
    """Lays out up to three rows in which a question is answered."""

    question: Q
    sketch: Sketch
    say: Voice
    rehearse: Callable[[Sketch], Rehearsal | None]
    """Tries out another draft. None if it is refused."""
    extras: list[Button] = field(default_factory=list)
    """Buttons that `rows` wants beside those that accept and decline."""
    notes: list[str] = field(default_factory=list)
    """Effects that `rows` could not fit into its controls."""
    hints: list[str] = field(default_factory=list)
    """What is said last, just above the controls."""

    @abstractmethod
    def rows(self) -> list[Row]: ...

    def listing(self) -> Listing | None:
        """In place of rows, where there is room for every option. The panel's words then repeat none."""
        return None

    @property
    def picks(self) -> Answer:
        return self.sketch.picks

    def suggestion(self) -> Answer:
        """What is offered for one click while nothing is picked."""
        return self.question.suggest()

    @cached_property
    def proposal(self) -> Answer:
        """What the buttons take. Whoever has unticked everything, or picked none, has turned the suggestion down."""
        return self.picks if self.picks or self.sketch.begun else self.suggestion()

    def is_plain(self, option: Option[Any]) -> bool:
        """Whether an option is a mere word such as Pass, and not a card or another thing of the game."""
        return self.say.glossary.name(option.id) is None

    def choice_after(self, option: Option[Any]) -> Choose[Any] | None:
        """Where a plain option only leads to another choice of one, that can be offered in its place."""
        taken = self.sketch.answered({option.id: 1})
        rehearsal = self.rehearse(taken) if self.is_plain(option) and not self.question.suggestion else None
        following = rehearsal and rehearsal.question
        if not isinstance(following, Choose) or following.most > 1 or following.reaction or not following.options:
            return None

        return None if following.id == Dialogue.BRIEFING else following

    def filled(self, answer: Answer, wanted: Answer) -> Answer:
        """With one more of each wanted option in turn, for as long as any fits."""
        while True:
            before = answer
            for chosen, most in wanted.items():
                more = {**answer, chosen: answer.get(chosen, 0) + 1}
                if more[chosen] <= most and not self.question.excess(more):
                    answer = more

            if answer == before:
                return answer

    def paged(self, items: Sequence[Item]) -> Sequence[Item]:
        """The current page of a menu."""
        return items[self._page(items)]

    def _page(self, items: Sequence[Item]) -> slice:
        """A page ends where the menu is full, or the room for its texts. A button turns to the next."""
        starts, written = [0], 0
        for index, item in enumerate(items):
            written += len(item.note)
            if index - starts[-1] == MENU_LIMIT or written > ROOM_FOR_TEXTS:
                starts.append(index)
                written = len(item.note)

        page = self.sketch.page % len(starts)
        if len(starts) > 1:
            label = self.say(_("More choices ({page}/{pages})", page=page + 1, pages=len(starts)))
            self.extras.append(Button(label, self.sketch.on_page((page + 1) % len(starts))))

        return slice(starts[page], [*starts, len(items)][page + 1])

    def tick_menu(self, options: Sequence[Option[Any]], most: int = MENU_LIMIT) -> list[Row]:
        """A menu in which several options are ticked at once. What is ticked on other pages stays."""
        shown = options[self._page([self.say.item(option, self.sketch) for option in options])]
        elsewhere = {chosen: count for chosen, count in self.picks.items() if all(chosen != o.id for o in shown)}
        room = min(len(shown), most - len(elsewhere))
        if room < 1:
            return []

        def combine(indices: list[int]) -> Sketch:
            return self.sketch.picked({**elsewhere, **{shown[index].id: 1 for index in indices}})

        items = [
            self.say.item(option, combine([index]), ticked=option.id in self.picks)
            for index, option in enumerate(shown)
        ]
        placeholder = _("Choose one or more…")
        if self.proposal and not self.picks:
            suggested = Verbatim(self.say.answer(self.question, self.proposal))
            placeholder = _("Suggested: {choice}. Or tick your own…", choice=suggested)

        return [Menu(self.say(placeholder), items, combine, room)]

    def counts(self, option: Option[Any]) -> list[int]:
        """The numbers of an option that fit beside the rest. Of too many, both ends and those near the present."""
        present, room = self.picks.get(option.id, 0), self.question.room(self.picks, option)
        nearest = sorted(range(room + 1), key=lambda count: (count not in (0, room), abs(count - present)))
        return [
            count
            for count in sorted(nearest[:MENU_LIMIT])
            if not self.question.excess(tidy({**self.picks, option.id: count}))
        ]

    def with_count(self, option: Option[Any], count: int) -> Sketch:
        return self.sketch.picked({**self.picks, option.id: count}, option.id)

    def count_menu(self, option: Option[Any]) -> list[Row]:
        """A menu for how many of one option are taken, if that leaves anything to choose."""
        counts, name = self.counts(option), self.say.name(option)
        if len(counts) < 2:
            return []

        present = self.picks.get(option.id)
        items = [
            self.say.item(option, self.with_count(option, count), label=f"{count} × {name}", ticked=count == present)
            for count in counts
        ]
        return [Menu(self.how_many(option), items)]

    def how_many(self, option: Option[Any]) -> str:
        return self.say(_("{thing}: how many?", thing=Verbatim(self.say.name(option))))
