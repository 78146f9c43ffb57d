"""The primary ability of a strategy card, and the others following it (rules 46.5, 74 and 75)."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from pydantic import Field

from data.ti4 import CardId, Printing, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.abilities import Ability, printing_of
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.strategy_tokens import (
    spend_strategy_token,
    spendable_strategy_tokens,
)
from engine.ti4.state import Game
from engine.ti4.timing import Event

FOLLOW = "follow"
FOLLOW_WITH_PRIMARY = "primary"

PRIMARIES: dict[Printing, type["Primary"]] = {}
SECONDARIES: dict[Printing, type["Secondary"]] = {}


class StrategyAbility(Event):
    is_one_effect = True
    card: ClassVar[CardId]

    player: Seat

    def occasion(self, timing: Timing) -> Text:
        return _("{player} resolves {card}", player=self.player, card=self.card)


class Primary(StrategyAbility):
    replenishes_others: ClassVar[bool] = False

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        PRIMARIES[printing_of(cls, cls.card)] = cls

    def terms(self, game: Game) -> Text:
        """What the ability does, at this player's price."""
        return Text(game.box.strategy_cards[self.card].primary)


class Secondary(StrategyAbility):
    tokens: ClassVar[int] = 1

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        SECONDARIES[printing_of(cls, cls.card)] = cls

    def is_possible(self, game: Game) -> bool:
        """Whether following could do anything, by public facts."""
        return True

    def terms(self, game: Game, tokens: int) -> Text:
        """What following does, at this player's price."""
        return Text(game.box.strategy_cards[self.card].secondary)


@dataclass
class FollowTerms(Query):
    player: Seat
    card: CardId
    tokens: int
    primary_instead: bool = False
    places_token: bool = True
    """If the secondary ability puts one on the board."""
    payers: list[Ability] = field(default_factory=list)
    """The abilities that can each find another token to follow with."""


def card_to_play(game: Game, player: Seat, card: CardId) -> Option[CardId]:
    """A strategy card as an option. Its text is the printed one, unless this player pays another price."""
    terms = PRIMARIES[game.box.printing(card)](player=player).terms(game)
    return Option(card, card, effect=None if terms == Text(game.box.strategy_cards[card].primary) else terms)


def card_to_follow(game: Game, player: Seat, card: CardId) -> Option[CardId]:
    """A strategy card as an option, with its secondary ability at this player's price."""
    secondary = SECONDARIES[game.box.printing(card)](player=player)
    tokens = settle(game, FollowTerms(player, card, secondary.tokens)).tokens
    return Option(card, card, effect=secondary.terms(game, tokens))


class StrategyCardUse(Event):
    """A primary ability and the secondaries that follow it, whether or not the player holds the card."""

    player: Seat
    card: Public[CardId]
    invited: list[Seat] = Field(default_factory=list)
    """Those who have to follow, and spend no token (34.4)."""


class StrategicAction(StrategyCardUse):
    @step
    def primary(self, game: Game) -> Next:
        if game.now.took_effect is not None:
            game.now.took_effect.add(self.card)

        game.log(_("{player} plays {card}.", player=self.player, card=self.card))
        return [PRIMARIES[game.box.printing(self.card)](player=self.player), KeepLimits()]

    @step
    def secondaries(self, game: Game) -> Next:
        return Together(
            branches={seat: Follow(player=seat, card=self.card) for seat in game.others(self.player)},
            occasion=_("Following {card}", card=self.card),
        )

    @step
    def exhaust(self, game: Game) -> Next:
        if self.card in game.players[self.player].strategy_cards:
            game.players[self.player].exhausted.append(self.card)
        return None

    def occasion(self, timing: Timing) -> Text:
        if timing is Timing.WHEN:
            return _("{player} is about to play {card}", player=self.player, card=self.card)

        return _("{player} has played {card}", player=self.player, card=self.card)


def can_replenish_others(game: Game, player: Seat) -> bool:
    """Whether a player has yet to say in this round who replenishes for free."""
    sheet, action = game.players[player], game.find(StrategicAction)
    spent = [*sheet.exhausted, *([action.card] if action and action.completed not in ("when", "primary") else [])]
    cards = [card for card in sheet.strategy_cards if card not in spent]
    return any(PRIMARIES[game.box.printing(card)].replenishes_others for card in cards)


class Follow(Procedure):
    player: Seat
    card: Public[CardId]
    choice: Public[str | None] = None
    tokens: int = 0
    token_of: Seat | None = None
    """Whose token is spent, if not the player's own."""

    @step
    def decide(self, game: Game) -> Next:
        if self.player in game.within(StrategyCardUse).invited:
            self.choice = FOLLOW
            return None

        secondary = SECONDARIES[game.box.printing(self.card)](player=self.player)
        terms = settle(game, FollowTerms(self.player, self.card, secondary.tokens))
        sheet, printed = game.players[self.player], game.box.strategy_cards[self.card]

        options = []
        if terms.primary_instead:
            primary = PRIMARIES[game.box.printing(self.card)](player=self.player).terms(game)
            detail = _("Pay 1 strategy token: {effect}", effect=primary) if terms.tokens else primary
            options.append(Option(FOLLOW_WITH_PRIMARY, FOLLOW_WITH_PRIMARY, _("Use the primary"), detail))
        if secondary.is_possible(game):
            label = _("Follow for a strategy token") if terms.tokens else _("Follow")
            options.append(Option(FOLLOW, FOLLOW, label, secondary.terms(game, terms.tokens)))

        if spendable_strategy_tokens(game, self.player) < terms.tokens:
            options = []
        if terms.tokens and terms.payers and secondary.is_possible(game):
            detail = secondary.terms(game, terms.tokens)
            options += [Option(a.id, a.id, _("Follow with {card}", card=a.id), detail) for a in terms.payers]

        self.tokens = terms.tokens
        self.choice = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.FOLLOW,
                about=(self.card,),
                # By its name, since its id would have the printed price quoted beside this player's.
                prompt=_("Follow {card}?", card=Text(printed.name)),
                rule=Rule.STRATEGIC_ACTION,
                options=[] if sheet.eliminated else options,
                decline=_("Do not follow"),
            )
        )
        return None

    @step
    def follow(self, game: Game) -> Next:
        if self.choice is None:
            return None

        payers = [payer.fresh() for payer in self._payers(game) if payer.id == self.choice]
        spent = spend_strategy_token(self, game, self.player) if self.tokens and not payers else []

        game.log(_("{player} follows {card}.", player=self.player, card=self.card))
        abilities = PRIMARIES if self.choice == FOLLOW_WITH_PRIMARY else SECONDARIES
        return [*payers, abilities[game.box.printing(self.card)](player=self.player), KeepLimits(), *spent]

    def _payers(self, game: Game) -> list[Ability]:
        return settle(game, FollowTerms(self.player, self.card, self.tokens)).payers
