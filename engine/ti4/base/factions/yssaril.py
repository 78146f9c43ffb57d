"""The Yssaril Tribes."""

from pydantic import Field

from data.ti4 import CardId, Rule
from engine.core.abilities.ability import Advice, MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.core.visibility import Shown
from engine.ti4.rules.action_cards import DiscardActionCards, DrawActionCards, HandLimit, pass_card
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.routes import Mobility
from engine.ti4.rules.sights import LooksAtHands, tell_of_hand
from engine.ti4.sources import ActionCard, FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic


class StallTactics(FactionAbility):
    window = ACTION

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(game.players[self.player].action_cards)

    @step
    def resolve(self, game: Game) -> Next:
        return DiscardActionCards(player=self.player, count=1)


class Scheming(FactionAbility):
    """The discard is a follow-up, so that it comes before any other ability that answers the draw."""

    window = When(DrawActionCards)
    lasts = DrawActionCards
    later = After(DrawActionCards)

    def applies(self, game: Game, draw: DrawActionCards) -> bool:
        return draw.player == self.player and draw.count > 0

    @step
    def resolve(self, game: Game) -> Next:
        game.within(DrawActionCards).count += 1
        return None

    def follow_up(self, game: Game) -> Next:
        return DiscardActionCards(player=self.player, count=1)


class Crafty(FactionAbility):
    @modifies
    def lift_hand_limit(self, game: Game, limit: HandLimit) -> None:
        if limit.player == self.player:
            limit.unlimited = True


class YsiaYssrila(UnitAbility):
    @modifies
    def slip_past(self, game: Game, mobility: Mobility) -> None:
        if self.is_this(mobility.ship):
            mobility.through_fleets = True


class TransparasteelPlating(Technology):
    @modifies
    def silence_those_who_passed(self, game: Game, use: MayUse) -> None:
        """An action that another player is given within a turn does not make it theirs."""
        turn = next((running for running in game.stack if isinstance(running, Turn)), None)
        is_own_turn = turn is not None and turn.player == self.player
        if is_own_turn and isinstance(use.ability, ActionCard) and game.players[use.ability.player].passed:
            use.forbid()


class SearchHand(Procedure):
    """A player looks at another's action cards and takes one."""

    player: Seat
    victim: Seat
    seen: Shown[list[CardId]] = Field(default_factory=list)

    @step
    def look(self, game: Game) -> Next:
        game.reveal()
        self.seen = sorted(game.players[self.victim].action_cards)
        if self.seen:
            tell_of_hand(game, self.player, self.victim, self.seen)
        else:
            self.finish()
        return None

    @step
    def take(self, game: Game) -> Next:
        card = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.STEAL_CARD,
                prompt=_("Take an action card from {player}", player=self.victim),
                rule=Rule.ACTION_CARDS,
                options=named(self.seen),
                secret=True,
            )
        )

        game.reveal()
        if card in game.players[self.victim].action_cards:
            pass_card(game, self.victim, self.player, card)
        else:
            self.go_to(self.look)  # A transaction has come between.
        return None


class MageonImplants(Technology, LooksAtHands):
    window = ACTION
    exhausts = True

    def victims(self, game: Game) -> list[Seat]:
        hands = {seat: len(game.players[seat].action_cards) for seat in game.others(self.player)}
        return sorted((seat for seat, cards in hands.items() if cards), key=lambda seat: -hands[seat])

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.victims(game))

    @step
    def resolve(self, game: Game) -> Next:
        victim = self.choose(_("Choose whose hand to look at"), self.victims(game))
        game.log(_("{player} looks at the action cards of {other}.", player=self.player, other=victim))
        return SearchHand(player=self.player, victim=victim)


class SpyNet(Note):
    window = When(Turn)
    advice = Advice.PLAY

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and bool(game.players[self.owner].action_cards)

    @step
    def resolve(self, game: Game) -> Next:
        return SearchHand(player=self.player, victim=self.owner)
