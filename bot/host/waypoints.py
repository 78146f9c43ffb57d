"""The turns that one command runs through, because plans play them. Each is stored as a step, for an undo to go to."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.table import Entry, Table


@dataclass(frozen=True)
class Waypoint:
    """The first decision of a turn or a phase."""

    occasion: str
    state: bytes
    last_line: Entry


@dataclass(frozen=True)
class Leg:
    """The part of a command that becomes one step."""

    state: bytes
    entries: Sequence[Entry]
    milestone: bool

    @property
    def is_public(self) -> bool:
        return any(entry.audience is None for entry in self.entries)


class Route:
    """Follows a game while a command is applied to it."""

    def __init__(self, game: Table) -> None:
        self._game = game
        self._occasion = _occasion_of(game)
        self.waypoints: list[Waypoint] = []

    def note(self) -> None:
        """A chance to react is no waypoint, since whether there is one can depend on a hidden card."""
        game, occasion = self._game, _occasion_of(self._game)
        if occasion == self._occasion or all(question.reaction for question in game.questions):
            return

        self._occasion, lines = occasion, game.now.entries
        if lines and all(lines[-1] is not waypoint.last_line for waypoint in self.waypoints):
            self.waypoints.append(Waypoint(occasion, game.save().encode(), lines[-1]))


def legs_of(whole: Leg, game: Table, waypoints: Sequence[Waypoint]) -> list[Leg]:
    """A command is cut only where the table has seen it go on, so the number of steps gives nothing away."""
    legs, rest = [], whole
    for waypoint in waypoints:
        cut = next(place for place, entry in enumerate(rest.entries, 1) if entry is waypoint.last_line)
        ends_a_turn = _occasion_of(game) != waypoint.occasion or game.result is not None
        onward = Leg(whole.state, rest.entries[cut:], ends_a_turn)
        if not onward.is_public:
            break

        legs.append(Leg(waypoint.state, rest.entries[:cut], milestone=True))
        rest = onward

    return [*legs, rest]


def _occasion_of(game: Table) -> str:
    return game.chance.occasion if game.chance else ""
