"""An expansion of our own making, whose units, planets and tiles are of sorts that the base game lacks."""

from pathlib import Path

from data.ti4 import CATALOGUE, Anomaly, Role, TechColour, Trait, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.offering import Offering
from engine.core.text import Text
from engine.core.variants import GameSet
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.rules.anomalies import Anomalies
from engine.ti4.rules.planets import PlanetValue
from engine.ti4.rules.units import SheetInUse
from engine.ti4.sources import Technology

CATALOGUE.add(Path(__file__).parent)

FRONTIER = GameSet(id="frontier", label=Text("Frontier"), description=Text("Frontier"), rules="2.0")
EDITION = Offering([*OFFERING.sets, FRONTIER], OFFERING.options).read("frontier")
BOX = box_of(EDITION)


class JumpJets(Technology):
    @modifies
    def fly(self, game, in_use: SheetInUse):
        unit = in_use.unit
        if (unit.owner, unit.kind, unit.system, unit.planet) == (self.player, UnitKind.MECH, game.active_system, None):
            in_use.sheet = in_use.sheet.model_copy(update={"roles": in_use.sheet.roles | {Role.SHIP}})


class Landscaping(Technology):
    @modifies
    def improve(self, game, value: PlanetValue):
        if value.planet in game.planets_in(game.players[self.player].home):
            value.traits, value.specialty, value.legendary = list(Trait), TechColour.GREEN, True


class SmokeStacks(Technology):
    @modifies
    def cloud(self, game, anomalies: Anomalies):
        if any(dock.system == anomalies.system for dock in game.units_of(self.player, UnitKind.SPACE_DOCK)):
            anomalies.add(Anomaly.NEBULA)
