"""The zones of a deck of cards, in any game: its draw pile, its discard pile, and what has left the game."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from data.cards import CardId
from engine.core.dice import Chance
from engine.core.visibility import FaceDown, Public


@dataclass(slots=True, kw_only=True)
class Deck:
    """A card that an undo has put back waits here for whoever saw it: see `Chance.seen`.

    A `viewer` is the player who gets to see what is drawn, or None for everyone. Take `chance` from `Table.reveal`.
    """

    name: Public[str]
    """It is shuffled under this name, so no two decks of a game have the same."""
    cards: FaceDown[list[CardId]] = field(default_factory=list)
    """Top card first."""
    discards: Public[list[CardId]] = field(default_factory=list)
    purged: Public[list[CardId]] = field(default_factory=list)
    """Out of the game for good, as everyone knows."""

    def draw(self, chance: Chance, count: int = 1, viewer: str | None = None) -> list[CardId]:
        """Take cards from the top, as many as there are. An empty deck is made anew from its discards."""
        drawn: list[CardId] = []

        while len(drawn) < count and (self.cards or self.discards):
            if self.discards and not self._places_open_to(chance, viewer):
                self.cards, self.discards = [*self.cards, *chance.shuffle(self.name, self.discards)], []

            if places := self._places_open_to(chance, viewer):
                drawn.append(self._take(chance, places[0], viewer))
            else:
                drawn.append(self.draw_at_random(chance, self.name, viewer))

        return drawn

    def draw_at_random(self, chance: Chance, purpose: str, viewer: str | None) -> CardId:
        """A card that waits for someone else is taken only if the deck has no other."""
        places = self._places_open_to(chance, viewer) or range(len(self.cards))
        place_of = {self.cards[place]: place for place in places}
        card = chance.shuffle(purpose, [self.cards[place] for place in places])[0]
        return self._take(chance, place_of[card], viewer)

    def shuffle_in(self, chance: Chance, cards: Iterable[CardId]) -> None:
        self.cards = chance.shuffle(self.name, [*self.cards, *cards])

    def _places_open_to(self, chance: Chance, viewer: str | None) -> list[int]:
        """Of several copies of a card, the topmost are those that have been seen."""
        seen_by = defaultdict(list)
        for card, witness in chance.seen:
            seen_by[card].append(witness)

        return [place for place, card in enumerate(self.cards) if not seen_by[card] or seen_by[card].pop(0) == viewer]

    def _take(self, chance: Chance, place: int, viewer: str | None) -> CardId:
        card = self.cards.pop(place)
        waiting = [sighting for sighting in chance.seen if sighting[0] == card]
        own = [sighting for sighting in waiting if sighting[1] == viewer]
        if own or (waiting and card not in self.cards):
            chance.seen.remove((own or waiting)[0])

        return card
