"""Choosing one option, or several."""

from collections.abc import Sequence
from typing import Any

from bot.panels.form import Form
from bot.panels.screen import Button, Item, Menu, Row, Tone
from engine.core.question import Answer, Choose, Option
from engine.core.text import Text, Verbatim, _

MOST_BUTTONS = 4
BUTTON_WIDTH = 34
"""A phone cuts longer labels off."""


class ChooseSeveral(Form[Choose[Any]]):
    def rows(self) -> list[Row]:
        return self.tick_menu(self.question.options, self.question.most)

    def suggestion(self) -> Answer:
        return super().suggestion() if self.question.suggestion else {}


class ChooseOne(Form[Choose[Any]]):
    """A few short options are buttons, and more are a menu."""

    def rows(self) -> list[Row]:
        options = list(self.question.options)
        if shortcut := self._shortcut(options[0]) if options else []:
            # The likely choice is in the shortcut, so the cards stay folded away in a menu.
            words = [option for option in options[1:] if self.is_plain(option)][:MOST_BUTTONS]
            cards = [option for option in options[1:] if option not in words]
            names = Verbatim(", ".join(map(self.say.name, cards)))
            return [*shortcut, *self._menu(cards, _("Or: {choices}", choices=names)), *self._buttons(words)]

        if len(options) <= MOST_BUTTONS and all(len(self.say.name(option)) <= BUTTON_WIDTH for option in options):
            return self._buttons(options)

        return self._menu(options, _("Choose…"))

    def suggestion(self) -> Answer:
        return super().suggestion() if self.question.suggestion else {}

    def _shortcut(self, option: Option[Any]) -> list[Row]:
        taken, following = self.sketch.answered({option.id: 1}), self.choice_after(option)
        if following is None:
            return []

        items = [self.say.item(further, taken.answered({further.id: 1})) for further in following.options]
        if following.decline:
            items.append(Item(self.say(following.decline), taken.answered({})))

        self._explain([option])
        return [Menu(f"{self.say.name(option)}: {self.say(following.prompt)}", self.paged(items))]

    def _menu(self, options: Sequence[Option[Any]], placeholder: Text) -> list[Row]:
        items = self.paged([self.say.item(option, self.sketch.answered({option.id: 1})) for option in options])
        return [Menu(self.say(placeholder), items)] if items else []

    def _buttons(self, options: Sequence[Option[Any]]) -> list[Row]:
        self._explain(options)
        return [[self._button(option) for option in options]] if options else []

    def _button(self, option: Option[Any]) -> Button:
        taken = self.sketch.answered({option.id: 1})
        rehearsal = self.rehearse(taken) if self.is_plain(option) and not self.sketch.answers else None
        is_all = rehearsal is not None and rehearsal.question is None
        return Button(self.say.name(option), taken, Tone.FINAL if is_all else Tone.FORWARD)

    def _explain(self, options: Sequence[Option[Any]]) -> None:
        effects = {self.say.name(option): self.say.effect(option) for option in options}
        self.notes += [self.say.note(name, effect) for name, effect in effects.items() if effect]
