"""Saying how many of each option are taken."""

from typing import Any

from bot.panels.form import Form
from bot.panels.screen import ROW_LIMIT, Button, Item, Menu, Row, Tone
from engine.core.question import Allocate, Option
from engine.core.text import _

MOST_MENUS = 3


class AllocateForm(Form[Allocate[Any]]):
    """A few options have a menu each. Among more, one menu adds a thing and the next row sets its number."""

    def rows(self) -> list[Row]:
        options = self.question.options
        everything = {option.id: option.most for option in options}
        if all(option.most == 1 for option in options) and not self.question.excess(everything):
            return self.tick_menu(options)

        if len(options) <= MOST_MENUS:
            return [row for option in options for row in self.count_menu(option)]

        return self.stepper([])

    def stepper(self, bundles: list[Item]) -> list[Row]:
        items = [*bundles, *filter(None, map(self._item, self.question.options))]
        rows: list[Row] = [Menu(self.say(_("Add or change…")), self.paged(items))] if items else []

        focus = self.question.by_id.get(self.sketch.focus or "")
        return [*rows, *self._numbers(focus)] if focus else rows

    def _item(self, option: Option[Any]) -> Item | None:
        if taken := self.picks.get(option.id):
            return self.say.item(option, self.with_count(option, taken), label=f"✓ {taken} × {self.say.name(option)}")

        room = self.question.room(self.picks, option)
        if not room:
            return None

        fewest = next(
            count for count in range(1, room + 1) if not self.question.excess({**self.picks, option.id: count})
        )
        limit = self.say(_("up to {most}", most=room)) if room > 1 else ""
        return self.say.item(option, self.with_count(option, fewest), aside=limit)

    def _numbers(self, option: Option[Any]) -> list[Row]:
        counts, present = self.counts(option), self.picks.get(option.id, 0)
        if not 1 < len(counts) <= ROW_LIMIT:
            return self.count_menu(option)

        self.hints.append(self.how_many(option))
        return [
            [
                Button(f"× {count}", self.with_count(option, count), Tone.FORWARD if count == present else Tone.PLAIN)
                for count in counts
            ]
        ]
