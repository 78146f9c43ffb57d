"""Taking over what stands on a conquered planet, where it would be destroyed."""

from data.ti3 import Rule, UnitKind
from engine.core.procedure import Procedure, step
from engine.core.question import Allocate, Option, Seat
from engine.core.text import _
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.units import count_kinds, in_reinforcements, of_kind, sheet_of
from engine.ti3.state import Game
from engine.ti3.topics import Topic

INSTALLATIONS = (UnitKind.SPACE_DOCK, UnitKind.PDS)


def has_spoils(game: Game, change: ControlChange) -> bool:
    """Whether an invasion has won the planet, and there is something on it that nobody has tried to capture."""
    invasion = game.find(Invasion)
    if not invasion or (invasion.planet, invasion.winner) != (change.planet, change.player) or change.keeps_facility:
        return False

    enemies = [unit for unit in game.units_on(change.planet) if unit.owner != change.player]
    return bool(of_kind(enemies, *INSTALLATIONS) or game.planets[change.planet].facility)


class CaptureSpoils(Procedure):
    """In the window before a `ControlChange`. A captured dock counts as built in this round."""

    player: Seat

    @step
    def capture(self, game: Game) -> None:
        change = game.within(ControlChange)
        enemies = [unit for unit in game.units_on(change.planet) if unit.owner != self.player]
        most = {kind: in_reinforcements(game, self.player, kind, len(of_kind(enemies, kind))) for kind in INSTALLATIONS}
        question = Allocate(
            seat=self.player,
            topic=Topic.CAPTURE,
            prompt=_("What do you capture on {planet}?", planet=change.planet),
            rule=Rule.INVASION,
            options=[Option(kind.value, kind, most=count) for kind, count in most.items() if count],
            decline=_("Nothing"),
            suggestion={kind.value: count for kind, count in most.items() if count},
            incidental=True,
        )
        taken = [unit for kind, count in self.ask(question).items() for unit in of_kind(enemies, kind)[:count]]

        change.keeps_facility = True
        for unit in taken:
            unit.owner, unit.built_in = self.player, game.round
            if sheet_of(game, unit).floats:
                unit.planet = None
        if taken:
            game.log(_("{player} captures {units}.", player=self.player, units=count_kinds(taken)))
