"""Standing orders: answers that a seat gives before the question is asked. They are private."""

from abc import abstractmethod
from typing import Annotated, Any, Self, TypeAlias

from pydantic import BeforeValidator, SerializeAsAny

from engine.core.procedure import Procedure, revive
from engine.core.question import Answer, Question, Seat
from engine.core.text import Text, _


class Order(Procedure):
    """An order has no steps of its own. It is a procedure so as to be saved by name, like one."""

    player: Seat

    @classmethod
    def given_by(cls, game: Any, seat: Seat) -> list[Self]:
        return [order for order in game.orders.get(seat, ()) if isinstance(order, cls)]

    @property
    def key(self) -> str:
        """A new order takes the place of one with the same key."""
        return self.procedure

    @abstractmethod
    def describe(self, game: Any) -> Text:
        """What the order does, and when it ends."""

    def answer(self, game: Any, question: Question[Any]) -> Answer | None:
        """The answer to one of the seat's questions, or None to leave it to the player."""
        return None

    def has_ended(self, game: Any) -> bool:
        """Whether the end that the order states has come."""
        return False

    def obstacle(self, game: Any) -> Text | None:
        """Why the order has lost its ground, if it has."""
        return None

    def file(self, game: Any) -> None:
        others = [order for order in game.orders.get(self.player, []) if order.key != self.key]
        game.orders[self.player] = [*others, self]

    def discharge(self, game: Any, reason: Text | None = None) -> None:
        """Take the order off the list. The player is told if there is a reason to give."""
        if reason:
            game.tell(self.player, _("An order is off: {order} {reason}", order=self.describe(game), reason=reason))

        game.orders[self.player] = [order for order in game.orders[self.player] if order.key != self.key]
        if not game.orders[self.player]:
            del game.orders[self.player]


SavedOrder: TypeAlias = Annotated[SerializeAsAny[Order], BeforeValidator(revive)]


class Countermand(Order):
    """Takes other orders back."""

    keys: list[str]

    def describe(self, game: Any) -> Text:
        withdrawn = [order.describe(game) for order in game.orders.get(self.player, []) if order.key in self.keys]
        return _("Take back: {orders}", orders=withdrawn)

    def file(self, game: Any) -> None:
        for order in game.orders.get(self.player, []):
            if order.key in self.keys:
                order.discharge(game)


class Ranking(Order):
    """Takes the first of these options that is on offer, each once."""

    topic: str
    wishes: list[str]
    picks: int = 1

    @property
    def key(self) -> str:
        return f"ranking/{self.topic}"

    def describe(self, game: Any) -> Text:
        return _("Take the first that is left of {wishes}. Ends once you have chosen.", wishes=self.wishes)

    def answer(self, game: Any, question: Question[Any]) -> Answer | None:
        if question.topic != self.topic:
            return None

        wish = next((wish for wish in self.wishes if wish in question.by_id), None)
        if wish is None:
            self.discharge(game, _("None of them is left for you."))
            return None

        self.wishes.remove(wish)
        self.picks -= 1
        if not (self.picks and self.wishes):
            self.discharge(game)
        return {wish: 1}
