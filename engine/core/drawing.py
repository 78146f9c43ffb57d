"""Drawing hidden cards. The log says who has seen which, so that an undo hands none of them to someone else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from data.cards import CardId
from engine.core.decks import Deck
from engine.core.question import Seat
from engine.core.table import Entry, Table
from engine.core.text import _

DRAWN = _("You draw {cards}.")

Sighting: TypeAlias = tuple[str, str]
"""A card out of a deck, and the viewer for whom it was drawn."""


def draw_cards(game: Table, player: Seat, deck: Deck, count: int = 1) -> list[CardId]:
    """Take cards for a player's hand, and tell the player alone."""
    cards = deck.draw(game.reveal(), count, player)
    if cards:
        tell_of_draw(game, player, cards)
        game.hand_grows(player)

    return cards


def tell_of_draw(game: Table, player: Seat, cards: Sequence[CardId]) -> None:
    game.tell(player, replace(DRAWN, values={"cards": cards}), cards=cards)


def cards_drawn(entries: Iterable[Entry]) -> Iterator[Sighting]:
    for entry in entries:
        if entry.audience and entry.text.message == DRAWN.message:
            yield from ((card, entry.audience) for card in entry.cards)


def keep_seen_cards(earlier: Table, present: Table, undone: Iterable[Sighting], restored: Iterable[Sighting]) -> None:
    """Have each card that goes back into its deck wait there for the player who saw it."""
    seen = [*undone, *(present.chance.seen if present.chance else ())]
    for sighting in restored:
        if sighting in seen:
            seen.remove(sighting)

    assert earlier.chance
    earlier.chance.seen = seen
