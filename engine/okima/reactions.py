"""Standing orders. Lists are carried out without a stop, so a reaction has to be given ahead. All are off at first."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from functools import partial
from typing import TYPE_CHECKING, Any

from data.okima.catalogue import CARDS
from data.okima.vocabulary import Perk
from engine.core.composing import BaseComposer, Offered
from engine.core.orders import Order, OrderDialogue
from engine.core.procedure import step
from engine.core.question import Option, Seat
from engine.core.text import Text, Verbatim, _

if TYPE_CHECKING:
    from engine.okima.state.table import Okima

HIGHEST_BID = 20


class Matter(StrEnum):
    ARREST = auto()
    RESIST = auto()
    GUARD = auto()
    FLEE = auto()
    FLEE_ANYONE = auto()
    HIDE_NETWORK = auto()
    FRAME = auto()
    MINES = auto()
    MARKUP = auto()
    MILITARY = auto()


LABELS = {
    Matter.ARREST: _("Arrest whoever acts illegally"),
    Matter.RESIST: _("Resist arrest"),
    Matter.GUARD: _("Guard my adviser"),
    Matter.FLEE: _("Agents flee from hostile warships"),
    Matter.FLEE_ANYONE: _("Agents flee from anyone"),
    Matter.HIDE_NETWORK: _("Agents withdraw my network from anyone"),
    Matter.FRAME: _("Frame another player"),
    Matter.MINES: _("Pay for my mines when they go off"),
    Matter.MARKUP: _("Set underworld prices"),
    Matter.MILITARY: _("Vote for a military decision in a tie"),
}
BIDS = (Matter.ARREST, Matter.RESIST, Matter.GUARD)


class Reaction(Order):
    matter: Matter
    amount: int = 0
    target: Seat | None = None

    @classmethod
    def of(cls, game: "Okima", seat: Seat, matter: Matter) -> "Reaction | None":
        return next((order for order in cls.given_by(game, seat) if order.matter is matter), None)

    @property
    def key(self) -> str:
        return f"{self.matter}/{self.target}" if self.matter is Matter.MARKUP else self.matter

    def describe(self, game: Any) -> Text:
        label = LABELS[self.matter]
        if self.matter in BIDS:
            return _("{order}, bidding up to {amount} culture.", order=label, amount=self.amount)

        if self.target is None:
            return _("{order}.", order=label)

        if self.matter is Matter.FRAME:
            return _("{order}: {player}.", order=label, player=self.target)

        change = Verbatim(f"{self.amount:+}")
        return _("{order}: {change} for {player}.", order=label, change=change, player=self.target)


class ReactionComposer(BaseComposer["Okima"]):
    rule = "reactions"

    def offered(self) -> Iterator[Offered]:
        government = self.game.empires[self.player].government
        markup = CARDS[government].perks.get(Perk.UNDERWORLD_RULE, 0) if government else 0
        details: dict[Matter, Callable[[], Order]] = {
            **{matter: partial(self.bid, matter) for matter in BIDS},
            Matter.FRAME: self.frame,
            Matter.MARKUP: partial(self.markup, markup),
        }
        for matter, label in LABELS.items():
            if matter is not Matter.MARKUP or markup:
                yield matter, label, details.get(matter, partial(Reaction, player=self.player, matter=matter))

    def bid(self, matter: Matter) -> Order:
        amounts = [Option(str(amount), amount) for amount in range(HIGHEST_BID + 1)]
        return Reaction(player=self.player, matter=matter, amount=self.one("bid", _("Your highest bid"), amounts))

    def frame(self) -> Order:
        others = [Option(seat, seat) for seat in self.game.empires if seat != self.player]
        return Reaction(player=self.player, matter=Matter.FRAME, target=self.one("whom", _("Which player?"), others))

    def markup(self, most: int) -> Order:
        target = self.one("whom", _("Which player?"), [Option(seat, seat) for seat in self.game.seats])
        changes = [Option(f"{change:+}", change) for change in range(-most, most + 1)]
        amount = self.one("change", _("By how much?"), changes)
        return Reaction(player=self.player, matter=Matter.MARKUP, target=target, amount=amount)


class StandingOrders(OrderDialogue):
    @step
    def choose(self, game: "Okima") -> None:
        composer = ReactionComposer(self, game, self.player)
        self.orders = composer.from_menu(composer.offered())
