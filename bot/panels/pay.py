"""Covering an amount."""

from typing import Any

from bot.panels.form import Form
from bot.panels.screen import Row
from engine.core.question import Pay

MOST_PILES = 2


class PayForm(Form[Pay[Any]]):
    """Single things are ticked in one menu, and each pile has a menu of its own."""

    def rows(self) -> list[Row]:
        piles = [option for option in self.question.options if option.most > 1][:MOST_PILES]
        singles = [option for option in self.question.options if option not in piles]
        return [*self.tick_menu(singles, len(self.question.options)), *(r for p in piles for r in self.count_menu(p))]
