"""Drawing, holding, discarding and cancelling action cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pydantic import Field

from data.ti3 import CardId, Rule
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.drawing import draw_cards
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import Text, _, _n
from engine.core.visibility import Private, Public
from engine.ti3.state import Game
from engine.ti3.timing import Event
from engine.ti3.topics import Topic

ACTION_CARD = "action_card"
SHOWN = _("{player} shows you {cards}.")


@dataclass
class HandLimit(Query):
    player: Seat
    cards: int = 7
    unlimited: bool = False


@dataclass
class MayDraw(Permission):
    player: Seat


def room_in_hand(game: Game, player: Seat) -> int | None:
    """Below 0 if they hold too many, and None if there is no limit."""
    limit = settle(game, HandLimit(player))
    return None if limit.unlimited else limit.cards - len(game.players[player].action_cards)


def over_hand_limit(game: Game, player: Seat) -> int:
    return max(0, -(room_in_hand(game, player) or 0))


def card_options(cards: Iterable[CardId]) -> list[Option[CardId]]:
    return [Option(card, card, most=copies) for card, copies in Counter(cards).items()]


def discard(game: Game, player: Seat, cards: Iterable[CardId]) -> None:
    """Call `game.reveal` first, unless the player has chosen them."""
    if discarded := list(cards):
        game.now.irreversible = True
        for card in discarded:
            game.players[player].action_cards.remove(card)
        game.action_deck.discards += discarded
        game.log(_("{player} discards {cards}.", player=player, cards=discarded))


def random_cards(game: Game, player: Seat, count: int) -> list[CardId]:
    """They are still in the player's hand."""
    return game.shuffle(f"hand of {player}", sorted(game.players[player].action_cards))[:count]


def show_cards(game: Game, player: Seat, viewer: Seat, cards: list[CardId]) -> None:
    game.reveal()
    shown = sorted(cards)
    game.tell(viewer, replace(SHOWN, values={"player": player, "cards": shown or _("nothing")}), cards=shown)


class DrawActionCards(Procedure):
    """With a full hand, a player draws and discards one card at a time."""

    player: Seat
    count: int

    @step
    def draw(self, game: Game) -> Next:
        if not settle(game, MayDraw(self.player)):
            return None

        room = room_in_hand(game, self.player)
        wanted = self.count if room is None else min(self.count, max(room, 0) + 1)
        cards = draw_cards(game, self.player, game.action_deck, wanted)
        if not cards:
            return None

        game.players[self.player].action_cards += cards
        game.log(_("{player} draws {cards}.", player=self.player, cards={ACTION_CARD: len(cards)}))
        self.count -= len(cards)
        if self.count:
            self.go_to(self.draw)

        return DiscardActionCards(player=self.player) if over_hand_limit(game, self.player) else None


class DiscardActionCards(Procedure):
    """A player chooses so many, or else as many as they hold too many. Several can be asked `Together`."""

    player: Seat
    count: int | None = None
    chosen: Private[list[CardId]] = Field(default_factory=list)

    @step
    def choose(self, game: Game) -> None:
        hand = game.players[self.player].action_cards
        if count := over_hand_limit(game, self.player) if self.count is None else min(self.count, len(hand)):
            question = Allocate(
                seat=self.player,
                topic=Topic.DISCARD,
                prompt=_n("Discard {count} action card", "Discard {count} action cards", count),
                rule=Rule.ACTION_CARDS,
                options=card_options(hand),
                least=count,
                most=count,
                secret=True,
            )
            self.chosen = list(Counter(self.ask(question)).elements())

    @step
    def let_go(self, game: Game) -> None:
        discard(game, self.player, self.chosen)


class ActionCardPlayed(Event):
    """A card has been shown and its targets named. Until this is over it can be cancelled."""

    player: Seat
    card: Public[CardId]

    def cancel_card(self, game: Game) -> None:
        played = game.stack[game.depth_of(self) - 1]
        assert isinstance(played, BaseAbility)
        self.cancel()
        played.foil(game)
        game.log(_("{card} is cancelled.", card=self.card))

    def occasion(self, timing: Timing) -> Text:
        return _("{player} plays {card}", player=self.player, card=self.card)
