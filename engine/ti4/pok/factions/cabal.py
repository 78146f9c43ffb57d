"""The Vuil'raith Cabal."""

from collections.abc import Iterable

from pydantic import Field

from data.ti4 import Anomaly, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, step
from engine.core.question import Option, Seat
from engine.core.standstill import remembered
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Ability
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.anomalies import Anomalies, anomalies_in
from engine.ti4.rules.capture import captives, capture, capture_spare, may_capture, release
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.production import Terms
from engine.ti4.rules.roles import is_cargo, is_structure, large_ships
from engine.ti4.rules.routes import Hindrances
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.technology import Waived, Waivers
from engine.ti4.rules.trade_goods import Replenish, commodity_value, convert_commodities
from engine.ti4.rules.units import (
    CHEAPEST_FIRST,
    Destroy,
    in_reinforcements,
    is_unlocked,
    sheets_of,
    stacks,
    still_there,
)
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game, Unit

TORN_AWAY = 3
"""The highest roll with which the hero captures a ship."""

Prize = tuple[UnitKind, Seat]


def prizes(game: Game, player: Seat, wanted: Iterable[Prize]) -> list[Option[Prize]]:
    """Those that a player could capture from the reinforcements, the dearest first: `cruiser/sol`."""
    dearest_first = sorted(dict.fromkeys(wanted), key=lambda prize: -CHEAPEST_FIRST.index(prize[0]))
    return [
        Option(f"{kind}/{owner}", (kind, owner))
        for kind, owner in dearest_first
        if in_reinforcements(game, owner, kind) != 0 and may_capture(game, player, owner)
    ]


class Scavenger(Ability, abstract=True):
    """Captures units as they are destroyed. Each goes to the first of a player's abilities that would take it."""

    window = After(Destroy)
    at_once = True

    def prey(self, game: Game, destroy: Destroy) -> list[Unit]:
        raise NotImplementedError

    def catch(self, game: Game, destroy: Destroy) -> list[Unit]:
        earlier = SCAVENGERS[: SCAVENGERS.index(type(self))]
        rivals = [rival for kind in earlier for rival in kind.held_by(game, self.player)]
        gone = [unit for rival in rivals for unit in rival.prey(game, destroy)]
        return [
            unit
            for unit in self.prey(game, destroy)
            if unit not in gone and not is_structure(game, unit) and may_capture(game, self.player, unit.owner)
        ]

    def applies(self, game: Game, destroy: Destroy) -> bool:
        return bool(self.catch(game, destroy))

    @step
    def resolve(self, game: Game) -> Next:
        capture(game, self.player, self.catch(game, game.within(Destroy)))
        return None


class Devour(Scavenger, FactionAbility):
    odds = Model.NO_BEARING

    def prey(self, game: Game, destroy: Destroy) -> list[Unit]:
        combat = game.find(Combat)
        if combat is None or combat.decided or self.player not in combat.sides:
            return []

        return [unit for unit in destroy.units if unit.owner == combat.opponent(self.player)]


class TheTerrorBetween(Scavenger, UnitAbility):
    """It still takes those that fall together with it."""

    odds = Model.NO_BEARING

    def prey(self, game: Game, destroy: Destroy) -> list[Unit]:
        haunted = {ship.system for ship in (*self.units(game), *filter(self.is_this, destroy.units))}
        return [unit for unit in destroy.units if unit.system in haunted and not self.is_this(unit)]


class Reanimator(Scavenger, UnitAbility):
    odds = Model.NO_BEARING

    def prey(self, game: Game, destroy: Destroy) -> list[Unit]:
        planets = {mech.planet for mech in (*self.units(game), *filter(self.is_this, destroy.units)) if mech.planet}
        own = [unit for unit in destroy.units if unit.owner == self.player]
        return [unit for unit in own if unit.kind is UnitKind.INFANTRY and unit.planet in planets]


SCAVENGERS: list[type[Scavenger]] = [Devour, TheTerrorBetween, Reanimator]


