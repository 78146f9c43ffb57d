"""Orders about windows: stop the game, play a card when its moment comes, always or never use an ability."""

from typing import Any, ClassVar

from pydantic import Field

from data.cards import CardId
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.events import BaseEvent
from engine.core.abilities.stances import Stance
from engine.core.abilities.table import AbilityTable
from engine.core.procedure import Procedure
from engine.core.question import Answer, Question, Seat
from engine.core.secrecy import Secrecy
from engine.core.text import Text, _


class AboutCard(Stance):
    """A player has one order for a card at most."""

    card: CardId
    copies: int
    """How many the player held when they gave the order."""
    conditions: list[list[str]] = Field(default_factory=list)
    """The event has to concern one thing out of each list."""

    @property
    def key(self) -> str:
        return f"card/{self.card}"

    def is_gone(self, game: AbilityTable) -> bool:
        return self.card not in game.cards_in_hand(self.player)

    def is_for(self, ability: BaseAbility, event: BaseEvent) -> bool:
        return ability.id == self.card and all(event.concerns().intersection(things) for things in self.conditions)

    @property
    def concerning(self) -> list[Text | str]:
        return [_("one of {things}", things=things) if things[1:] else things[0] for things in self.conditions]


class StopFor(AboutCard):
    """Have the game wait whenever the card could be played. Without the card, this is a bluff."""

    is_missed: ClassVar[bool] = False

    round: int
    """The last round of a bluff."""

    def describe(self, game: AbilityTable) -> Text:
        if not self.copies:
            order = _("Stop the game as if you held {card}. Ends with round {round}.", card=self.card, round=self.round)
        elif self.conditions:
            order = _(
                "Stop the game for {card} when it concerns {conditions}. Ends when it leaves your hand.",
                card=self.card,
                conditions=self.concerning,
            )
        else:
            order = _("Stop the game whenever you could play {card}. Ends when it leaves your hand.", card=self.card)

        return _("{order} {price}.", order=order, price=given_away_by_a_stop(game))

    def has_ended(self, game: AbilityTable) -> bool:
        return self.is_gone(game) if self.copies else game.round > self.round

    def stops_for(self, ability: BaseAbility, event: BaseEvent) -> bool:
        return self.is_for(ability, event)


def given_away_by_a_stop(game: AbilityTable) -> Text:
    if game.secrecy is Secrecy.STRICT:
        return _("The others see the stop")

    return _("The others see that someone may have a card for that moment, but not who")


class PlayWhen(AboutCard):
    each_copy: bool = False
    """Whether it holds until no copy is left, and not only for the first."""

    def describe(self, game: AbilityTable) -> Text:
        if not self.conditions:
            return _("Play {card} at the first chance. Ends once it is played.", card=self.card)

        return _(
            "Play {card} when it concerns {conditions}. Ends once it is played.",
            card=self.card,
            conditions=self.concerning,
        )

    def has_ended(self, game: AbilityTable) -> bool:
        return self.each_copy and self.is_gone(game)

    def obstacle(self, game: AbilityTable) -> Text | None:
        return _("The card has left your hand.") if self.copies and self.is_gone(game) else None

    def uses(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> bool:
        return self.is_for(ability, event)

    def note_use(self, game: AbilityTable, ability: BaseAbility) -> None:
        if ability.id == self.card and not self.each_copy:
            self.discharge(game)


class Habit(Stance):
    """Always or never use a public ability against these opponents. Against the others, the player is asked."""

    ability: str
    always: list[Seat]
    never: list[Seat]
    offered_in_drafts: bool = False
    """Whether `never` only keeps the game from waiting, and the player's own drafts still offer the ability."""

    @property
    def key(self) -> str:
        return f"habit/{self.ability}"

    def describe(self, game: AbilityTable) -> Text:
        if not (self.always or self.never):
            return _("Ask you whenever you could use {ability}. Holds until you change it.", ability=self.ability)

        if self.offered_in_drafts and not self.always and set(self.never) >= set(game.others(self.player)):
            return _("Do not wait for you to use {ability}. Holds until you change it.", ability=self.ability)

        manners = [
            *([_("always against {players}", players=self.always)] if self.always else []),
            *([_("never against {players}", players=self.never)] if self.never else []),
        ]
        return _("Use {ability} {manners}. Holds until you change it.", ability=self.ability, manners=manners)

    def uses(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> bool:
        return ability.card == self.ability and self._opponents(game, ability, event) <= set(self.always)

    def waives(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> bool:
        if self.offered_in_drafts and game.now.rehearsing == self.player:
            return False

        return ability.card == self.ability and self._opponents(game, ability, event) <= set(self.never)

    def answer(self, game: AbilityTable, question: Question[Any]) -> Answer | None:
        """A rule may ask outside any window, under the ability's name as its topic, whom to use it against."""
        if question.topic != self.ability:
            return (
                question.suggest() if question.incidental and self._has_used(game.now.askers.get(question.id)) else None
            )

        if target := next((seat for seat in self.always if seat in question.by_id), None):
            return {target: 1}

        return {} if question.by_id.keys() <= set(self.never) else None

    def _has_used(self, asker: Procedure | None) -> bool:
        """Whether it is the ability at work, against a player whom it is always used against."""
        return isinstance(asker, BaseAbility) and asker.id in (f"{self.ability}/{seat}" for seat in self.always)

    def _opponents(self, game: AbilityTable, ability: BaseAbility, event: BaseEvent) -> set[Seat]:
        """Whom the ability is aimed at: the player it names, or those that the event concerns, or else everyone."""
        others = set(game.others(self.player))
        return others.intersection(ability.id.split("/")) or others.intersection(event.concerns()) or others
