"""The questions by which a player puts an order together."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeAlias, TypeVar

from engine.core.orders import Countermand, Order
from engine.core.procedure import Procedure
from engine.core.question import Choose, Id, Option, Seat, named
from engine.core.table import Table
from engine.core.text import Text, _
from engine.core.topics import CoreTopic

T = TypeVar("T")
G = TypeVar("G", bound=Table)

Offered: TypeAlias = tuple[str, Text, Callable[[], Order | Sequence[Order]]]
"""A kind of order: its id, its label, and what asks for the details."""


@dataclass
class BaseComposer(Generic[G]):
    """Asks on behalf of a dialogue."""

    rule: ClassVar[str]
    """The rule that its questions cite."""

    dialogue: Procedure
    game: G
    player: Seat

    def from_menu(self, offered: Iterable[Offered]) -> list[Order]:
        """Has the player choose a kind of order and compose it, or take an order back."""
        options = [Option(name, compose, label) for name, label, compose in offered]
        if self.game.orders.get(self.player):
            options.append(Option("cancel", self.countermand, _("Take an order back")))

        compose = self.dialogue.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.ORDERS,
                prompt=_("Standing orders"),
                rule=self.rule,
                options=options,
                secret=True,
            )
        )
        composed = compose() if compose else []
        return [composed] if isinstance(composed, Order) else [*composed]

    def countermand(self) -> Order:
        given = self.game.orders[self.player]
        options = [Option(order.key, order.key, order.describe(self.game)) for order in given]
        question = Choose(
            seat=self.player,
            topic=CoreTopic.ORDER,
            about=("cancel",),
            prompt=_("Take back which orders?"),
            rule=self.rule,
            options=options,
            most=len(options),
            secret=True,
        )
        return Countermand(player=self.player, keys=list(self.dialogue.ask(question)))

    def one(self, about: str, prompt: Text, options: Sequence[Option[T]]) -> T:
        return next(iter(self.dialogue.ask(self._question(about, prompt, options, 1, None))))

    def some(self, about: str, prompt: Text, things: Iterable[Id], *, none: Text, most: int | None = None) -> list[Id]:
        options = named(things)
        return list(self.dialogue.ask(self._question(about, prompt, options, most or len(options), none)))

    def ranked(self, about: str, things: Sequence[Id], *, first: Text, further: Text, none: Text | None) -> list[Id]:
        """Has the player name things one by one, until they have had enough."""
        ranking: list[Id] = []
        while left := [thing for thing in things if thing not in ranking]:
            prompt, enough = (further, _("That is all")) if ranking else (first, none)
            chosen = self.dialogue.ask(self._question(f"{about}/{len(ranking)}", prompt, named(left), 1, enough))
            if not chosen:
                break
            ranking += chosen

        return ranking

    def _question(
        self, about: str, prompt: Text, options: Sequence[Option[T]], most: int, decline: Text | None
    ) -> Choose[T]:
        return Choose(
            seat=self.player,
            topic=CoreTopic.ORDER,
            about=(about,),
            prompt=prompt,
            rule=self.rule,
            options=options,
            most=most,
            decline=decline,
            secret=bool(options),
        )
