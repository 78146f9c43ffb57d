"""The leaders and the mech of Sardakk N'orr."""

from collections import Counter

from pydantic import Field

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Answer, Option, Refusal, Seat
from engine.core.text import _, _n
from engine.hexes import Position
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.rules.adjacency import chart
from engine.ti4.rules.fine_points import accepts
from engine.ti4.rules.ground_combat import GroundCombat
from engine.ti4.rules.hits import AssignHits, Hits, SustainDamage
from engine.ti4.rules.invasion import HasReserves, Invasion, Landers, Landing
from engine.ti4.rules.movement import MayMoveIn, MoveShips
from engine.ti4.rules.placement import PlaceOnPlanet, sites
from engine.ti4.rules.planets import is_home_planet
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_ship, is_trooper, ships_in
from engine.ti4.rules.routes import is_pinned, may_stop_in, mobility, rolls_to_leave
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.rules.transport import survives_rift
from engine.ti4.rules.units import Cause, Stack, count_kinds, lose, remove, stacks, still_there, taken
from engine.ti4.sources import UnitAbility
from engine.ti4.state import MECATOL_REX, Game, Unit, UnitId
from engine.ti4.topics import Topic

INFANTRY_RAISED = 2


class Tro(Agent):
    window = After(TacticalAction)

    def planets(self, game: Game, action: TacticalAction) -> list[PlanetId]:
        here = game.planets_in(action.system, action.player)
        return [planet for planet in sites(game, action.player, UnitKind.INFANTRY) if planet in here]

    def applies(self, game: Game, action: TacticalAction) -> bool:
        return bool(self.planets(game, action))

    @step
    def resolve(self, game: Game) -> Next:
        action = game.within(TacticalAction)
        gain = _("{units}", units={UnitKind.INFANTRY.value: INFANTRY_RAISED})
        if not accepts(self, game, action.player, self.card, gain):
            return None

        planets = self.planets(game, action)
        return PlaceOnPlanet(player=action.player, kind=UnitKind.INFANTRY, count=INFANTRY_RAISED, among=planets)


class GhomSekkus(Commander):
    unlocks_at = 5
    odds = Model.NO_BEARING

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return sum(not is_home_planet(game, planet) for planet in game.planets_of(player))

    @modifies
    def stand_by(self, game: Game, reserves: HasReserves) -> None:
        if reserves.player == self.player and within_march(game, self.player, reserves.system):
            reserves.allow()


def within_march(game: Game, player: Seat, system: Position) -> list[Unit]:
    """The ground forces on planets that could land here. From elsewhere they have to be able to move in."""
    galaxy, may_enter = chart(game, player, moving=True), settle(game, MayMoveIn(player, system))

    def can_come(unit: Unit) -> bool:
        if unit.system == system:
            return len(game.planets_in(system)) > 1

        is_near = system in galaxy.adjacent(unit.system) and not is_pinned(game, unit)
        return is_near and bool(may_enter) and may_stop_in(game, mobility(game, unit), system)

    return [unit for unit in game.units_of(player) if unit.planet and is_trooper(game, unit) and can_come(unit)]


