"""Shock troops."""

from collections import defaultdict

from data.ti3 import UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Seat
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.capture import CaptureSpoils, has_spoils
from engine.ti3.rules.casualties import Exposure
from engine.ti3.rules.combat_round import InvasionRound
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.invasion import Invasion
from engine.ti3.rules.limits import Corrections
from engine.ti3.rules.rolls import HIGHEST_FACE
from engine.ti3.rules.shock_troops import regrade, shock_troops_left
from engine.ti3.rules.units import TROOPS, of_kind, still_there, troops_on
from engine.ti3.sources import TableRule
from engine.ti3.state import NEUTRAL, Game, Unit, UnitId


def unescorted(game: Game) -> list[Unit]:
    """One shock troop from each planet or fleet that has no ground force beside them."""
    places: dict[tuple[Seat, str], list[Unit]] = defaultdict(list)
    for unit in of_kind(game.units.values(), *TROOPS):
        places[unit.owner, unit.planet or unit.system].append(unit)

    return [troops[0] for troops in places.values() if not of_kind(troops, UnitKind.GROUND_FORCE)]


class Demotion(Procedure):
    unit: UnitId

    @step
    def demote(self, game: Game) -> None:
        regrade(game, still_there(game, [self.unit]), UnitKind.GROUND_FORCE)


class ShockTroops(TableRule):
    """Ground forces are alike, so those that have rolled a 10 are taken to be among the survivors."""

    window = After(InvasionRound)

    def applies(self, game: Game, fought: InvasionRound) -> bool:
        return any(die.face == HIGHEST_FACE for dice in fought.dice.values() for die in dice)

    @step
    def resolve(self, game: Game) -> Next:
        fought, planet = game.within(InvasionRound), game.within(Invasion).planet
        for side, dice in fought.dice.items():
            tens = len({die.unit for die in dice if die.kind is UnitKind.GROUND_FORCE and die.face == HIGHEST_FACE})
            spare = of_kind(game.units_on(planet, side), UnitKind.GROUND_FORCE)[1:]
            if side != NEUTRAL:
                regrade(game, spare[: min(tens, shock_troops_left(game))], UnitKind.SHOCK_TROOP)

        return None

    @modifies
    def fall_first(self, game: Game, exposure: Exposure) -> None:
        if exposure.cause is Cause.INVASION:
            exposure.first = exposure.first or of_kind(exposure.units, UnitKind.SHOCK_TROOP)

    @modifies
    def need_an_escort(self, game: Game, corrections: Corrections) -> None:
        corrections.due += [Demotion(unit=unit.id) for unit in unescorted(game)]


class ShockTroopsAlone(TableRule):
    """Fire before the battle may have taken their escort."""

    card = ShockTroops.card
    window = When(InvasionRound)
    precedes = True

    def applies(self, game: Game, _round: InvasionRound) -> bool:
        return bool(unescorted(game))

    @step
    def resolve(self, game: Game) -> Next:
        return [Demotion(unit=unit.id) for unit in unescorted(game)]


class ShockTroopsCapture(TableRule):
    card = ShockTroops.card
    window = When(ControlChange)

    def applies(self, game: Game, change: ControlChange) -> bool:
        return (
            has_spoils(game, change) and {unit.kind for unit in troops_on(game, change.planet, change.player)} == TROOPS
        )

    @step
    def resolve(self, game: Game) -> Next:
        return CaptureSpoils(player=game.within(Invasion).attacker)
