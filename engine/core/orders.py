"""Standing orders: answers that a seat gives before the question is asked. They are private."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar, Self, TypeAlias

from pydantic import BeforeValidator, Field, SerializeAsAny, ValidationInfo, computed_field

from engine.core.confirmed import in_a_row, labels_of
from engine.core.procedure import Procedure, Record
from engine.core.question import Answer, Question, Seat
from engine.core.registry import register, revived
from engine.core.text import Text, _
from engine.core.visibility import Private


class Order(Record):
    """It is saved under the name of its class."""

    is_plan: ClassVar[bool] = False
    is_missed: ClassVar[bool] = True
    """Whether the player is warned when the order is called off."""

    player: Seat
    serial: int | None = None
    """A filed plan's number, by which an undo tells it from its like that was called off earlier."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        register(cls)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def order(self) -> str:
        return type(self).__name__

    @classmethod
    def given_by(cls, game: Any, seat: Seat) -> list[Self]:
        return [order for order in game.orders.get(seat, ()) if isinstance(order, cls)]

    @property
    def key(self) -> str:
        """A new order takes the place of one with the same key."""
        return self.order

    @abstractmethod
    def describe(self, game: Any) -> Text:
        """What the order does, and when it ends."""

    def account(self, game: Any) -> Text:
        """The order in full, for a message that is read away from the list of orders."""
        return self.describe(game)

    def decides(self, game: Any, key: str) -> bool:
        """Whether the order is the player's word on this very question. Of two such words, the later one counts."""
        return False

    def answer(self, game: Any, question: Question[Any]) -> Answer | None:
        """The answer to one of the seat's questions, or None to leave it to the player."""
        return None

    def has_ended(self, game: Any) -> bool:
        """Whether the end that the order states has come."""
        return False

    def why_unused(self, game: Any) -> Text | None:
        """What the player is told when that end has come, if they were counting on more."""
        return None

    def is_premature(self, game: Any) -> bool:
        """Whether an undo has gone so far back that the order would be used earlier than it was meant for."""
        return False

    def obstacle(self, game: Any) -> Text | None:
        """Why the order has lost its ground, if it has."""
        return None

    def file(self, game: Any) -> None:
        if self.is_plan and self.serial is None:
            self.serial = game.plans_filed[self.player] = game.plans_filed.get(self.player, 0) + 1

        self._strike_from(game.lapsed)
        self._strike(game)
        game.orders.setdefault(self.player, []).append(self)
        self._displace_confirmed(game)

    def discharge(self, game: Any) -> None:
        """Take the order off the list, since it has been used or taken back."""
        self._strike(game)

    def call_off(self, game: Any, reason: Text | None) -> None:
        """Take the order off the list, until an undo takes back the cause. The player is told any reason given."""
        if reason:
            tell = game.warn if self.is_missed else game.tell
            tell(self.player, _("{reason} An order is off: {order}", order=self.account(game), reason=reason))

        self._strike(game)
        self._strike_from(game.lapsed)
        game.lapsed.setdefault(self.player, []).append(self)

    def _strike(self, game: Any) -> None:
        self._strike_from(game.orders)
        game.now.standstill = None

    def _strike_from(self, lists: dict[Seat, list["Order"]]) -> None:
        lists[self.player] = [order for order in lists.get(self.player, ()) if order.key != self.key]
        if not lists[self.player]:
            del lists[self.player]

    def _displace_confirmed(self, game: Any) -> None:
        plan = game.plans.get(self.player, [])
        start = next((index for index, planned in enumerate(plan) if self.decides(game, planned.key)), None)
        if start is None:
            return

        displaced = in_a_row(labels_of(plan[start:]))
        game.tell(self.player, _("This takes the place of what you had confirmed: {answers}.", answers=displaced))
        game.plans[self.player] = plan[:start]
        if not start:
            del game.plans[self.player]


def revive_order(saved: object, info: ValidationInfo) -> object:
    return revived(saved, "order", info.context) if isinstance(saved, dict) else saved


SavedOrder: TypeAlias = Annotated[SerializeAsAny[Order], BeforeValidator(revive_order)]


class OrderDialogue(Procedure):
    """Its only step asks what a player wants to order, and changes nothing."""

    player: Seat
    orders: Private[list[SavedOrder]] = Field(default_factory=list)
    """What has come of it. They are filed when the player confirms them."""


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

    def decides(self, game: Any, key: str) -> bool:
        return key.partition(":")[0] == self.topic

    def answer(self, game: Any, question: Question[Any]) -> Answer | None:
        if question.topic != self.topic:
            return None

        wish = next((wish for wish in self.wishes if wish in question.by_id), None)
        if wish is None:
            self.call_off(game, _("None of them is left for you."))
            return None

        self.wishes.remove(wish)
        self.picks -= 1
        if not (self.picks and self.wishes):
            self.discharge(game)
        return {wish: 1}