class March(Commander):
    """Those who are called up stay on their planets until they are committed."""

    card = GhomSekkus.card
    window = When(Landing)
    lasts = Landing
    quiet = True
    odds = Model.ASKED

    marchers: list[UnitId] = Field(default_factory=list)

    def applies(self, game: Game, landing: Landing) -> bool:
        return landing.player == self.player and bool(within_march(game, self.player, landing.system))

    @step
    def aim(self, game: Game) -> Next:
        marchers = taken(game, self.ask(self.who_marches(game, game.within(Landing).system)))
        if marchers:
            game.log(_("{player} uses {card}.", player=self.player, card=self.card), cards=[self.card])

        self.marchers = [unit.id for unit in marchers]
        return None

    @step
    def announce(self, game: Game) -> Next:
        """Whoever comes out of a gravity rift rolls for it."""
        system = game.within(Landing).system
        for unit in still_there(game, self.marchers):
            is_at_risk = unit.system != system and rolls_to_leave(game, self.player, unit.system)
            if is_at_risk and not survives_rift(game, unit):
                remove(game, [unit])
                game.log(_("The gravity rift swallows {units}.", units=count_kinds([unit])))

        return None

    def who_marches(self, game: Game, system: Position) -> Allocate[Stack]:
        troops = within_march(game, self.player, system)
        options = [Option(alike.id, alike.value) for alike in stacks(troops)]

        def too_much(chosen: dict[Stack, int]) -> Refusal | None:
            origins = Counter(unit.planet for unit in taken(game, chosen))
            if max(origins.values(), default=0) > 1:
                return Refusal(_("Only one ground force can come from each planet."), Rule.INVASION)
            return None

        return Allocate(
            seat=self.player,
            topic=Topic.JOIN_COMBAT,
            about=(self.card, system),
            prompt=_("{card}: choose the ground forces that join the landing", card=self.card),
            rule=Rule.INVASION,
            options=options,
            decline=_("Nobody"),
            too_much=too_much,
            suggestion=self.spare(game, system, troops),
            incidental=game.planets_in(system) == game.planets_in(system, self.player),
        )

    def spare(self, game: Game, system: Position, troops: list[Unit]) -> Answer:
        """Where there is a planet to take, the best of each garrison that leaves someone behind."""
        to_take = set(game.planets_in(system)).difference(game.planets_of(self.player))
        if game.custodians_taken_by is None:
            to_take.discard(MECATOL_REX)

        garrisons = Counter(unit.planet for unit in troops)
        best = {game.units[alike.value.units[0]].planet: alike.id for alike in stacks(troops)}
        return {name: 1 for planet, name in best.items() if to_take and garrisons[planet] > 1}

    @modifies
    def join(self, game: Game, landers: Landers) -> None:
        if landers.player == self.player:
            landers.units[:0] = still_there(game, self.marchers)


class Shval(Hero):
    window = After(MoveShips)
    lasts = TacticalAction
    later = After(Landing)
    odds = Model.NO_BEARING

    def applies(self, game: Game, move: MoveShips) -> bool:
        has_arrived = any(is_ship(game, unit) for unit in still_there(game, move.arrived))
        return move.player == self.player and has_arrived and bool(game.planets_in(move.system))

    @step
    def resolve(self, game: Game) -> Next:
        action = game.within(TacticalAction)
        game.cut_short(game.within(MoveShips))

        invasion = Invasion(player=self.player, system=action.system)
        invasion.go_to(invasion.commit_ground_forces)
        action.queue.append(invasion)
        action.go_to(action.production)
        return None

    def follow_up(self, game: Game) -> Next:
        lose(game, ships_in(game, game.within(Landing).system, self.player), card_at_work(game))
        return None


class ValkyrieExoskeleton(UnitAbility):
    """Its hits join those of the round's dice."""

    window = After(SustainDamage)
    at_once = True
    odds = Model.SIMULATED_ASHORE

    def damaged(self, game: Game, sustain: SustainDamage) -> list[Unit]:
        combat = game.find(GroundCombat)
        mechs = filter(self.is_this, still_there(game, sustain.units))
        return [mech for mech in mechs if combat and not combat.decided and mech.planet == combat.planet]

    def applies(self, game: Game, sustain: SustainDamage) -> bool:
        return bool(self.damaged(game, sustain))

    @step
    def resolve(self, game: Game) -> Next:
        combat, count = game.within(GroundCombat), len(self.damaged(game, game.within(SustainDamage)))
        game.log(_n("{player} scores {count} hit.", "{player} scores {count} hits.", count, player=self.player))

        hits = Hits(
            player=combat.opponent(self.player),
            by=self.player,
            count=count,
            cause=Cause.ABILITY,
            system=combat.system,
            planet=combat.planet,
        )
        return game.within(AssignHits).add(game, hits)
