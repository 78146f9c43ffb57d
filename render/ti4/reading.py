"""A view of the game, with the emblems, names and words that pictures put to it."""

from collections.abc import Mapping
from functools import cached_property

from data.ti4 import CardId, Colour, Phase, PlanetId
from engine.core.question import Seat
from engine.core.text import Text, Value, Wording, _
from engine.ti4.glossary import Names
from engine.ti4.rules.attaching import attachments
from engine.ti4.rules.initiative import initiative_numbers, initiative_order
from engine.ti4.rules.planets import PlanetValue, value_of
from engine.ti4.state import NEUTRAL, Game
from render.galactic.emblems import Emblem
from render.text import legible
from render.ti4.contents import Marker


def _letters(view: Game, seat: Seat) -> str:
    """The initial, and if others share it, the letter from which on the name is unlike all of theirs."""
    names = {each: "".join(filter(str.isalnum, view.box.factions[each].name)) for each in view.players}
    name = names.pop(seat)
    shared = sum(any(other.startswith(name[:end]) for other in names.values()) for end in range(1, len(name)))
    return name[0] + name[shared].lower() if shared else name[0]


class Reading:
    def __init__(self, view: Game, names: Mapping[Seat, str], language: str) -> None:
        self.view = view
        self.language = language
        self._wording = Wording(Names(view), language)
        self._names = {seat: legible(name) for seat, name in names.items()}
        self._emblems = {seat: Emblem(player.colour, _letters(view, seat)) for seat, player in view.players.items()}
        self._values: dict[PlanetId, PlanetValue] = {}

    def say(self, value: Value) -> str:
        return self._wording(value)

    def printed(self, words: str) -> str:
        """A component's name or text, in the reader's language."""
        return self.say(Text(words))

    def faction(self, seat: Seat) -> str:
        return self.say(seat)

    def player(self, seat: Seat) -> str:
        """The faction stands in for a name that is missing or has nothing to show."""
        return self._names.get(seat) or self.faction(seat)

    def handle(self, seat: Seat) -> str:
        """A name that tells a seat from the others, which "Computer" may not."""
        name = self.player(seat)
        return name if [*self._names.values()].count(name) == 1 else self.faction(seat)

    def emblem(self, seat: Seat) -> Emblem:
        return self._neutral_emblem if seat == NEUTRAL else self._emblems[seat]

    @cached_property
    def _neutral_emblem(self) -> Emblem:
        """In a colour that nobody plays, if there is one."""
        taken = {player.colour for player in self.view.players.values()}
        return Emblem(next((colour for colour in reversed(Colour) if colour not in taken), Colour.BLACK), "N")

    def round(self) -> str:
        return self.say(_("Round {number}", number=self.view.round) if self.view.round else _("New game"))

    def phase(self) -> str:
        return self.say(_("Game over") if self.view.winner else self.view.phase)

    def planet(self, planet: PlanetId) -> PlanetValue:
        """With whatever is attached."""
        if planet not in self._values:
            self._values[planet] = value_of(self.view, planet)

        return self._values[planet]

    def values(self, planet: PlanetId) -> tuple[int, int]:
        value = self.planet(planet)
        return value.resources, value.influence

    def attachments(self, planet: PlanetId) -> int:
        return len(attachments(self.view, planet))

    def markers(self, planet: PlanetId) -> tuple[Marker, ...]:
        markers = {Marker.LEGENDARY: self.planet(planet).legendary, Marker.SLEEPER: self.view.planets[planet].sleeper}
        return tuple(marker for marker, is_there in markers.items() if is_there)

    def strategy_cards(self, seat: Seat) -> list[CardId]:
        return sorted(
            self.view.players[seat].strategy_cards, key=lambda card: self.view.box.strategy_cards[card].initiative
        )

    def initiative(self, seat: Seat, card: CardId) -> int:
        """The number on a strategy card, or the Naalu's 0 on the first card of whoever has that token."""
        is_first = card == self.strategy_cards(seat)[0]
        return 0 if is_first and self._initiatives.get(seat) == 0 else self.view.box.strategy_cards[card].initiative

    @cached_property
    def _initiatives(self) -> Mapping[Seat, int]:
        return initiative_numbers(self.view)

    def turn_order(self) -> list[Seat]:
        """By initiative once the strategy cards are dealt, and before that from the speaker. The eliminated last."""
        view = self.view
        choosing = view.phase is Phase.STRATEGY
        order = view.clockwise_from(view.speaker) if choosing else initiative_order(view)
        return order + [seat for seat in view.players if seat not in order]

    def by_score(self) -> list[Seat]:
        return sorted(self.turn_order(), key=lambda seat: (seat != self.view.winner, -self.view.players[seat].points))

    def awaited(self) -> list[Seat]:
        return list(dict.fromkeys(awaited.seat for awaited in self.view.awaited))
