"""The primary ability of a strategy card, and the others following it."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from data.ti3 import CardId, Pool, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti3.abilities import Ability, class_of
from engine.ti3.state import Game
from engine.ti3.timing import Event

FOLLOW, PRIMARY, BOTH = "follow", "primary", "both"


class Primary(Ability, abstract=True):
    quiet = True


class Secondary(Ability, abstract=True):
    quiet = True
    counters: ClassVar[int] = 1
    """What following costs."""

    def is_possible(self, game: Game) -> bool:
        """Whether it could do anything, by public facts. Otherwise the player is not asked."""
        return True

    def enablers(self, game: Game) -> list[Ability]:
        """If it is not possible: the hidden cards that would each make it so, and that the player might hold."""
        return []


@dataclass
class FollowTerms(Query):
    player: Seat
    card: CardId
    counters: int
    possible: bool
    forbidden: bool = False
    primary_instead: bool = False
    primary_too: bool = False


def is_card(game: Game, card: CardId, original: str) -> bool:
    """What is said of an original strategy card holds for its namesake."""
    return original in (card, game.box.strategy_cards[card].namesake)


def unplayed_cards(game: Game, player: Seat) -> list[CardId]:
    """Those with a strategic action that is still to be taken."""
    held = [card for card in game.players[player].strategy_cards if card not in game.played_strategy_cards]
    return [card for card in held if game.box.strategy_cards[card].primary]


class StrategyAbility(Event):
    """One player's use of one half of a card."""

    half: ClassVar[type[Ability]]

    player: Seat
    card: Public[CardId]

    @step
    def resolve(self, game: Game) -> Next:
        kind = class_of(self.card, self.half)
        assert kind, f"{self.card} has no {self.half.__name__}"
        return kind(player=self.player)

    def occasion(self, timing: Timing) -> Text:
        return _("{player} resolves {card}", player=self.player, card=self.card)


class PrimaryAbility(StrategyAbility):
    half = Primary


class SecondaryAbility(StrategyAbility):
    half = Secondary


class StrategicAction(Event):
    """The player need not hold the card."""

    player: Seat
    card: Public[CardId]
    exclusive: bool = False
    """Nobody may follow."""
    followers: list[Seat] = Field(default_factory=list)

    @step
    def primary(self, game: Game) -> Next:
        if self.card in game.players[self.player].strategy_cards:
            game.played_strategy_cards.append(self.card)

        game.log(_("{player} plays {card}.", player=self.player, card=self.card))
        return PrimaryAbility(player=self.player, card=self.card)

    @step
    def secondaries(self, game: Game) -> Next:
        if self.exclusive or not game.box.strategy_cards[self.card].secondary:
            return None

        return Together(
            branches={seat: Follow(player=seat, card=self.card) for seat in game.others(self.player)},
            occasion=_("Following {card}", card=self.card),
        )

    def occasion(self, timing: Timing) -> Text:
        return _("{player} plays {card}", player=self.player, card=self.card)


def secondary_of(card: CardId, player: Seat) -> Secondary:
    kind = class_of(card, Secondary)
    assert kind, f"{card} has no secondary ability"
    return kind.shared(player)


def follow_terms(game: Game, player: Seat, card: CardId) -> FollowTerms:
    secondary = secondary_of(card, player)
    return settle(game, FollowTerms(player, card, secondary.counters, secondary.is_possible(game)))


class Follow(Procedure):
    """A player who has passed may still."""

    player: Seat
    card: Public[CardId]
    choice: Public[str | None] = None

    @step
    def decide(self, game: Game) -> None:
        terms, printed = follow_terms(game, self.player, self.card), game.box.strategy_cards[self.card]
        enablers = [] if terms.possible else secondary_of(self.card, self.player).enablers(game)
        terms.possible |= any(card.is_held(game) for card in enablers)

        label = _("Follow for a command counter") if terms.counters else _("Follow")
        offered = [
            (terms.primary_too and terms.possible, Option(BOTH, BOTH, _("Use both abilities"))),
            (terms.primary_too or terms.primary_instead, Option(PRIMARY, PRIMARY, _("Use the primary"))),
            (terms.possible, Option(FOLLOW, FOLLOW, label, Text(printed.secondary))),
        ]
        player = game.players[self.player]
        is_able = not (terms.forbidden or player.eliminated) and player.counters[Pool.STRATEGY] >= terms.counters
        options = [option for is_offered, option in offered if is_offered and is_able]

        self.choice = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.FOLLOW,
                about=(self.card,),
                prompt=_("Follow {card}?", card=self.card),
                rule=Rule.STRATEGIC_ACTION,
                options=options,
                decline=_("Do not follow"),
                suggestion={options[0].id: 1} if options else None,
                secret=is_able and bool(enablers),
                conceivable=[FOLLOW],
            )
        )

    @step
    def follow(self, game: Game) -> Next:
        if self.choice is None:
            return None

        game.players[self.player].counters[Pool.STRATEGY] -= follow_terms(game, self.player, self.card).counters
        game.within(StrategicAction).followers.append(self.player)
        game.log(_("{player} follows {card}.", player=self.player, card=self.card))
        return [
            PrimaryAbility(player=self.player, card=self.card) if self.choice != FOLLOW else None,
            SecondaryAbility(player=self.player, card=self.card) if self.choice != PRIMARY else None,
        ]
