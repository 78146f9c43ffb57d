"""Where abilities come from. A card's class derives from the one here that says who has it and what using it costs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from data.ti4 import CATALOGUE, CardId, UnitSheet
from engine.core.abilities.alternation import Window
from engine.core.abilities.queries import Permission, settle
from engine.core.abilities.triggers import ACTION
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.standstill import remembered
from engine.core.text import _
from engine.ti4.abilities import Ability, can_change
from engine.ti4.rules.action_cards import ActionCardPlayed, ActionCardsDiscarded
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.fine_points import accepts
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.promissory_notes import note_of, owner_of, put_in_play, return_note
from engine.ti4.rules.strategy_tokens import (
    spend_strategy_token,
    spendable_strategy_tokens,
)
from engine.ti4.rules.trade_goods import spend_trade_goods, spendable_goods
from engine.ti4.rules.units import in_reinforcements, sheets_of
from engine.ti4.state import Game, Unit


class Costed(Ability, abstract=True):
    """An ability that may cost something (27.9), and that leaves the game within its limits."""

    closing_steps: ClassVar[tuple[str, ...]] = ("keep_limits",)

    strategy_tokens: ClassVar[int] = 0
    trade_goods: ClassVar[int] = 0
    price: ClassVar[tuple[int, Currency] | None] = None
    """In resources or influence."""
    exhausts: ClassVar[bool] = False

    @property
    def card_to_exhaust(self) -> CardId:
        return self.card

    def is_affordable(self, game: Game) -> bool:
        sheet = game.players[self.player]
        return (
            (not self.strategy_tokens or spendable_strategy_tokens(game, self.player) >= self.strategy_tokens)
            and (not self.trade_goods or spendable_goods(game, self.player) >= self.trade_goods)
            and not (self.exhausts and self.card_to_exhaust in sheet.exhausted)
            and not (self.price and available(game, self.player, self.price[1]) < self.price[0])
        )

    def pay(self, game: Game) -> None:
        payment = self.ask(bill(game, self.player, *self.price)) if self.price else {}
        if self.strategy_tokens:
            self.queue += spend_strategy_token(self, game, self.player)

        super().pay(game)
        spend(game, self.player, payment)

        sheet = game.players[self.player]
        spend_trade_goods(game, self.player, self.trade_goods)
        if self.exhausts:
            sheet.exhausted.append(self.card_to_exhaust)

    @step
    def keep_limits(self, game: Game) -> Next:
        return None if self.quiet else KeepLimits()


class Usual(Costed, abstract=True):
    """A "may" that nearly everyone takes, so that it stops no game. To do without is a fine point."""

    @step
    def begin(self, game: Game) -> Next:
        if accepts(self, game, self.player, self.card, _("{card}", card=self.card)):
            return super().begin(game)

        self.abandon()
        return None


class FactionAbility(Costed, abstract=True):
    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        seat = Seat(game.box.abilities[cls.card].faction)
        return [seat] if seat in game.players and not game.players[seat].eliminated else ()


class Technology(Costed, abstract=True):
    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat, player in game.players.items() if cls.card in player.technologies]


@dataclass
class HasPrintedText(Permission):
    """Whether the text on a player's unit sheet is in force. It has to follow from the `holdings`."""

    player: Seat
    sheet: UnitSheet


class UnitAbility(Costed, abstract=True):
    """The text on a unit's sheet. Whoever has the sheet has it, so it checks for itself where the units are."""

    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        sheet = game.box.units[cls.card]
        if sheet.technology:
            seats = [seat for seat, player in game.players.items() if sheet.technology in player.technologies]
        else:
            seats = [seat for seat in game.players if sheet.faction in (None, seat)]

        seats = [seat for seat in seats if sheets_of(game, seat)[sheet.kind] is sheet]
        if can_change(game.box, HasPrintedText):
            return [seat for seat in seats if settle(game, HasPrintedText(seat, sheet))]

        return seats

    def is_this(self, unit: Unit) -> bool:
        return unit.owner == self.player and unit.kind is CATALOGUE.first_printing(UnitSheet, self.card).kind

    def units(self, game: Game, system: str | None = None) -> list[Unit]:
        """The player's units of this kind, on the whole board or in one system."""
        return [
            unit for unit in game.units_of(self.player, game.box.units[self.card].kind) if system in (None, unit.system)
        ]


