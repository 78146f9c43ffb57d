"""A seat's standing orders on its panel: the list of them, and the ways to give one or take one back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.games.presenter import Shortcut
from bot.panels.screen import MENU_LIMIT, ROW_LIMIT, Button, Item, Menu, Role, Row, Tone
from bot.panels.sketch import Sketch
from bot.panels.voice import Voice
from engine.core.command import ORDERS
from engine.core.draft import OrderDraft, Plan
from engine.core.orders import Order
from engine.core.question import Question, Seat
from engine.core.table import Table
from engine.core.text import _

TAKE_BACK = "cancel"


@dataclass
class OrderBook:
    view: Table
    seat: Seat
    say: Voice

    @property
    def orders(self) -> Sequence[Order]:
        return self.view.orders.get(self.seat, [])

    def lines(self) -> list[str]:
        """Each order with its end, and beneath a plan what it would do."""
        lines = []
        for order in self.orders:
            lines.append(f"- {self.say(order.describe(self.view))}")
            if isinstance(order, Plan):
                *foreseen, _itself = OrderDraft.of_plan(self.view, order).entries
                lines += [f"> {self.say(entry.text)}" for entry in foreseen if entry.audience is None]

        return lines

    def menus(self, kinds: Question[Any]) -> list[Row]:
        start = Sketch(opening=ORDERS)
        new = [self.say.item(kind, start.answered({kind.id: 1})) for kind in kinds.options if kind.id != TAKE_BACK]
        given = [
            Item(self.say(order.describe(self.view)), start.answered({TAKE_BACK: 1}, {order.key: 1}))
            for order in self.orders
        ]
        menus = ((_("Give an order…"), new), (_("Take an order back…"), given))
        return [Menu(self.say(placeholder), items[:MENU_LIMIT]) for placeholder, items in menus if items]


def shortcut_buttons(shortcuts: Sequence[Shortcut], say: Voice) -> list[Button]:
    return [
        Button(
            say(each.label),
            Sketch(opening=ORDERS, answers=each.answers),
            Tone.FINAL if each.at_once else Tone.PLAIN,
            Role.SHORTCUT,
        )
        for each in shortcuts[:ROW_LIMIT]
    ]
