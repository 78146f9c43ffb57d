"""The Embers of Muaat."""

from data.ti3 import Anomaly, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next
from engine.core.question import Option
from engine.core.text import _
from engine.hexes import Position
from engine.ti3.base.technologies.red import DeepSpaceCannon
from engine.ti3.rules.placement import launch
from engine.ti3.rules.routes import Mobility
from engine.ti3.rules.units import Sheet, enemy_ships_in, in_reinforcements, of_kind
from engine.ti3.sources import Aimed, RaceAbility
from engine.ti3.state import Game
from engine.ti3.topics import Topic

FORGED = {UnitKind.FIGHTER: 2, UnitKind.DESTROYER: 1}


class MuaatPrototype(RaceAbility):
    @modifies
    def slow(self, game: Game, sheet: Sheet) -> None:
        if sheet.player == self.player and sheet.kind is UnitKind.WAR_SUN:
            sheet.move -= DeepSpaceCannon.card not in game.players[self.player].technologies


class MuaatForge(Aimed, RaceAbility):
    strategy_counters = 1
    prompt = _("Build in which system?")

    def targets(self, game: Game) -> list[Position]:
        forges = of_kind(game.units_of(self.player), UnitKind.WAR_SUN, UnitKind.SPACE_DOCK)
        return sorted({unit.system for unit in forges if not enemy_ships_in(game, unit.system, self.player)})

    def affect(self, game: Game, system: Position) -> Next:
        options = [
            Option(kind.value, kind, _("{goods}", goods={kind.value: count}))
            for kind, count in FORGED.items()
            if in_reinforcements(game, self.player, kind, count)
        ]
        kind = self.choose_option(_("Choose one"), options, topic=Topic.MODE)
        return launch(game, self.player, system, *[kind] * FORGED[kind])


class MuaatFireborn(RaceAbility):
    @modifies
    def cross(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner == self.player:
            mobility.crosses.add(Anomaly.SUPERNOVA)
