"""The exploration cards that stay with their planet."""

from typing import ClassVar

from data.ti4 import PLANETS, CardId, Phase, TechColour
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.finds import Attachment
from engine.ti4.rules.attaching import attachments
from engine.ti4.rules.exploration import Discovery
from engine.ti4.rules.placement import MayStand
from engine.ti4.rules.planets import PlanetValue
from engine.ti4.rules.roles import is_structure
from engine.ti4.rules.transactions import Dealings
from engine.ti4.rules.units import count_kinds, lose
from engine.ti4.state import Game


class DysonSphere(Attachment):
    resources = 2
    influence = 1


class ParadiseWorld(Attachment):
    influence = 2


class TombOfEmphidia(Attachment):
    influence = 1


class LazaxSurvivors(Attachment):
    resources = 1
    influence = 2


class MiningWorld(Attachment):
    resources = 2


class RichWorld(Attachment):
    resources = 1


class ResearchFacility(Attachment, abstract=True):
    """Of several on one planet, only the first can give it a specialty."""

    resources = 1
    influence = 1
    specialty: ClassVar[TechColour]

    def improve(self, game: Game, value: PlanetValue) -> None:
        facilities = {kind.card for kind in ResearchFacility.__subclasses__()}
        first = next(card for card in attachments(game, self.planet) if card in facilities)
        if PLANETS[self.planet].specialty or first != self.card:
            super().improve(game, value)
        else:
            value.specialty = self.specialty


class BioticResearchFacility(ResearchFacility):
    specialty = TechColour.GREEN


class CyberneticResearchFacility(ResearchFacility):
    specialty = TechColour.YELLOW


class PropulsionResearchFacility(ResearchFacility):
    specialty = TechColour.BLUE


class WarfareResearchFacility(ResearchFacility):
    specialty = TechColour.RED


class Demilitarization(Discovery):
    card = CardId("demilitarized_zone")

    @step
    def resolve(self, game: Game) -> Next:
        assert self.planet
        structures = [unit for unit in game.units_on(self.planet) if is_structure(game, unit)]
        lose(game, structures, _("{card}", card=self.card))

        if troops := game.units_on(self.planet):
            units = count_kinds(troops)
            game.log(_("{player} lifts {units} off {planet}.", player=self.player, units=units, planet=self.planet))
        for unit in troops:
            unit.planet = None
        return None


class NoMansLand(Attachment):
    card = CardId("demilitarized_zone")

    @modifies
    def keep_out(self, game: Game, standing: MayStand) -> None:
        if standing.planet == self.planet:
            standing.forbid()

    @modifies
    def put_up_for_sale(self, game: Game, dealings: Dealings) -> None:
        if game.phase is Phase.AGENDA:
            dealings.planets.append(self.planet)
