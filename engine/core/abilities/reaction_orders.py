"""Orders about windows: stop the game, play a card when its moment comes, always or never use an ability."""

from typing import Any, ClassVar

from pydantic import Field

from data.cards import CardId
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.events import BaseEvent
from engine.core.abilities.stances import Stance
from engine.core.abilities.table import AbilityTable
from engine.core.question import Answer, Question, Seat
from engine.core.text import Text, _


class AboutCard(Stance):
    """A player has one order for a card at most."""

    card: CardId
    copies: int
    """How many the player held when they gave the order."""

    @property
    def key(self) -> str:
        return f"card/{self.card}"

    def obstacle(self, game: AbilityTable) -> Text | None:
        is_gone = self.copies and self.card not in game.cards_in_hand(self.player)
        return _("The card has left your hand.") if is_gone else None


class StopFor(AboutCard):
    """Have the game wait whenever the card could be played. Without the card, this is a bluff."""

    is_missed: ClassVar[bool] = False

    round: int
    """The last round of a bluff."""

    def describe(self, game: AbilityTable) -> Text:
        if self.copies:
            return _("Stop the game whenever you could play {card}. Ends when it leaves your hand.", card=self.card)

        return _("Stop the game as if you held {card}. Ends with round {round}.", card=self.card, round=self.round)

    def has_ended(self, game: AbilityTable) -> bool:
        return not self.copies and game.round > self.round

    def stops_for(self, ability: BaseAbility) -> bool:
        return ability.id == self.card


class PlayWhen(AboutCard):
    conditions: list[list[str]] = Field(default_factory=list)
    """The event has to concern one thing out of each list."""

    def describe(self, game: AbilityTable) -> Text:
        if not self.conditions:
            return _("Play {card} at the first chance. Ends once it is played.", card=self.card)

        conditions = [_("one of {things}", things=things) if things[1:] else things[0] for things in self.conditions]
        return _(
            "Play {card} when it concerns {conditions}. Ends once it is played.", card=self.card, conditions=conditions
        )

    def uses(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> bool:
        return ability.id == self.card and all(event.concerns().intersection(things) for things in self.conditions)

    def note_use(self, game: AbilityTable, ability: BaseAbility) -> None:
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

    def describe(self, game: AbilityTable) -> Text:
        manners = [
            *([_("always against {players}", players=self.always)] if self.always else []),
            *([_("never against {players}", players=self.never)] if self.never else []),
        ]
        return _("Use {ability} {manners}. Holds until you change it.", ability=self.ability, manners=manners)

    def uses(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> bool:
        return ability.card == self.ability and self._opponents(game, ability, event) <= set(self.always)

    def waives(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> bool:
        return ability.card == self.ability and self._opponents(game, ability, event) <= set(self.never)

    def answer(self, game: AbilityTable, question: Question[Any]) -> Answer | None:
        """A rule may ask outside any window, under the ability's name as its topic, whom to use it against."""
        if question.topic != self.ability:
            return None

        if target := next((seat for seat in self.always if seat in question.by_id), None):
            return {target: 1}

        return {} if question.by_id.keys() <= set(self.never) else None

    def _opponents(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> set[Seat]:
        """Whom the ability is aimed at: the player it names, or those that the event concerns, or else everyone."""
        others = set(game.others(self.player))
        return others.intersection(ability.id.split("/")) or others.intersection(event.concerns()) or others