class Amalgamation(FactionAbility):
    @modifies
    def offer_captives(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player:
            terms.trade_ins += captives(game, self.player)


class Riftmeld(FactionAbility):
    window = After(Waived)

    @modifies
    def offer_captives(self, game: Game, waivers: Waivers) -> None:
        kind = game.box.technologies[waivers.technology].upgrades
        if waivers.player == self.player and kind and captives(game, self.player, kind):
            waivers.cards.append(self.card)

    def applies(self, game: Game, waived: Waived) -> bool:
        return (waived.player, waived.card) == (self.player, self.card)

    @step
    def resolve(self, game: Game) -> Next:
        kind = game.box.technologies[game.within(Waived).technology].upgrades
        held = sorted(captives(game, self.player, kind), key=lambda unit: unit.owner != self.player)
        by_name = {f"{unit.kind}/{unit.owner}": unit for unit in held}
        release(game, [by_name[self.choose(_("Choose the captured unit that you return"), by_name)]])
        return None


@remembered
def dock_systems(game: Game, player: Seat) -> frozenset[Position]:
    return frozenset(dock.system for dock in game.units_of(player, UnitKind.SPACE_DOCK))


class DimensionalTear(UnitAbility, abstract=True):
    @modifies
    def tear_open(self, game: Game, anomalies: Anomalies) -> None:
        if anomalies.system in dock_systems(game, self.player):
            anomalies.add(Anomaly.GRAVITY_RIFT)

    @modifies
    def spare_own_ships(self, game: Game, hindrances: Hindrances) -> None:
        if hindrances.player == self.player:
            hindrances.safe_rifts |= dock_systems(game, self.player)


class DimensionalTearI(DimensionalTear):
    pass


class DimensionalTearII(DimensionalTear):
    pass


class Vortex(Technology):
    window = ACTION
    optional = True
    exhausts = True

    def targets(self, game: Game) -> list[Option[Prize]]:
        near = {system for dock in dock_systems(game, self.player) for system in adjacent(game, dock, self.player)}
        units = [unit for unit in game.units.values() if unit.system in near and unit.owner != self.player]
        return prizes(game, self.player, ((unit.kind, unit.owner) for unit in units if not is_structure(game, unit)))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    @step
    def resolve(self, game: Game) -> Next:
        kind, owner = self.choose_option(_("Choose the unit that you capture"), self.targets(game))
        capture_spare(game, self.player, owner, [kind])
        return None


class Crucible(Note):
    window = After(Activation)
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        has_rift = any(Anomaly.GRAVITY_RIFT in anomalies_in(game, system) for system in game.systems)
        return activation.player == self.player and has_rift

    @modifies
    def ride_the_rifts(self, game: Game, hindrances: Hindrances) -> None:
        """Not in a retreat."""
        if hindrances.player == self.player and game.find(Combat) is None:
            hindrances.rolls_for_rifts = False
            hindrances.rift_bonus += 1


class TheStillnessOfStars(Agent):
    window = After(Replenish)
    advice = Advice.ASK

    def applies(self, game: Game, replenish: Replenish) -> bool:
        return replenish.player != self.player

    @step
    def convert(self, game: Game) -> Next:
        convert_commodities(game, game.within(Replenish).player)
        return None

    @step
    def seize(self, game: Game) -> Next:
        victim = game.within(Replenish).player
        kinds = [
            kind
            for kind, sheet in sheets_of(game, victim).items()
            if sheet.cost and sheet.cost <= commodity_value(game, victim) and is_unlocked(game, victim, kind)
        ]
        options = prizes(game, self.player, ((kind, victim) for kind in kinds))
        kind, _owner = self.choose_option(_("Choose the unit that you capture"), options)
        capture_spare(game, self.player, victim, [kind])
        return None


class ThatWhichMoldsFlesh(Commander):
    unlocks_at = 3

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        systems = {unit.system for unit in game.units_of(player)}
        return sum(Anomaly.GRAVITY_RIFT in anomalies_in(game, system) for system in systems)

    @modifies
    def mold(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player and terms.production.uses_production:
            terms.exempt += 2


class ItFeedsOnCarrion(Hero):
    window = ACTION

    cargo: list[Unit] = Field(default_factory=list)
    """The fighters and ground forces that may be left without capacity."""

    def exposed(self, game: Game) -> list[Unit]:
        owners = [seat for kind in (DimensionalTearI, DimensionalTearII) for seat in kind.holders(game)]
        tears = {system for seat in owners for system in dock_systems(game, seat)}
        near = tears.union(*(adjacent(game, system, self.player) for system in tears))
        victims = [seat for seat in game.others(self.player) if may_capture(game, self.player, seat)]
        return large_ships(game, (unit for seat in victims for unit in game.units_of(seat) if unit.system in near))

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.exposed(game))

    @step
    def resolve(self, game: Game) -> Next:
        exposed, caught = self.exposed(game), []
        for owner in dict.fromkeys(ship.owner for ship in exposed):
            for alike in stacks(ship for ship in exposed if ship.owner == owner):
                ships = still_there(game, alike.value.units)
                faces = [game.roll(self.card, owner, alike.id) for _ship in ships]
                game.log(_("{player} rolls for {cause}: {dice}.", player=owner, cause=alike.id, dice=faces))
                caught += [ship for ship, face in zip(ships, faces, strict=True) if face <= TORN_AWAY]

        fleets = dict.fromkeys((ship.system, ship.owner) for ship in caught)
        self.cargo = [unit.twin() for fleet in fleets for unit in game.units_in(*fleet) if is_cargo(game, unit)]
        capture(game, self.player, caught)
        return KeepLimits()

    @step
    def gather_the_stranded(self, game: Game) -> Next:
        capture(game, self.player, [unit for unit in self.cargo if unit.id not in game.units])
        return None
