"""Agendas about building."""

from pydantic import Field

from data.ti3 import UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, Procedure
from engine.core.question import Seat
from engine.hexes import Position
from engine.ti3.archetypes.agendas import BindsIfRejected, Honour, Unwelcome, everyone
from engine.ti3.rules.geography import PlanetValue, value_of
from engine.ti3.rules.placement import PlaceUnits, settlements, without
from engine.ti3.rules.production import Production
from engine.ti3.rules.shipyards import Yard
from engine.ti3.rules.units import Sheet, of_kind, still_there
from engine.ti3.rules.voting import FOR
from engine.ti3.sources import Law
from engine.ti3.state import Game, UnitId


class HumaneLabor(BindsIfRejected, Unwelcome):
    @modifies
    def close(self, game: Game, yard: Yard) -> None:
        yard.idle = True


class HumaneLaborInForce(Law):
    card = HumaneLabor.card

    @modifies
    def cap(self, game: Game, yard: Yard) -> None:
        yard.limit = 2


class LaborForcePolitics(BindsIfRejected):
    """The first dock that a player builds at is their only one. Of two in a system, it is the better."""

    later = After(Production)

    chosen: dict[Seat, UnitId] = Field(default_factory=dict)

    @classmethod
    def suits(cls, game: Game, seat: Seat) -> bool:
        values = [value_of(game, planet) for planet in game.planets_of(seat)]
        return sum(value.influence - value.resources for value in values) > 0

    def follows_up(self, game: Game, production: Production) -> bool:
        return any(unit.kind is not UnitKind.SPACE_DOCK for unit in still_there(game, production.built))

    def follow_up(self, game: Game) -> None:
        production = game.within(Production)
        for effect in self.in_force(game):
            if dock := self._best_dock(game, production.player, production.system):
                effect.chosen = {production.player: dock, **effect.chosen}

    @modifies
    def close(self, game: Game, yard: Yard) -> None:
        dock = yard.dock
        if dock.id != (self.chosen.get(dock.owner) or self._best_dock(game, dock.owner, dock.system)):
            yard.idle = True

    @staticmethod
    def _best_dock(game: Game, player: Seat, system: Position) -> UnitId | None:
        docks = [
            dock for dock in of_kind(game.units_in(system, player), UnitKind.SPACE_DOCK) if dock.built_in < game.round
        ]
        docks.sort(key=lambda dock: value_of(game, dock.planet).resources if dock.planet else 0)
        return docks[-1].id if docks else None


class LaborForcePoliticsInForce(Law):
    card = LaborForcePolitics.card

    @modifies
    def reverse(self, game: Game, value: PlanetValue) -> None:
        value.resources, value.influence = value.influence, value.resources


class MassMobilization(BindsIfRejected):
    def adopted(self, game: Game) -> Next:
        count = sum(self.ballots[seat].votes for seat in self.voters(FOR)) // 5

        def levy(seat: Seat) -> Procedure:
            return PlaceUnits(player=seat, kind=UnitKind.GROUND_FORCE, count=count, places=[*settlements(game, seat)])

        return everyone(game, self.card, levy)

    @modifies
    def ban(self, game: Game, sheet: Sheet) -> None:
        if sheet.kind is UnitKind.GROUND_FORCE:
            sheet.buildable = False


class RegulatedConscription(Unwelcome):
    pass


class RegulatedConscriptionInForce(Law):
    card = RegulatedConscription.card

    @modifies
    def sell_singly(self, game: Game, sheet: Sheet) -> None:
        if sheet.kind is UnitKind.GROUND_FORCE:
            sheet.per_cost = 1


class SubsidizedIndustry(Honour):
    def adopted(self, game: Game) -> Next:
        sites = without(game, UnitKind.SPACE_DOCK, settlements(game, self.elected))
        return PlaceUnits(player=self.elected, kind=UnitKind.SPACE_DOCK, places=[*sites])
