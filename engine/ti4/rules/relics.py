"""Relics, and the fragments that they are put together from (rules 35.9 and 73 of reference 2.0)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from data.ti4 import CardId, DeckId, Rule, Terrain
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.text import Text, _, _n
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.rules.decks import draw
from engine.ti4.state import Game
from engine.ti4.timing import Event


@dataclass
class FragmentPrice(Query):
    """The fragments that a card asks for."""

    player: Seat
    card: CardId
    count: int
    matching: bool
    """They have to be of one type. An unknown fragment is of any."""


def fragment_price(game: Game, player: Seat, card: CardId, count: int, *, matching: bool = False) -> FragmentPrice:
    return settle(game, FragmentPrice(player, card, count, matching))


def ways_to_pay(game: Game, price: FragmentPrice) -> list[tuple[CardId, ...]]:
    """The best first: it keeps the unknown fragments, and the type of which the player has most.

    A fragment that asks for its own kind has to be among those purged.
    """
    held = Counter(game.players[price.player].fragments)

    def is_wild(card: CardId) -> bool:
        return game.box.explorations[card].deck is Terrain.FRONTIER

    def fits(way: tuple[CardId, ...]) -> bool:
        types = {card for card in way if not is_wild(card)}
        return (len(types) <= 1 or not price.matching) and (
            price.card in way or price.card not in game.box.explorations
        )

    ways = filter(fits, dict.fromkeys(combinations(sorted(held.elements()), price.count)))
    return sorted(ways, key=lambda way: (sum(map(is_wild, way)), sum(held[card] for card in way)))


def ask_fragments(asker: Procedure, game: Game, price: FragmentPrice) -> list[CardId]:
    """Which fragments a player pays with. None if they cannot pay."""
    ways = [Counter(way) for way in ways_to_pay(game, price)]
    if len(ways) <= 1:
        return [card for way in ways for card in way.elements()]

    def unfit(chosen: dict[CardId, int]) -> Refusal | None:
        if any(Counter(chosen) <= way for way in ways):
            return None
        return Refusal(_("{card} cannot be paid with those fragments.", card=price.card), Rule.RELICS)

    cards = dict.fromkeys(card for way in ways for card in way)
    question = Allocate(
        seat=price.player,
        topic=CoreTopic.TARGET,
        about=(price.card,),
        prompt=_n("Purge {count} relic fragment", "Purge {count} relic fragments", price.count),
        rule=Rule.RELICS,
        options=[Option(card, card, most=max(way[card] for way in ways)) for card in cards],
        least=price.count,
        most=price.count,
        too_much=unfit,
        suggestion={str(card): count for card, count in ways[0].items()},
    )
    return list(Counter(asker.ask(question)).elements())


def purge_fragments(game: Game, player: Seat, cards: Iterable[CardId]) -> None:
    cards = list(cards)
    for card in cards:
        game.players[player].fragments.remove(card)
        game.deck_of(card).purged.append(card)

    if game.now.took_effect is not None:
        game.now.took_effect.update(cards)

    counted = [several(card, count) for card, count in Counter(cards).items()]
    game.log(_("{player} purges {card}.", player=player, card=counted))


def gain_fragment(game: Game, player: Seat, card: CardId) -> None:
    """Take one that has been turned up."""
    game.deck_of(card).discards.remove(card)
    game.players[player].fragments.append(card)


def several(card: CardId, count: int) -> Text | CardId:
    return _("{count} × {thing}", count=count, thing=card) if count > 1 else card


def hand_over_fragments(game: Game, giver: Seat, receiver: Seat, card: CardId, count: int = 1) -> None:
    for _fragment in range(count):
        game.players[giver].fragments.remove(card)
        game.players[receiver].fragments.append(card)

    game.log(_("{player} gives {receiver} {card}.", player=giver, receiver=receiver, card=several(card, count)))


def give_up_finds(game: Game, player: Seat) -> None:
    """An eliminated player's relics are purged, and their exploration cards discarded."""
    sheet = game.players[player]
    for card in (*sheet.fragments, *sheet.finds):
        game.deck_of(card).discards.append(card)
    for card in sheet.relics:
        game.deck_of(card).purged.append(card)

    sheet.fragments, sheet.finds, sheet.relics = [], [], []


class GainRelic(Event):
    """The top card of the relic deck, if there is one (73.2)."""

    player: Seat
    relic: Public[CardId | None] = None

    @step
    def gain(self, game: Game) -> Next:
        self.relic = next(iter(draw(game, game.decks[DeckId.RELICS])), None)
        if self.relic is None:
            game.log(_("No relic is left."))
            self.cancel()
            return None

        game.players[self.player].relics.append(self.relic)
        game.log(_("{player} gains {card}.", player=self.player, card=self.relic), cards=[self.relic])
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("{player} gains a relic", player=self.player)
