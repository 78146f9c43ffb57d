"""Orders for the action phase that need no plan: pass, and sit out secondaries."""

from typing import Any

from data.ti4 import CardId, Phase, PlanetId
from engine.core.orders import Order
from engine.core.question import Answer, Question
from engine.core.text import Text, _
from engine.ti4.rules.action_phase import PASS
from engine.ti4.state import Game

NEXT_TURN = "turn"
"""The key of whatever a player has decided about their next turn."""


class PassTurn(Order):
    planets: list[PlanetId]
    turn: int

    @property
    def key(self) -> str:
        return NEXT_TURN

    def describe(self, game: Game) -> Text:
        return _("Pass when your turn comes. Ends then, or if you lose a planet first.")

    def has_ended(self, game: Game) -> bool:
        return game.players[self.player].passed or game.phase is not Phase.ACTION

    def obstacle(self, game: Game) -> Text | None:
        lost = [planet for planet in self.planets if game.planets[planet].owner != self.player]
        return _("You have lost {planets}.", planets=lost) if lost else None

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        if question.topic != "action" or game.turns <= self.turn:
            return None

        refusal = question.refusal({PASS: 1})
        self.discharge(game, refusal.reason if refusal else None)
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
        return {} if question.key == f"follow:{self.card}" else None
