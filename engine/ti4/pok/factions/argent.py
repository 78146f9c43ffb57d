"""The Argent Flight. Its hero is in `argent_hero`."""

from collections import Counter

from data.ti4 import CardId, PlanetId, Role, Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Option, Refusal, Seat
from engine.core.standstill import remembered
from engine.core.text import _, _n
from engine.hexes import Position
from engine.ti4.archetypes.spare_die import SpareDieTarget
from engine.ti4.leaders import Agent, Commander
from engine.ti4.odds.models import Model
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.agenda_phase import Debate, Vote, VotingOrder, may_add_votes
from engine.ti4.rules.combat import Combat, combatants
from engine.ti4.rules.elimination import Elimination, has_nothing_left
from engine.ti4.rules.hits import AssignHits, Hits, hits_absorbed
from engine.ti4.rules.placement import has_room
from engine.ti4.rules.planet_abilities import PlanetAbilities
from engine.ti4.rules.production import Produce, Rollout
from engine.ti4.rules.relocation import relocate
from engine.ti4.rules.roles import is_ground_force
from engine.ti4.rules.rolls import Roll, Salvo
from engine.ti4.rules.routes import Mobility
from engine.ti4.rules.space_combat import BarrageHasEffect
from engine.ti4.rules.units import (
    Cause,
    Destroy,
    SheetInUse,
    count_kinds,
    first_of,
    stacks,
    still_there,
    taken,
    with_sheets,
)
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

UNIT_ABILITIES = (Cause.ANTI_FIGHTER_BARRAGE, Cause.BOMBARDMENT, Cause.SPACE_CANNON)
DEADLY_TO_INFANTRY = 9


def barrage_of(player: Seat, assigning: AssignHits) -> Hits | None:
    return next(
        (hits for hits in assigning.hits if hits.by == player and hits.cause is Cause.ANTI_FIGHTER_BARRAGE), None
    )


class Zeal(FactionAbility):
    window = After(Vote)
    precedes = True

    @modifies
    def vote_first(self, game: Game, order: VotingOrder) -> None:
        order.first = self.player

    def applies(self, game: Game, vote: Vote) -> bool:
        return vote.player == self.player and may_add_votes(game, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).add_votes(game, self.player, len(game.seats))
        return None


class RaidFormation(FactionAbility):
    """It counts the hits before any is cancelled. The ships become damaged without using Sustain Damage."""

    window = When(AssignHits)
    at_once = True
    odds = Model.BARRAGE_DAMAGES

    def sturdy(self, game: Game, target: Seat, system: Position) -> list[Unit]:
        return [ship for ship in combatants(game, target, system) if hits_absorbed(game, ship)]

    def excess(self, game: Game, hits: Hits) -> int:
        return hits.count - sum(ship.kind is UnitKind.FIGHTER for ship in combatants(game, hits.player, hits.system))

    @modifies
    def fire_without_fighters(self, game: Game, barrage: BarrageHasEffect) -> None:
        if barrage.player == self.player and self.sturdy(game, barrage.target, game.within(Combat).system):
            barrage.allow()

    def applies(self, game: Game, assigning: AssignHits) -> bool:
        hits = barrage_of(self.player, assigning)
        return hits is not None and self.excess(game, hits) > 0 and bool(self.sturdy(game, hits.player, hits.system))

    @step
    def resolve(self, game: Game) -> Next:
        hits = barrage_of(self.player, game.within(AssignHits))
        assert hits
        ships = self.sturdy(game, hits.player, hits.system)
        count, dearest_first = min(self.excess(game, hits), len(ships)), stacks(ships, with_place=False)[::-1]
        question = Allocate(
            seat=self.player,
            topic=Topic.DESTROY_SHIPS,
            about=(self.card,),
            prompt=_n("Choose {count} enemy ship to damage", "Choose {count} enemy ships to damage", count),
            rule=Rule.SUSTAIN_DAMAGE,
            options=dearest_first,
            least=count,
            most=count,
            suggestion=first_of(dearest_first, count),
        )
        struck = taken(game, self.ask(question))

        for ship in struck:
            ship.damaged = True
        game.log(_("The barrage damages {units} of {player}.", units=count_kinds(struck), player=hits.player))
        return None


class StrikeWingAlphaII(UnitAbility):
    """It goes by the dice as they lie after any reroll, and no cancelled hit saves an infantry."""

    window = When(AssignHits)
    at_once = True
    odds = Model.STRAFES_PASSENGERS

    def passengers(self, game: Game, target: Seat) -> list[Unit]:
        present = game.units_in(game.within(Combat).system, target)
        return [unit for unit in present if unit.kind is UnitKind.INFANTRY and not unit.planet]

    def victims(self, game: Game, assigning: AssignHits) -> list[Unit]:
        hits = barrage_of(self.player, assigning)
        if hits is None:
            return []

        volley = next(volley for volley in reversed(game.within(Combat).volleys) if volley.player == self.player)
        kills = sum(
            die.kind is UnitKind.DESTROYER and die.face + die.bonus >= DEADLY_TO_INFANTRY for die in volley.dice
        )
        return self.passengers(game, hits.player)[:kills]

    @modifies
    def fire_without_fighters(self, game: Game, barrage: BarrageHasEffect) -> None:
        if barrage.player == self.player and self.passengers(game, barrage.target):
            barrage.allow()

    def applies(self, game: Game, assigning: AssignHits) -> bool:
        return bool(self.victims(game, assigning))

    @step
    def resolve(self, game: Game) -> Next:
        return Destroy(units=self.victims(game, game.within(AssignHits)), by=self.player)

    @step
    def eliminate(self, game: Game) -> Next:
        """Whoever has lost their last ground force to it is out at once, and their ships with them."""
        target = game.within(Combat).opponent(self.player)
        return Elimination(player=target) if target in game.seats and has_nothing_left(game, target) else None


