"""Orders for the action phase that need no plan: pass, and sit out secondaries."""

from typing import Any

from data.ti4 import CardId, PlanetId
from engine.core.orders import Order
from engine.core.question import Answer, Question, Seat
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.ti4.rules.action_phase import PASS, ActionPhase
from engine.ti4.rules.initiative import initiative_numbers
from engine.ti4.state import Game
from engine.ti4.topics import Topic

NEXT_TURN = "turn"
"""The key of whatever a player has decided about their next turn."""


def next_turn_of(game: Game, player: Seat) -> int:
    """The number of the player's next turn, if nobody passes before."""
    numbers, latest = initiative_numbers(game), game.within(ActionPhase).initiative
    playing = [seat for seat in game.seats if seat == player or not game.players[seat].passed]
    in_order = sorted(playing, key=lambda seat: (numbers[seat] <= latest, numbers[seat]))
    return game.turns + 1 + in_order.index(player)


def has_no_more_turns(game: Game, player: Seat) -> bool:
    sheet = game.players[player]
    return sheet.passed or sheet.eliminated or game.find(ActionPhase) is None


class PassTurn(Order):
    planets: list[PlanetId]
    turn: int

    @property
    def key(self) -> str:
        return NEXT_TURN

    def describe(self, game: Game) -> Text:
        return _("Pass when your turn comes. Ends then, or if you lose a planet first.")

    def has_ended(self, game: Game) -> bool:
        return has_no_more_turns(game, self.player)

    def is_premature(self, game: Game) -> bool:
        return next_turn_of(game, self.player) <= self.turn

    def obstacle(self, game: Game) -> Text | None:
        lost = [planet for planet in self.planets if game.planets[planet].owner != self.player]
        return _("You have lost {planets}.", planets=lost) if lost else None

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        if question.topic != Topic.ACTION or game.turns <= self.turn:
            return None

        if refusal := question.refusal({PASS: 1}):
            self.call_off(game, refusal.reason)
            return None

        self.discharge(game)
        return {PASS: 1}


class SitOut(Order):
    """Decline the secondary ability of one strategy card."""

    card: CardId
    round: int

    @property
    def key(self) -> str:
        return f"follow/{self.card}"

    def describe(self, game: Game) -> Text:
        return _("Do not follow {card}. Ends with this round.", card=self.card)

    def has_ended(self, game: Game) -> bool:
        return game.round != self.round

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        return {} if question.key == f"{CoreTopic.FOLLOW}:{self.card}" else None
