"""Composing orders about abilities."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from data.cards import CardId
from engine.core.abilities.ability import Advice, BaseAbility
from engine.core.abilities.briefing import brief
from engine.core.abilities.reaction_orders import Habit, PlayWhen, StopFor
from engine.core.abilities.table import AbilityTable
from engine.core.abilities.triggers import Timing, Trigger
from engine.core.composing import BaseComposer, Offered
from engine.core.orders import Countermand, Order
from engine.core.question import Option, Seat, named
from engine.core.secrecy import Secrecy
from engine.core.text import Text, _

G = TypeVar("G", bound=AbilityTable)


def windows_of(game: AbilityTable, card: str) -> list[tuple[type[BaseAbility], Trigger]]:
    """The windows in which a player may choose to use a card."""
    return [
        (kind, trigger)
        for kind in game.repertoire.by_card.get(card.partition("/")[0], ())
        if kind.optional and kind.is_dealt(game.dealing())
        for trigger in kind.triggers()
        if trigger.timing is not Timing.ACTION
    ]


def is_ambush(game: AbilityTable, card: str) -> bool:
    return any(kind.ambush for kind, _trigger in windows_of(game, card))


def public_reactions(game: AbilityTable, player: Seat) -> set[str]:
    """The abilities that everyone knows a player to have, and that the player may choose to use in a window."""
    kinds, dealing = game.repertoire.public_reactions, game.dealing()
    return {kind.card for kind in kinds if kind.is_dealt(dealing) and player in kind.holders(game)}


@dataclass(frozen=True)
class Condition:
    """A way to narrow down the moments that an order is for."""

    name: str
    prompt: Text
    things: Sequence[str]
    """What an event may concern."""
    anything: Text


class ReactionComposer(BaseComposer[G]):
    def reactions_held(self) -> list[CardId]:
        return [card for card in dict.fromkeys(self.game.cards_in_hand(self.player)) if windows_of(self.game, card)]

    def bluffs(self) -> Iterator[CardId]:
        """The cards that the player might hold as far as the table can tell, and could stop the game for."""
        game = self.game
        hidden = [card for card, kinds in game.repertoire.by_card.items() if any(kind.hidden for kind in kinds)]
        return (CardId(card) for card in hidden if game.cards_in_hand(self.player) and self.takes_a_stop(card))

    def public_abilities(self) -> list[str]:
        return sorted(public_reactions(self.game, self.player))

    def last_round_of_bluff(self) -> int:
        return self.game.round

    def conditions(self, card: CardId) -> Sequence[Condition]:
        return ()

    def takes_a_stop(self, card: str) -> bool:
        """Whether the game waits for a hidden card only if it is told to."""
        game = self.game
        return bool(windows_of(game, card)) if game.secrecy is Secrecy.QUICK else is_ambush(game, card)

    def advice_on(self, card: str) -> Advice | None:
        return next((kind.advice for kind, _trigger in windows_of(self.game, card) if kind.advice), None)

    def is_briefed_on(self, ability: str) -> bool:
        return self.advice_on(ability) is not None

    def briefing(self) -> list[Order]:
        return brief(self)

    def reaction_orders(self) -> Iterator[Offered]:
        held = self.reactions_held()

        def play() -> Order:
            return self.play_when(self.one("play", _("Play which card?"), named(held)))

        def stop() -> Order:
            cards = named([*held, *self.bluffs()])
            return self.stop_for(self.one("stop", _("Stop the game for which card?"), cards))

        if held:
            yield "play", _("Play a card when…"), play
        if held or any(self.bluffs()):
            yield "stop", _("Stop the game for me"), stop
        if self.public_abilities():
            yield "habit", _("Always or never use an ability"), self.habit

    def stop_for(self, card: CardId) -> StopFor:
        return StopFor(player=self.player, card=card, copies=self._copies(card), round=self.last_round_of_bluff())

    def play_when(self, card: CardId) -> PlayWhen:
        return PlayWhen(player=self.player, card=card, copies=self._copies(card), conditions=self.narrowed(card))

    def narrowed(self, card: CardId) -> list[list[str]]:
        """Asks what an event has to concern: one thing out of each list."""
        chosen = [
            self.some(f"{card}/{condition.name}", condition.prompt, condition.things, none=condition.anything)
            for condition in self.conditions(card)
        ]
        return [things for things in chosen if things]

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

        # The briefing asks about such an ability for as long as there is no order about it.
        is_worth_keeping = habit.always or habit.never or self.is_briefed_on(ability)
        return habit if is_worth_keeping else Countermand(player=self.player, keys=[habit.key])

    def _copies(self, card: CardId) -> int:
        return self.game.cards_in_hand(self.player).count(card)
