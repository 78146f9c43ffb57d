"""Drawing, holding and discarding action cards (rule 3)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field

from data.ti4 import CardId, Rule
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.drawing import tell_of_draw
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import Text, _, _n
from engine.core.visibility import Private, Public
from engine.ti4.abilities import Ability
from engine.ti4.rules.decks import draw
from engine.ti4.state import Game
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

ACTION_CARD = "action_card"


@dataclass
class HandLimit(Query):
    player: Seat
    cards: int = 7
    unlimited: bool = False


def over_hand_limit(game: Game, player: Seat) -> int:
    limit = settle(game, HandLimit(player))
    return 0 if limit.unlimited else max(0, len(game.players[player].action_cards) - limit.cards)


def card_options(cards: Iterable[CardId]) -> list[Option[CardId]]:
    return [Option(card, card, most=copies) for card, copies in Counter(cards).items()]


def discard(game: Game, player: Seat, cards: Iterable[CardId]) -> None:
    discarded = list(cards)
    if not discarded:
        return

    game.now.irreversible = True
    for card in discarded:
        game.players[player].action_cards.remove(card)
    game.action_deck.discards += discarded
    game.log(_("{player} discards {cards}.", player=player, cards=discarded))
    game.stack[-1].queue += ActionCardsDiscarded.due(game, player, discarded)


def discard_hand(game: Game, player: Seat) -> None:
    game.reveal()
    discard(game, player, game.players[player].action_cards)


def random_card(game: Game, player: Seat) -> CardId | None:
    return next(iter(game.shuffle(f"hand of {player}", game.players[player].action_cards)), None)


def pass_card(game: Game, giver: Seat, receiver: Seat, card: CardId) -> None:
    game.reveal()
    game.players[giver].action_cards.remove(card)
    game.players[receiver].action_cards.append(card)
    game.hand_grows(receiver)

    game.log(_("{player} gives {receiver} an action card.", player=giver, receiver=receiver))
    game.tell(giver, _("You give {card} to {receiver}.", card=card, receiver=receiver))
    game.tell(receiver, _("You get {card} from {player}.", card=card, player=giver), cards=[card])


class DrawActionCards(Event):
    """The hand limit is checked once abilities have answered the draw."""

    closing_steps = ("after", "keep_limit")

    player: Seat
    count: int

    @step
    def draw(self, game: Game) -> Next:
        cards = draw(game, game.action_deck, self.count, self.player)
        if cards:
            game.players[self.player].action_cards += cards
            game.hand_grows(self.player)
            game.log(_("{player} draws {cards}.", player=self.player, cards={ACTION_CARD: len(cards)}))
            tell_of_draw(game, self.player, cards)
        return None

    @step
    def keep_limit(self, game: Game) -> Next:
        return DiscardActionCards(player=self.player) if over_hand_limit(game, self.player) else None


class DiscardActionCards(Procedure):
    """A player chooses cards to discard: so many, or else as many as they hold too many (3.4)."""

    player: Seat
    count: int | None = None
    chosen: Private[list[CardId]] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> Next:
        hand = game.players[self.player].action_cards
        count = over_hand_limit(game, self.player) if self.count is None else min(self.count, len(hand))
        if not count:
            return None

        chosen = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.DISCARD,
                prompt=_n("Discard {count} action card", "Discard {count} action cards", count),
                rule=Rule.ACTION_CARDS,
                options=card_options(hand),
                least=count,
                most=count,
                secret=True,
            )
        )
        self.chosen = list(Counter(chosen).elements())
        return None

    @step
    def let_go(self, game: Game) -> Next:
        discard(game, self.player, self.chosen)
        return None


class ActionCardsDiscarded(Event):
    """Follows the step in which cards were discarded, or the action that one was played for."""

    player: Seat
    cards: Public[list[CardId]]

    @classmethod
    def due(cls, game: Game, player: Seat, cards: list[CardId]) -> list[Procedure]:
        """Nothing, in a game in which no card could answer it."""
        return [cls(player=player, cards=cards)] if game.repertoire.listening(game, cls, Timing.AFTER) else []

    def occasion(self, timing: Timing) -> Text:
        return _("{player} has discarded {cards}", player=self.player, cards=self.cards)


class ActionCardPlayed(Event):
    """A card has been shown and its targets named. Until this is over it can be cancelled (3.8)."""

    player: Seat
    card: Public[CardId]

    def cancel_card(self, game: Game) -> None:
        played = game.stack[game.depth_of(self) - 1]
        assert isinstance(played, Ability)
        self.cancel()
        played.foil(game)
        game.log(_("{card} is cancelled.", card=self.card))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} plays {card}", player=self.player, card=self.card)
