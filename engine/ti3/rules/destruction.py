"""Units being damaged and destroyed."""

from collections.abc import Iterable

from pydantic import Field

from data.ti3 import UnitKind
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Procedure, step
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti3.rules.battle import Battle, Cause
from engine.ti3.rules.units import cargo_of, count_kinds, of_kind, still_there
from engine.ti3.state import Feat, FeatKind, Game, Unit, UnitId
from engine.ti3.timing import Event


class Harm(Event):
    player: Seat
    """Whose units they are."""
    units: list[UnitId]
    cause: Public[Cause]
    by: Seat | None = None


class Damage(Harm):
    @step
    def damage(self, game: Game) -> None:
        ships = still_there(game, self.units)
        for ship in ships:
            ship.damaged = True
        game.log(_("{player} takes damage on {units}.", player=self.player, units=count_kinds(ships)))

    def occasion(self, timing: Timing) -> Text:
        return _("Ships of {player} are damaged", player=self.player)


class Destruction(Harm):
    lost: list[Unit] = Field(default_factory=list)
    """As they stood, with what rode them."""

    @step
    def destroy(self, game: Game) -> None:
        struck = still_there(game, self.units)
        self.lost = [*struck, *(cargo for ship in struck for cargo in cargo_of(game, ship) if cargo not in struck)]
        if not self.lost:
            self.cancel()
            return

        for unit in self.lost:
            del game.units[unit.id]
        game.log(_("{player} loses {units}.", player=self.player, units=count_kinds(self.lost)))

        if battle := game.find(Battle):
            battle.losses += [unit for unit in self.lost if unit.system == battle.system]
        if self.by:
            game.feats += [
                Feat(
                    kind=FeatKind.DOCK_DESTROYED,
                    player=self.by,
                    against=self.player,
                    system=dock.system,
                    planet=dock.planet,
                )
                for dock in of_kind(self.lost, UnitKind.SPACE_DOCK)
            ]

    def occasion(self, timing: Timing) -> Text:
        return _("{player} loses units", player=self.player)


def destroy(units: Iterable[Unit], cause: Cause = Cause.ABILITY, by: Seat | None = None) -> list[Procedure]:
    by_owner: dict[Seat, list[UnitId]] = {}
    for unit in units:
        by_owner.setdefault(unit.owner, []).append(unit.id)

    return [Destruction(player=owner, units=ids, cause=cause, by=by) for owner, ids in by_owner.items()]
