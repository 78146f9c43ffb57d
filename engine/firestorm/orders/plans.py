"""Orders for one occasion."""

from typing import Any

from data.cards import CardId
from engine.core.orders import Order
from engine.core.question import Answer, Question
from engine.core.text import Text, _
from engine.firestorm.orders.habits import Standing
from engine.firestorm.topics import Topic


class Concession(Order):
    """1.4: a player can concede on their own turn only."""

    def describe(self, game: Any) -> Text:
        return _("Concede in my main phase.")

    def answer(self, game: Any, question: Question[Any]) -> Answer | None:
        return {"concede": 1} if question.topic is Topic.MAIN else None


class PassCombat(Standing):
    is_missed = False

    def describe(self, game: Any) -> Text:
        return _("Pass in the effect phases of this combat.")

    def has_ended(self, game: Any) -> bool:
        return game.combat is None


class Watch(Standing):
    """The game stops whenever a card can be played in another player's turn."""

    card: CardId

    @property
    def key(self) -> str:
        return f"card/{self.card}"

    def describe(self, game: Any) -> Text:
        return _("Ask me whenever I could play {card}. Others can tell that I have something.", card=self.card)


class Spring(Watch):
    """It plays the card once, with the targets that a computer player would choose."""

    only_if_concerned: bool = False
    is_under_way: bool = False

    def describe(self, game: Any) -> Text:
        if self.only_if_concerned:
            return _("Play {card} when an effect, damage or an attack is aimed at me or my cards.", card=self.card)

        return _("Play {card} at the first moment at which it does some good.", card=self.card)

    def has_ended(self, game: Any) -> bool:
        is_held = self.card in game.players[self.player].hand
        return game.announced is None if self.is_under_way else not is_held
