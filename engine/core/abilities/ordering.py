"""Composing orders about abilities: whenever a player likes, and in the briefing about their ambushes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from data.cards import CardId
from engine.core.abilities.ability import BaseAbility
from engine.core.abilities.reaction_orders import AboutCard, Habit, PlayWhen, StopFor
from engine.core.abilities.table import AbilityTable
from engine.core.abilities.triggers import Timing, Trigger
from engine.core.composing import BaseComposer, Offered
from engine.core.orders import Countermand, Order
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic

G = TypeVar("G", bound=AbilityTable)


def windows_of(game: AbilityTable, card: str) -> list[tuple[type[BaseAbility], Trigger]]:
    """The windows in which a player may choose to use a card."""
    return [
        (kind, trigger)
        for kind in game.repertoire.by_card.get(card.partition("/")[0], ())
        if kind.optional and kind.is_dealt(game)
        for trigger in kind.triggers()
        if trigger.timing is not Timing.ACTION
    ]


def is_ambush(game: AbilityTable, card: str) -> bool:
    return any(kind.ambush for kind, _trigger in windows_of(game, card))


def public_reactions(game: AbilityTable, player: Seat) -> set[str]:
    """The abilities that everyone knows a player to have, and that the player may choose to use in a window."""
    return {
        kind.card
        for trigger, kinds in game.repertoire.triggered.items()
        if trigger.timing is not Timing.ACTION
        for kind in kinds
        if kind.optional and not kind.hidden and kind.is_dealt(game) and player in kind.holders(game)
    }


class ReactionComposer(BaseComposer[G]):
    def reactions_held(self) -> list[CardId]:
        return [card for card in dict.fromkeys(self.game.cards_in_hand(self.player)) if windows_of(self.game, card)]

    def bluffs(self) -> list[CardId]:
        """The ambushes that the player might hold, as far as the table can tell."""
        cards = self.game.repertoire.by_card if self.game.cards_in_hand(self.player) else {}
        return [CardId(card) for card in cards if is_ambush(self.game, card)]

    def public_abilities(self) -> list[str]:
        return sorted(public_reactions(self.game, self.player))

    def last_round_of_bluff(self) -> int:
        return self.game.round

    def conditions(self, card: CardId) -> Iterable[Sequence[str]]:
        """Asks what an event has to concern for the card to be played: one thing out of each list that is not empty."""
        return ()

    def reaction_orders(self) -> Iterator[Offered]:
        held, feigned = self.reactions_held(), self.bluffs()

        def play() -> Order:
            return self.play_when(self.one("play", _("Play which card?"), named(held)))

        def stop() -> Order:
            return self.stop_for(self.one("stop", _("Stop the game for which card?"), named([*held, *feigned])))

        if held:
            yield "play", _("Play a card when…"), play
        if held or feigned:
            yield "stop", _("Stop the game for me"), stop
        if self.public_abilities():
            yield "habit", _("Always or never use an ability"), self.habit

    def briefing(self) -> list[Order]:
        """An ambush is played while others act, at a moment when the game would not stop otherwise.

        Its holder says here what is to happen. After that, its window stays shut unless someone has asked for a stop.
        """
        if self.player in self.game.briefed:
            return []

        settled = {order.card for order in AboutCard.given_by(self.game, self.player) if order.copies}
        ambushes = [card for card in self.reactions_held() if is_ambush(self.game, card) and card not in settled]
        return [order for card in ambushes if (order := self._brief(card))]

    def _brief(self, card: CardId) -> Order | None:
        stop: Callable[[CardId], Order] = self.stop_for
        compose = self.dialogue.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.BRIEFING,
                about=(card,),
                prompt=_("You hold {card}. The game will not wait for it unless you say so", card=card),
                rule=self.rule,
                options=[
                    Option(f"{card}/stop", stop, _("Stop the game and ask me"), _("The others see the stop")),
                    Option(f"{card}/play", self.play_when, _("Play it when…"), _("Nobody learns of it before")),
                ],
                decline=_("Not now"),
            )
        )
        return compose(card) if compose else None

    def stop_for(self, card: CardId) -> StopFor:
        return StopFor(player=self.player, card=card, copies=self._copies(card), round=self.last_round_of_bluff())

    def play_when(self, card: CardId) -> PlayWhen:
        conditions = [list(things) for things in self.conditions(card) if things]
        return PlayWhen(player=self.player, card=card, copies=self._copies(card), conditions=conditions)

    def habit(self) -> Order:
        ability = self.one("ability", _("Choose the ability"), named(self.public_abilities()))
        manners = {"always": _("Always use it"), "never": _("Never use it"), "ask": _("Ask me")}
        prompt = _("When you could use {ability}", ability=ability)
        manner = self.one("manner", prompt, [Option(name, name, label) for name, label in manners.items()])
        others = self.game.others(self.player)
        against = self.some("against", _("Against whom?"), others, none=_("Everyone")) or others

        habit = Habit(player=self.player, ability=ability, always=[], never=[])
        before = next((old for old in Habit.given_by(self.game, self.player) if old.key == habit.key), habit)
        habit.always = [seat for seat in others if (manner == "always" if seat in against else seat in before.always)]
        habit.never = [seat for seat in others if (manner == "never" if seat in against else seat in before.never)]
        return habit if habit.always or habit.never else Countermand(player=self.player, keys=[habit.key])

    def _copies(self, card: CardId) -> int:
        return self.game.cards_in_hand(self.player).count(card)
