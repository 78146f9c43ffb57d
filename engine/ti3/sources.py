"""Where abilities come from. A class derives from the one here that says who has it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from data.ti3 import Box
from engine.core.abilities.alternation import Window
from engine.core.abilities.triggers import ACTION, Trigger
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti3.abilities import Ability
from engine.ti3.rules.action_cards import ActionCardPlayed
from engine.ti3.rules.action_phase import Turn
from engine.ti3.state import EnactedLaw, Game


class RaceAbility(Ability, abstract=True):
    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if cls.card in game.players[seat].abilities]


class Technology(Ability, abstract=True):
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

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        if game.action_deck.discards.count(cls.card) >= game.box.action_cards[cls.card].copies:
            return ()

        return [seat for seat, player in game.players.items() if player.action_cards]

    @classmethod
    def is_in_a_hand(cls, game: Game) -> bool:
        return any(cls.card in player.action_cards for player in game.players.values())

    @classmethod
    def held_by(cls, game: Game, seat: Seat) -> list[Self]:
        return super().held_by(game, seat) if cls.card in game.players[seat].action_cards else []

    def is_held(self, game: Game) -> bool:
        return self.card in game.players[self.player].action_cards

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
