"""Finding the homes in a map string, where a 0 may be a hole as well, and the last home may be left out."""

from collections.abc import Iterable
from dataclasses import dataclass

from data.ti4 import Box, Rule
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _, _n
from engine.hexes import CENTRE, Position, neighbours
from engine.ti4.hyperlanes import EDGES
from engine.ti4.maps import turned
from engine.ti4.notation.tokens import cleaned, fault, tokens_of

Homes = frozenset[Position]


@dataclass(frozen=True)
class Vacancies:
    box: Box
    named: set[Position]
    """Written as real home tiles."""
    zeros: set[Position]
    holes: set[Position]
    dropped: set[Position]
    """Past the end of the string."""
    tiles: set[Position]

    def players(self) -> int:
        """How many the string is written for, where nobody has said."""
        if players := self._laid_out_for():
            return players

        marked = len(self.named | self.zeros)
        is_last_home_dropped = len(self.dropped) == 1 and not self.holes
        fitting = [
            count for count in (marked + is_last_home_dropped, marked, len(self.named)) if count in self.box.layouts
        ]
        if not fitting:
            reason = _("The map string does not show how many players it is for. Give their number.")
            raise Refusal(reason, Rule.SETUP)

        return fitting[0]

    def homes(self, players: int) -> Homes:
        marked = frozenset(self.named if len(self.named) >= players else self.named | self.zeros)
        if len(marked) == players:
            return marked

        if (fewer := self._laid_out_for()) and fewer < players:
            reason = _("{found} Change the number of seats, or give the `homes`.", found=_found(fewer, players))
            raise Refusal(reason, Rule.SETUP)

        candidates = self._standard(players)
        if len(marked) < players:
            completed = {marked | {last} for last in self.dropped if len(marked) + 1 == players}
            candidates = candidates & completed or completed

        if not candidates:
            raise Refusal(self._miscount(marked, players), Rule.SETUP)

        most = max(map(self._touched, candidates))
        best = sorted(sorted(homes) for homes in candidates if self._touched(homes) == most)
        if len(best) > 1:
            raise Refusal(_undecided(best), Rule.SETUP)

        return frozenset(best[0])

    def given(self, typed: str, players: int | None) -> Homes:
        """The homes as someone has listed them."""
        homes = frozenset(map(Position, tokens_of(cleaned(typed)))) | self.named
        for home in sorted(homes - self.named - self.zeros - self.dropped):
            raise fault(home, _("among the homes"), _("that is no position where the map string has a 0."))

        if players and len(homes) != players:
            reason = _("The homes are {homes}, and there are {players} players.", homes=_listed(homes), players=players)
            raise Refusal(reason, Rule.SETUP)

        return homes

    def _laid_out_for(self) -> int | None:
        """The number of players whose layout in the rulebook, turned any way, has its tiles exactly here."""
        for layout in self.box.all_layouts:
            places = [*layout.tiles, *layout.hyperlanes]
            for turns in range(EDGES):
                if {turned(Position(place), turns) for place in places} == self.tiles - {CENTRE}:
                    return layout.players

        return None

    def _standard(self, players: int) -> set[Homes]:
        """The ways to turn a layout of the rulebook so that it fits. Two homes cut off mean a string cut short."""
        layouts = [layout.homes for layout in self.box.all_layouts if layout.players == players]
        turnings = {
            frozenset(turned(Position(home), turns) for home in homes) for homes in layouts for turns in range(EDGES)
        }
        vacant = self.named | self.zeros | self.dropped
        return {homes for homes in turnings if self.named <= homes <= vacant and len(homes & self.dropped) <= 1}

    def _touched(self, homes: Homes) -> int:
        return sum(neighbour in self.tiles for home in homes for neighbour in neighbours(home))

    def _miscount(self, marked: Homes, players: int) -> Text:
        found = _found(len(marked), players)
        if len(marked) > players:
            return _("{found} They are at {homes}. Write a hole as -1.", found=found, homes=_listed(marked))

        if self.dropped:
            return _("{found} It ends before {end}: is it whole?", found=found, end=Verbatim(min(self.dropped)))

        return _("{found} Write a home as 0.", found=found)


def _found(homes: int, players: int) -> Text:
    return _n(
        "The map string marks {count} home, and there are {players} players.",
        "The map string marks {count} homes, and there are {players} players.",
        homes,
        players=players,
    )


def _undecided(choices: list[list[Position]]) -> Text:
    return _(
        "The map string leaves open where the homes are. These fit equally well: {choices}. Give one as `homes`.",
        choices=[Verbatim(f"`{' '.join(homes)}`") for homes in choices],
    )


def _listed(homes: Iterable[Position]) -> list[Verbatim]:
    return [Verbatim(home) for home in sorted(homes)]
