"""The briefing: with an answer that they give anyway, a holder says once what is to happen with an ability."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from data.cards import CardId
from engine.core.abilities.ability import Advice
from engine.core.abilities.reaction_orders import AboutCard, Habit, PlayWhen, given_away_by_a_stop
from engine.core.orders import Order
from engine.core.question import Choose, Option, Seat
from engine.core.secrecy import Secrecy
from engine.core.text import Text, _
from engine.core.topics import CoreTopic

if TYPE_CHECKING:
    from engine.core.abilities.ordering import ReactionComposer

Composer: TypeAlias = "ReactionComposer[Any]"
Compose: TypeAlias = Callable[[], Order]

PLAY_AT_ONCE, PLAY, ASK, ASK_WHEN = "first", "play", "stop", "stop_when"
"""How the ids of the choices end. `PLAY` goes on to ask for the conditions, if there can be any."""
NARROWED = _("The same, where it concerns what you name next")


def brief(composer: Composer) -> list[Order]:
    """From then on, the game stops for a hidden card only if its holder has said so."""
    briefings: list[CardBriefing | PublicBriefing] = [
        *(CardBriefing(composer, card) for card in _unsettled_cards(composer)),
        *(PublicBriefing(composer, CardId(ability)) for ability in _unsettled_abilities(composer)),
    ]
    return [order for briefing in briefings if (order := briefing.order())]


def _unsettled_cards(composer: Composer) -> list[CardId]:
    game, player = composer.game, composer.player
    if player in game.briefed:
        return []

    settled = {order.card for order in AboutCard.given_by(game, player) if order.copies}
    return [card for card in composer.reactions_held() if card not in settled and composer.takes_a_stop(card)]


def _unsettled_abilities(composer: Composer) -> list[str]:
    game = composer.game
    if game.secrecy is Secrecy.STRICT:
        return []

    settled = {habit.ability for habit in Habit.given_by(game, composer.player)}
    return [
        ability for ability in composer.public_abilities() if ability not in settled and composer.advice_on(ability)
    ]


def _option(name: str, label: Text, effect: Text, compose: Compose) -> Option[Compose]:
    return Option(name, compose, label, effect=effect)


def _choose(composer: Composer, card: CardId, prompt: Text, options: list[Option[Compose]]) -> Order | None:
    advice = composer.advice_on(card) or Advice.ASK
    play, ask, *_narrower = options
    suggestions = {Advice.PLAY: {play.id: 1}, Advice.ASK: {ask.id: 1}, Advice.NOT_NOW: {}}
    compose = composer.dialogue.pick_or_decline(
        Choose(
            seat=composer.player,
            topic=CoreTopic.BRIEFING,
            about=(card,),
            prompt=prompt,
            rule=composer.rule,
            options=options,
            decline=_("Not now"),
            suggestion=suggestions[advice],
        )
    )
    return compose() if compose else None


@dataclass(frozen=True)
class CardBriefing:
    """After "not now", the holder is asked again when their hand next grows."""

    composer: Composer
    card: CardId

    def order(self) -> Order | None:
        card, narrowed = self.card, self.composer.narrowed
        unseen, seen = _("Nobody learns of it before"), given_away_by_a_stop(self.composer.game)
        has_conditions = bool(self.composer.conditions(card))
        at_once = PLAY_AT_ONCE if has_conditions else PLAY
        options = [
            _option(f"{card}/{at_once}", _("Play it at the first chance"), unseen, lambda: self._play([])),
            _option(f"{card}/{ASK}", _("Ask me when I can play it"), seen, lambda: self._stop([])),
        ]
        if has_conditions:
            options += [
                _option(f"{card}/{PLAY}", _("Play it when…"), NARROWED, lambda: self._play(narrowed(card))),
                _option(f"{card}/{ASK_WHEN}", _("Ask me only when…"), NARROWED, lambda: self._stop(narrowed(card))),
            ]

        prompt = _("You hold {card}. The game will not wait for it unless you say so", card=card)
        return _choose(self.composer, card, prompt, options)

    def _play(self, conditions: list[list[str]]) -> Order:
        player = self.composer.player
        copies = self.composer.game.cards_in_hand(player).count(self.card)
        return PlayWhen(player=player, card=self.card, copies=copies, conditions=conditions, each_copy=True)

    def _stop(self, conditions: list[list[str]]) -> Order:
        return self.composer.stop_for(self.card).model_copy(update={"conditions": conditions})


@dataclass(frozen=True)
class PublicBriefing:
    """Everyone knows of the ability, so there is nothing to give away, and any choice holds until it is changed."""

    composer: Composer
    card: CardId

    def order(self) -> Order:
        card, others = self.card, self._others
        unasked, asked = _("The game need not wait for you"), _("The game waits for you each time")
        options = [
            _option(f"{card}/{PLAY_AT_ONCE}", _("Always use it"), unasked, lambda: self._habit(always=others)),
            _option(f"{card}/{ASK}", _("Ask me each time"), asked, lambda: self._habit(asking=others)),
            _option(f"{card}/{PLAY}", _("Use it only for…"), NARROWED, lambda: self._habit(always=self._some())),
            _option(f"{card}/{ASK_WHEN}", _("Ask me only for…"), NARROWED, lambda: self._habit(asking=self._some())),
        ]
        prompt = _("You have {card}. What is to happen when you could use it?", card=card)
        return _choose(self.composer, card, prompt, options) or self._habit()

    @property
    def _others(self) -> list[Seat]:
        others: list[Seat] = self.composer.game.others(self.composer.player)
        return others

    def _some(self) -> list[Seat]:
        prompt = _("{card}: for which players?", card=self.card)
        return self.composer.some(f"{self.card}/who", prompt, self._others, none=_("Everyone")) or self._others

    def _habit(self, always: Sequence[Seat] = (), asking: Sequence[Seat] = ()) -> Order:
        never = [seat for seat in self._others if seat not in (*always, *asking)]
        player = self.composer.player
        return Habit(player=player, ability=self.card, always=[*always], never=never, offered_in_drafts=True)
