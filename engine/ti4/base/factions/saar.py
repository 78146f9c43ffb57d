"""The Clan of Saar."""

from collections.abc import Iterator
from dataclasses import replace

from data.ti4 import Anomaly, PlanetId, UnitKind
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, Timing, When
from engine.core.abilities.windows import usable
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Ability, Stake
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.combat import HitsAssigned, combatants
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.invasion import Landing
from engine.ti4.rules.limits import Doomed
from engine.ti4.rules.objectives import MayScorePublic
from engine.ti4.rules.placement import sites
from engine.ti4.rules.production import Produce, Shop, production_value
from engine.ti4.rules.roles import is_ground_force, ships_in
from engine.ti4.rules.tactical_action import Activatable
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.units import Destroy, count_kinds
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

BLOCKADE = _("blockade")


class Scavenge(FactionAbility):
    window = After(GainControl)
    yields = Stake.GOODS

    def applies(self, game: Game, gain: GainControl) -> bool:
        return gain.player == self.player

    def may_wait(self, game: Game, other: Ability) -> bool:
        """Where a gain can be robbed, it may be better to spend first."""
        sheet = game.players[self.player]
        richer = {self.player: replace(sheet, trade_goods=sheet.trade_goods + 1)}
        supposed = game.model_copy(update={"players": game.players | richer})

        gain = GainTradeGoods(player=self.player, count=1)
        return Stake.GOODS in other.needs and any(usable(supposed, gain, Timing.AFTER))

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)


class Nomadic(FactionAbility):
    @modifies
    def need_no_home(self, game: Game, scoring: MayScorePublic) -> None:
        if scoring.player == self.player:
            scoring.allow()


class FloatingFactory(UnitAbility, abstract=True):
    """Its move value keeps it in space and lets it fly. It is lost as soon as it is blockaded, even in mid-combat."""

    window = After(HitsAssigned)
    quiet = True
    odds = Model.NO_BEARING

    def blockaded(self, game: Game) -> list[Unit]:
        return [
            dock
            for dock in self.units(game)
            if any(unit.owner != self.player for unit in game.units_in(dock.system))
            and not combatants(game, self.player, dock.system)
            and any(combatants(game, other, dock.system) for other in game.others(self.player))
        ]

    def applies(self, game: Game, assigned: HitsAssigned) -> bool:
        return bool(self.blockaded(game))

    @step
    def resolve(self, game: Game) -> Next:
        if game.now.took_effect is not None:
            game.now.took_effect.add(self.card)

        return Destroy(units=self.blockaded(game), reason=BLOCKADE)

    @modifies
    def fall_to_blockade(self, game: Game, doomed: Doomed) -> None:
        if docks := self.blockaded(game):
            doomed.units += docks
            doomed.reason = BLOCKADE


class FloatingFactoryI(FloatingFactory):
    pass


class FloatingFactoryII(FloatingFactory):
    pass


class ChaosMapping(Technology):
    window = When(Turn)
    optional = True

    def production(self, system: Position) -> Produce:
        return Produce(player=self.player, system=system, most=1)

    def yards(self, game: Game) -> Iterator[Position]:
        systems = dict.fromkeys(unit.system for unit in game.units_of(self.player) if production_value(game, unit))
        return (system for system in systems if Shop(game, self.production(system)).options())

    def applies(self, game: Game, turn: Turn) -> bool:
        return turn.player == self.player and any(self.yards(game))

    @step
    def resolve(self, game: Game) -> Next:
        return self.production(self.choose(_("Choose where to produce"), self.yards(game)))

    @modifies
    def hide_among_asteroids(self, game: Game, activatable: Activatable) -> None:
        if activatable.player != self.player:
            activatable.systems = [
                system
                for system in activatable.systems
                if Anomaly.ASTEROID_FIELD not in anomalies_in(game, system) or not ships_in(game, system, self.player)
            ]


class RaghsCall(Note):
    """The holder chooses where the ground forces go, and they all go to one planet."""

    window = After(Landing)

    def defenders(self, game: Game, planet: PlanetId) -> list[Unit]:
        return [unit for unit in game.units_on(planet, self.owner) if is_ground_force(game, unit)]

    def refuges(self, game: Game, planet: PlanetId) -> list[PlanetId]:
        return [refuge for refuge in sites(game, self.owner, UnitKind.INFANTRY) if refuge != planet]

    def targets(self, game: Game, landing: Landing) -> list[PlanetId]:
        return [planet for planet in landing.committed if self.defenders(game, planet) and self.refuges(game, planet)]

    def applies(self, game: Game, landing: Landing) -> bool:
        return landing.player == self.player and bool(self.targets(game, landing))

    @step
    def resolve(self, game: Game) -> Next:
        landing = game.within(Landing)
        planet = self.choose(_("Choose the planet to clear"), self.targets(game, landing))
        out_of_the_way_first = sorted(self.refuges(game, planet), key=lambda refuge: refuge in landing.committed)
        refuge = self.choose(_("Choose where the ground forces go"), out_of_the_way_first, topic=Topic.DESTINATION)

        defenders = self.defenders(game, planet)
        for unit in defenders:
            unit.system, unit.planet = game.planets[refuge].system, refuge

        game.log(
            _(
                "{player} moves {units} from {origin} to {destination}.",
                player=self.owner,
                units=count_kinds(defenders),
                origin=planet,
                destination=refuge,
            )
        )
        return None