class Quetzecoatl(UnitAbility):
    odds = Model.ASKED

    @modifies
    def blind_cannons(self, game: Game, salvo: Salvo) -> None:
        is_at_ships = salvo.cause is Cause.SPACE_CANNON and salvo.target == self.player and not salvo.planet
        if is_at_ships and self.units(game, salvo.system):
            salvo.silenced = True


class AerieSentinel(UnitAbility):
    """It is still cargo, so it needs a ship that has capacity."""

    odds = Model.ASKED

    @modifies
    def take_no_room(self, game: Game, in_use: SheetInUse) -> None:
        if in_use.unit.kind is UnitKind.MECH and in_use.unit.owner == self.player:
            in_use.sheet = in_use.sheet.model_copy(update={"roles": in_use.sheet.roles - {Role.TAKES_CAPACITY}})


@remembered
def _structures(game: Game, player: Seat) -> list[Unit]:
    return [unit for unit, sheet in with_sheets(game, player) if sheet.is_structure]


class AerieHololattice(Technology):
    @modifies
    def bar_the_way(self, game: Game, mobility: Mobility) -> None:
        if mobility.ship.owner != self.player:
            mobility.barred |= {structure.system for structure in _structures(game, self.player)}

    @modifies
    def build_aeries(self, game: Game, planets: PlanetAbilities) -> None:
        if planets.player == self.player:
            for planet in dict.fromkeys(each.planet for each in _structures(game, self.player) if each.planet):
                planets.production[planet] = planets.production.get(planet, 0) + 1


class StrikeWingAmbuscade(Note):
    window = When(Roll)
    advice = Advice.PLAY
    ambush = True
    lasts = Roll

    def applies(self, game: Game, roll: Roll) -> bool:
        return roll.player == self.player and roll.cause in UNIT_ABILITIES and not roll.dice

    @modifies
    def add_die(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause in UNIT_ABILITIES:
            salvo.extra_dice += 1


def perches(game: Game, player: Seat, system: Position) -> list[PlanetId]:
    """A player's planets in and next to a system, as far as ground forces may stand there."""
    planets = (planet for near in (system, *adjacent(game, system, player)) for planet in game.planets_in(near, player))
    return [planet for planet in planets if has_room(game, player, UnitKind.INFANTRY, planet)]


class TrilossaAunMirik(Agent):
    window = When(Rollout)

    def troops(self, game: Game, production: Produce) -> list[Unit]:
        produced = still_there(game, (unit.id for unit in production.produced))
        return [unit for unit in produced if is_ground_force(game, unit)]

    def applies(self, game: Game, rollout: Rollout) -> bool:
        troops = self.troops(game, game.within(Produce))
        return any(planet != unit.planet for unit in troops[:1] for planet in perches(game, unit.owner, unit.system))

    @step
    def resolve(self, game: Game) -> Next:
        production = game.within(Produce)
        troops = [unit.id for unit in self.troops(game, production)]
        return DisperseTroops(player=production.player, system=production.system, troops=troops)


class DisperseTroops(Procedure):
    player: Seat
    system: Position
    troops: list[UnitId]

    @step
    def disperse(self, game: Game) -> Next:
        troops = still_there(game, self.troops)
        for (kind, planet), count in self.ask(self._question(game, troops)).items():
            sent = sorted((unit for unit in troops if unit.kind is kind), key=lambda unit: unit.planet == planet)[
                :count
            ]
            troops = [unit for unit in troops if unit not in sent]
            relocate(game, [unit for unit in sent if unit.planet != planet], planet)

        return None

    def _question(self, game: Game, troops: list[Unit]) -> Allocate[tuple[UnitKind, PlanetId]]:
        """The suggestion strengthens the weakest garrisons."""
        planets, fresh = perches(game, self.player, self.system), Counter(unit.kind for unit in troops)
        guards = Counter(u.planet for u in game.units_of(self.player) if is_ground_force(game, u) and u not in troops)
        suggestion: Counter[str] = Counter()
        for unit in troops if planets else ():
            weakest = min(planets, key=guards.__getitem__)
            guards[weakest] += 1
            suggestion[f"{unit.kind}/{weakest}"] += 1

        def too_much(chosen: dict[tuple[UnitKind, PlanetId], int]) -> Refusal | None:
            if Counter(kind for kind, _planet in Counter(chosen).elements()) <= fresh:
                return None
            return Refusal(_("You have only {units} here.", units=count_kinds(troops)), Rule.PRODUCING_UNITS)

        return Allocate(
            seat=self.player,
            topic=Topic.RELOCATE,
            prompt=_("Choose planets for {units}", units=count_kinds(troops)),
            rule=Rule.PRODUCING_UNITS,
            options=[
                Option(f"{kind}/{planet}", (kind, planet), most=fresh[kind]) for planet in planets for kind in fresh
            ],
            decline=_("Leave them where they are"),
            too_much=too_much,
            suggestion=dict(suggestion),
        )


class TrrakanAunZulok(Commander):
    odds = Model.ASKED
    unlocks_at = 6

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return sum(
            bool(sheet.barrage or sheet.space_cannon or sheet.bombardment) for _unit, sheet in with_sheets(game, player)
        )

    @modifies
    def add_die(self, game: Game, salvo: Salvo) -> None:
        if salvo.player == self.player and salvo.cause in UNIT_ABILITIES:
            salvo.extra_dice += 1


class TrrakanAunZulokTarget(SpareDieTarget, Commander):
    card = CardId("trrakan_aun_zulok")
