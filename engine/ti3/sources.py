"""Where abilities come from. A class derives from the one here that says who has it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from data.ti3 import Box, CardId
from engine.core.abilities.alternation import Window
from engine.core.abilities.triggers import ACTION, Trigger
from engine.core.procedure import Next, step
from engine.core.question import Option, Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti3.abilities import ACTION_CARDS, LAWS, TECHNOLOGIES, Ability, class_of
from engine.ti3.rules.action_cards import ActionCardPlayed
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.payment import bill, spend
from engine.ti3.state import EnactedLaw, Game
from engine.ti3.timing import note_use


class RaceAbility(Ability, abstract=True):
    follows_holdings = True
    inborn: ClassVar[bool] = False
    """No card takes it away or lends it to another."""

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if cls.card in game.players[seat].abilities]


class Technology(Ability, abstract=True):
    layer = TECHNOLOGIES
    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if cls.card in game.players[seat].technologies]


class StrategyCardText(Ability, abstract=True):
    """What a strategy card does for whoever holds it."""

    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if cls.card in game.players[seat].strategy_cards]


class TableRule(Ability, abstract=True):
    """Holds for everyone, in a game with its card or its option. The speaker stands in as its `player`."""

    follows_holdings = True
    quiet = True
    for_each_player: ClassVar[bool] = False
    """Each player has it for themselves, as for something that they may choose to use."""

    @classmethod
    def is_dealt(cls, box: Box) -> bool:
        return cls.card in box.cards or cls.card in box.options

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return game.seats if cls.for_each_player else [game.speaker]


class Law(TableRule, abstract=True):
    """What a political card does while it is in force. If it has elected a player, that is its `player`."""

    quiet = False
    layer = LAWS

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        law = game.law(cls.card)
        if law is None:
            return ()

        return [seat for seat in game.seats if seat == law.owner] if law.owner else super().holders(game)

    def enacted(self, game: Game) -> EnactedLaw:
        law = game.law(self.card)
        assert law
        return law


class ActionCard(Ability, abstract=True):
    """Shown and discarded, then aimed, then open to being cancelled, then resolved."""

    optional = True
    hidden = True
    layer = ACTION_CARDS
    mimics: ClassVar[list[type["ActionCard"]]] = []
    """The cards that can be played as any card in the discard pile."""

    proxy: Public[CardId | None] = None
    """The one of those that is played as this."""

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        face_up = game.action_deck.discards.count(cls.card) + game.on_the_table.count(cls.card)
        if face_up >= game.box.action_cards[cls.card].copies:
            return ()

        return [seat for seat, player in game.players.items() if player.action_cards]

    @classmethod
    def is_in_a_hand(cls, game: Game) -> bool:
        hands = [player.action_cards for player in game.players.values()]
        return any(card in hand for card in cls._played_with(game) for hand in hands)

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        mimics = cls.mimics if cls.card in game.action_deck.discards else ()
        borrowed = [cls.shared(seat, proxy=mimic.card) for mimic in mimics for seat in mimic.holders(game)]
        return [*super().copies(game), *borrowed]

    @classmethod
    def _played_with(cls, game: Game) -> list[CardId]:
        mimics = cls.mimics if cls.card in game.action_deck.discards else ()
        return [cls.card, *(mimic.card for mimic in mimics)]

    @classmethod
    def held_by(cls, game: Game, seat: Seat) -> list[Self]:
        hand = game.players[seat].action_cards
        return super().held_by(game, seat) if any(card in hand for card in cls._played_with(game)) else []

    def is_held(self, game: Game) -> bool:
        """Whoever has the card itself is not offered a copy."""
        hand = game.players[self.player].action_cards
        return self.proxy in hand and self.card not in hand if self.proxy else self.card in hand

    def option(self) -> Option[Self]:
        label = _("{card}, by means of {proxy}", card=self.card, proxy=self.proxy) if self.proxy else None
        return Option(self.id, self, label)

    def is_affordable(self, game: Game) -> bool:
        return self._payer().is_affordable(game) if self.proxy else super().is_affordable(game)

    def pay(self, game: Game) -> None:
        if not self.proxy:
            super().pay(game)
            return

        payer = self._payer()
        payment = self.ask(bill(game, self.player, *payer.price)) if payer.price else {}
        payer.show(game)
        spend(game, self.player, payment)
        note_use(game, self.proxy)
        game.log(_("It is played as {card}.", card=self.card), cards=[self.card])

    def _payer(self) -> "ActionCard":
        kind = class_of(self.proxy or self.card, ActionCard)
        assert kind
        return kind.shared(self.player)

    def lay_out(self, game: Game) -> None:
        """The card stays face up, and cannot be shuffled back, until it is `put_away`."""
        game.action_deck.discards.remove(self.proxy or self.card)
        game.on_the_table.append(self.proxy or self.card)

    def put_away(self, game: Game) -> None:
        game.on_the_table.remove(self.proxy or self.card)
        game.action_deck.discards.append(self.proxy or self.card)

    def show(self, game: Game) -> None:
        game.players[self.player].action_cards.remove(self.card)
        game.action_deck.discards.append(self.card)
        game.now.irreversible = True
        game.log(_("{player} plays {card}.", player=self.player, card=self.card), cards=[self.card])

    @step
    def announce(self, game: Game) -> Next:
        return ActionCardPlayed(player=self.player, card=self.card)

    def foil(self, game: Game) -> None:
        """A cancelled card counts as not played, so it costs no action, and a second copy can follow it."""
        super().foil(game)
        below = game.stack[: game.depth_of(self)]
        if isinstance(turn := below[-1], Turn):
            turn.give_back()

        window = next((outer for outer in reversed(below) if isinstance(outer, Window)), None)
        if window and self.key in window.used:
            window.used.remove(self.key)


class Aimed(Ability, abstract=True):
    """Has one target, and misses if that is gone. It is an action unless it sets a window. List it first."""

    window: ClassVar[Trigger | tuple[Trigger, ...]] = ACTION
    prompt: ClassVar[Text]

    target: Public[str | None] = None

    @abstractmethod
    def targets(self, game: Game) -> Sequence[str]:
        """The ids of what it may be aimed at, best first."""

    def affect(self, game: Game, target: Any, /) -> Next:
        return None

    def applies(self, game: Game, event: Any, /) -> bool:
        return bool(self.targets(game))

    @step
    def aim(self, game: Game) -> Next:
        self.target = self.choose(self.prompt, self.targets(game))
        game.log(_("{card} is aimed at {target}.", card=self.card, target=self.target))
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return self.affect(game, self.target) if self.target in self.targets(game) else None
