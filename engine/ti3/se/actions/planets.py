"""Cards about what stands on planets."""

from collections import Counter

from data.ti3 import PlanetId, UnitKind
from engine.core.procedure import Next
from engine.core.question import Option
from engine.core.text import _
from engine.ti3.archetypes.action_cards import AtAPlanet, rivals
from engine.ti3.editions import SHOCK_TROOPS
from engine.ti3.rules.destruction import destroy
from engine.ti3.rules.placement import settlements
from engine.ti3.rules.shock_troops import shock_troops_left
from engine.ti3.rules.units import of_kind, reinforce
from engine.ti3.sources import ActionCard
from engine.ti3.state import Game
from engine.ti3.topics import Topic


class AdvancedReinforcements(AtAPlanet, ActionCard):
    def targets(self, game: Game) -> list[PlanetId]:
        return settlements(game, self.player)

    def affect(self, game: Game, planet: PlanetId) -> None:
        counts = {UnitKind.GROUND_FORCE: 2}
        if SHOCK_TROOPS.is_in(game.edition) and shock_troops_left(game):
            counts[UnitKind.SHOCK_TROOP] = 1

        options = [Option(kind.value, kind, _("Place {units}", units={kind.value: counts[kind]})) for kind in counts]
        kind = self.choose_option(_("Choose one"), options, topic=Topic.MODE)
        reinforce(game, self.player, kind, planet, counts[kind])


class EquipmentSabotage(AtAPlanet, ActionCard):
    def targets(self, game: Game) -> list[PlanetId]:
        cannons = Counter(pds.planet for seat in rivals(game, self.player) for pds in game.units_of(seat, UnitKind.PDS))
        return [planet for planet, _count in cannons.most_common() if planet]

    def affect(self, game: Game, planet: PlanetId) -> Next:
        return destroy(of_kind(game.units_on(planet), UnitKind.PDS)[:2], by=self.player)
