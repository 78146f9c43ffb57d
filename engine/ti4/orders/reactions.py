"""Orders about windows: pass, stop the game, play a card when its moment comes, always or never use an ability."""

from enum import StrEnum, auto
from typing import Any, ClassVar

from pydantic import Field

from data.ti4 import CardId, Phase
from engine.core.procedure import Procedure
from engine.core.question import Answer, Question, Seat
from engine.core.text import Text, _
from engine.ti4.abilities import Ability
from engine.ti4.orders.battle import is_under_fire
from engine.ti4.stances import Stance
from engine.ti4.state import Game

SPACE_CANNON = "space_cannon"

CONCERNS = ("player", "attacker", "defender", "giver", "system", "card")


def concerns(event: Procedure) -> set[str]:
    """The players, the system and the card that an event is about."""
    return {str(getattr(event, field)) for field in CONCERNS if getattr(event, field, None)}


def copies_held(game: Game, player: Seat, card: CardId) -> int:
    sheet = game.players[player]
    return [*sheet.action_cards, *sheet.notes].count(card)


class Until(StrEnum):
    NEXT_TURN = auto()
    END_OF_ROUND = auto()


class PassReactions(Stance):
    """Play nothing from the hand. It never looks at the hand, so the table learns nothing from it."""

    until: Until
    round: int
    phase: Phase
    turn: int

    @classmethod
    def given(cls, game: Game, player: Seat, until: Until) -> "PassReactions":
        return cls(player=player, until=until, round=game.round, phase=game.phase, turn=game.turns)

    def describe(self, game: Game) -> Text:
        if self.until is Until.END_OF_ROUND:
            return _("Pass on reactions, except in your own turns and battles. Ends with this round.")

        return _("Pass on reactions, except in your own battles. Ends at your next turn, or at the next status phase.")

    def has_ended(self, game: Game) -> bool:
        if self.until is Until.END_OF_ROUND:
            return game.round != self.round

        is_next_status = game.phase is Phase.STATUS and (game.round, game.phase) != (self.round, self.phase)
        return is_next_status or (game.active_player == self.player and game.turns > self.turn)

    def waives(self, game: Game, ability: Ability, event: Procedure) -> bool:
        return ability.hidden and game.active_player != self.player and not is_under_fire(game, self.player)


class AboutCard(Stance):
    """A player has one order for a card at most."""

    card: CardId
    copies: int
    """How many the player held when they gave the order."""

    @property
    def key(self) -> str:
        return f"card/{self.card}"

    def obstacle(self, game: Game) -> Text | None:
        is_gone = self.copies and not copies_held(game, self.player, self.card)
        return _("The card has left your hand.") if is_gone else None


class StopFor(AboutCard):
    """Have the game wait whenever the card could be played. Without the card, this is a bluff."""

    is_missed: ClassVar[bool] = False

    round: int
    """The last round of a bluff."""

    def describe(self, game: Game) -> Text:
        if self.copies:
            return _("Stop the game whenever you could play {card}. Ends when it leaves your hand.", card=self.card)

        return _("Stop the game as if you held {card}. Ends with round {round}.", card=self.card, round=self.round)

    def has_ended(self, game: Game) -> bool:
        return not self.copies and game.round > self.round

    def stops_for(self, ability: Ability) -> bool:
        return ability.id == self.card


class PlayWhen(AboutCard):
    conditions: list[list[str]] = Field(default_factory=list)
    """The event has to concern one thing out of each list."""

    def describe(self, game: Game) -> Text:
        if not self.conditions:
            return _("Play {card} at the first chance. Ends once it is played.", card=self.card)

        conditions = [_("one of {things}", things=things) if things[1:] else things[0] for things in self.conditions]
        return _(
            "Play {card} when it concerns {conditions}. Ends once it is played.", card=self.card, conditions=conditions
        )

    def uses(self, game: Game, ability: Ability, event: Procedure) -> bool:
        return ability.id == self.card and all(concerns(event).intersection(things) for things in self.conditions)

    def note_use(self, game: Game, ability: Ability) -> None:
        if ability.id == self.card:
            self.discharge(game)


class Habit(Stance):
    """Always or never use a public ability against these opponents. Against the others, the player is asked."""

    ability: str
    always: list[Seat]
    never: list[Seat]

    @property
    def key(self) -> str:
        return f"habit/{self.ability}"

    def describe(self, game: Game) -> Text:
        manners = [
            *([_("always against {players}", players=self.always)] if self.always else []),
            *([_("never against {players}", players=self.never)] if self.never else []),
        ]
        return _("Use {ability} {manners}. Holds until you change it.", ability=self.ability, manners=manners)

    def uses(self, game: Game, ability: Ability, event: Procedure) -> bool:
        return ability.card == self.ability and self._opponents(game, ability, event) <= set(self.always)

    def waives(self, game: Game, ability: Ability, event: Procedure) -> bool:
        return ability.card == self.ability and self._opponents(game, ability, event) <= set(self.never)

    def answer(self, game: Game, question: Question[Any]) -> Answer | None:
        if not question.topic == self.ability == SPACE_CANNON:
            return None

        if target := next((seat for seat in self.always if seat in question.by_id), None):
            return {target: 1}

        return {} if question.by_id.keys() <= set(self.never) else None

    def _opponents(self, game: Game, ability: Ability, event: Procedure) -> set[Seat]:
        """Whom the ability is aimed at: the player it names, or those that the event concerns, or else everyone."""
        others = set(game.others(self.player))
        return others.intersection(ability.id.split("/")) or others.intersection(concerns(event)) or others
