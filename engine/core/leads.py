"""What a visit leads on to. The panel puts it before a player, and simulated people answer it."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from engine.core.orders import Order
from engine.core.question import Answer, Seat
from engine.core.table import Entry, Table
from engine.core.text import Text, _


@dataclass(frozen=True)
class Lead:
    """An order that a player could usefully give now that they are here. They are free to leave it."""

    kind: str
    """Its id among the kinds of order, such as `plan/turn`."""
    invitation: Text

    @property
    def path(self) -> list[Answer]:
        """The answers with which its draft begins."""
        return [{self.kind: 1}]


class EarlyCalls(Order):
    """The player is called as soon as there is a lead for them, and not only once the game waits."""

    called_for: str | None = None
    """The kind of the lead that they know of."""

    @abstractmethod
    def lead(self, game: Any) -> Lead | None:
        """What the player could say ahead now. It may depend on nothing that is hidden from them."""

    def describe(self, game: Any) -> Text:
        return _("Call you whenever you can decide something ahead. Holds until you change it.")


def call_early(game: Table, actor: Seat | None) -> None:
    """Whoever has made the step is at their panel, which leads them on by itself."""
    for seat in game.orders:
        for order in EarlyCalls.given_by(game, seat):
            lead = order.lead(game)
            if lead and lead.kind != order.called_for and seat != actor:
                call = _("{invitation} `/turn` opens your panel.", invitation=lead.invitation)
                game.now.entries.insert(0, Entry(call, audience=seat))

            order.called_for = lead.kind if lead else None


def early_calls(game: Table) -> set[tuple[Seat, str]]:
    """Those that stand, each with the kind of its lead."""
    orders = (order for seat in game.orders for order in EarlyCalls.given_by(game, seat))
    return {(order.player, order.called_for) for order in orders if order.called_for}