class Deploy(UnitAbility, abstract=True):
    """Places its unit without producing it. The piece has to be in the reinforcements (30.2 of reference 2.0)."""

    optional = True

    def is_affordable(self, game: Game) -> bool:
        return in_reinforcements(game, self.player, game.box.units[self.card].kind) != 0 and super().is_affordable(game)


@remembered
def _action_cards_held(game: Game) -> list[CardId]:
    return [card for player in game.players.values() for card in player.action_cards]


class ActionCard(Costed, abstract=True):
    """Shown and discarded, then aimed, then open to being cancelled, then resolved (3.7)."""

    optional = True
    hidden = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        if game.action_deck.discards.count(cls.card) >= game.box.action_cards[cls.card].copies:
            return ()

        return [seat for seat, player in game.players.items() if player.action_cards]

    @classmethod
    def is_in_a_hand(cls, game: Game) -> bool:
        return cls.card in _action_cards_held(game)

    @classmethod
    def held_by(cls, game: Game, seat: Seat) -> list[Self]:
        return super().held_by(game, seat) if cls.card in game.players[seat].action_cards else []

    def is_held(self, game: Game) -> bool:
        return self.card in game.players[self.player].action_cards

    def pay(self, game: Game) -> None:
        game.players[self.player].action_cards.remove(self.card)
        game.action_deck.discards.append(self.card)
        game.now.irreversible = True
        game.log(_("{player} plays {card}.", player=self.player, card=self.card), cards=[self.card])

        if self.window == ACTION:
            game.within(Turn).queue[:0] = ActionCardsDiscarded.due(game, self.player, [self.card])

    @step
    def announce(self, game: Game) -> Next:
        return ActionCardPlayed(player=self.player, card=self.card)

    def foil(self, game: Game) -> None:
        """A cancelled card counts as not played, and costs no action (3.6, 51.4)."""
        super().foil(game)
        below = game.stack[: game.depth_of(self)]

        if self.window == ACTION:
            next(outer for outer in reversed(below) if isinstance(outer, Action)).give_back(game)
        else:
            next(outer for outer in reversed(below) if isinstance(outer, Window)).used.remove(self.key)


class Note(Costed, abstract=True):
    """A promissory note in the hand of someone other than its owner (85.2).

    Once played it lies face up, where it cannot be traded, and goes back when its effect is over (85.3).
    """

    optional = True
    hidden = True

    owner: Seat

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        return [
            cls.shared(seat, owner=owner)
            for owner in game.players
            for seat in game.note_suspects.get(note_of(cls.card, owner), ())
            if seat != owner and game.players[seat].notes
        ]

    @property
    def id(self) -> CardId:
        return note_of(self.card, self.owner)

    def is_held(self, game: Game) -> bool:
        return self.id in game.players[self.player].notes

    def pay(self, game: Game) -> None:
        game.now.irreversible = True
        game.log(_("{player} plays {card}.", player=self.player, card=self.id), cards=[self.id])
        put_in_play(game, self.player, self.id)

    def leave(self, game: Game) -> None:
        is_in_force = any(effect.id == self.id for effect in self.in_force(game))
        if self._lies_open(game) and not is_in_force and not game.box.notes[self.card].face_up:
            return_note(game, self.id)

    def expire(self, game: Game) -> None:
        if self._lies_open(game):
            return_note(game, self.id)
            game.log(_("{card} goes back to {player}.", card=self.card, player=self.owner))

    def _lies_open(self, game: Game) -> bool:
        """It does not once either player has been eliminated."""
        return self.id in game.players[self.player].notes_in_play


class NoteInPlay(Costed, abstract=True):
    """What a promissory note does while it lies face up."""

    follows_holdings = True

    owner: Seat

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        prefix = f"{cls.card}/"
        return [
            cls.shared(seat, owner=owner_of(note))
            for seat, player in game.players.items()
            for note in player.notes_in_play
            if note.startswith(prefix)
        ]

    @property
    def id(self) -> CardId:
        return note_of(self.card, self.owner)

    def give_back(self, game: Game) -> None:
        return_note(game, self.id)
        game.log(_("{card} goes back to {player}.", card=self.card, player=self.owner))
