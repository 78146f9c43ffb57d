"""The Clan of Saar."""

from pydantic import Field

from data.ti3 import CardId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.battle import Cause
from engine.ti3.rules.control import ControlChange
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.limits import Corrections
from engine.ti3.rules.movement import Movement
from engine.ti3.rules.objectives import Scoring
from engine.ti3.rules.placement import settlements
from engine.ti3.rules.shipyards import BEYOND_RESOURCES, Yard
from engine.ti3.rules.trade_goods import GainTradeGoods
from engine.ti3.rules.units import Sheet, ids_of, ships_in
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game, UnitId

PRODUCTION_LIMIT = 4


class SaarScavengers(RaceAbility):
    window = After(ControlChange)
    quiet = True

    def applies(self, game: Game, change: ControlChange) -> bool:
        return change.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)


class SaarDocks(RaceAbility):
    inborn = True

    @modifies
    def set_afloat(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.SPACE_DOCK:
            sheet.floats = True
            sheet.move += 1

    @modifies
    def build_anywhere_below(self, game: Game, yard: Yard) -> None:
        if yard.dock.owner == self.player:
            below = [each for each in settlements(game, self.player) if game.planets[each].system == yard.dock.system]
            yard.limit += PRODUCTION_LIMIT - BEYOND_RESOURCES
            yard.planets = list(dict.fromkeys([*below, *yard.planets]))
            yard.embarks = True

    @modifies
    def fall_unguarded(self, game: Game, corrections: Corrections) -> None:
        for dock in game.units_of(self.player, UnitKind.SPACE_DOCK):
            owners = [ship.owner for ship in ships_in(game, dock.system)]
            if owners and self.player not in owners:
                corrections.due += destroy([dock], Cause.CONQUEST, owners[0])


class SaarDocksUnderWay(RaceAbility):
    """A dock that has moved builds nothing in that action."""

    card = CardId("saar_docks")
    window = After(Movement)
    lasts = Turn
    inborn = True
    quiet = True

    docks: list[UnitId] = Field(default_factory=list)

    def applies(self, game: Game, movement: Movement) -> bool:
        return bool(self._moved(game, movement) and game.find(Turn))

    @step
    def aim(self, game: Game) -> Next:
        self.docks = self._moved(game, game.within(Movement))
        return None

    @modifies
    def stand_idle(self, game: Game, yard: Yard) -> None:
        if yard.dock.id in self.docks:
            yard.idle = True

    def _moved(self, game: Game, movement: Movement) -> list[UnitId]:
        return [dock for dock in ids_of(game.units_of(self.player, UnitKind.SPACE_DOCK)) if dock in movement.routes]


class SaarNomads(RaceAbility):
    @modifies
    def need_no_home(self, game: Game, scoring: Scoring) -> None:
        if scoring.player == self.player:
            scoring.needs_home = False
