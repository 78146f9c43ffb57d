"""The limits that hold at all times (rules 3.4, 14.1, 28.3, 30, 38.3, 42.3 and 43.3)."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from operator import attrgetter

from data.ti4 import Pool, Rule, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.repertoire import index_of
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Choose, Option, Refusal, Seat
from engine.core.standstill import depends_on
from engine.core.text import Text, _, _n
from engine.hexes import Position
from engine.ti4.rules.action_cards import DiscardActionCards, over_hand_limit
from engine.ti4.rules.capacity import jettison, load_of
from engine.ti4.rules.capture import rescues
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.command_tokens import (
    discard_token,
    fleet_limit,
    fleet_tokens,
    pool_limit,
    return_foreign_token,
    which_fleet_token,
)
from engine.ti4.rules.elimination import Elimination, has_nothing_left
from engine.ti4.rules.leaders import due_to_unlock
from engine.ti4.rules.placement import STRUCTURES_PER_PLANET, StructureLimit
from engine.ti4.rules.roles import is_cargo, is_ship, ships_in, takes_capacity, takes_fleet_pool
from engine.ti4.rules.shifting_wormholes import due_to_open
from engine.ti4.rules.units import (
    CHEAPEST_FIRST,
    UNLIMITED,
    Cause,
    Destroy,
    Stack,
    count_kinds,
    lose,
    remove,
    stacks,
    taken,
    which_units,
)
from engine.ti4.state import Game, Unit
from engine.ti4.topics import Topic

PLANET = attrgetter("planet")
CAPTIVITY = attrgetter("owner", "kind", "keeper")


@dataclass
class Doomed(Query):
    """Units that cannot stay where they are, and are destroyed."""

    units: list[Unit]
    reason: Text | None = None


def breaches(game: Game) -> Iterator[Procedure]:
    """What has to be done to bring the game back within its limits."""
    if game.kept_units:
        yield from rescues(game)

    doomed = settle(game, Doomed([]))
    if doomed.units:
        yield Destroy(units=doomed.units, reason=doomed.reason)

    for seat in game.seats:
        if fleet_tokens(game, seat) > pool_limit(game, seat, Pool.FLEET):
            yield ShrinkFleetPool(player=seat)
        if over_hand_limit(game, seat):
            yield DiscardActionCards(player=seat)

    yield from _crowding(game)

    landless = set(game.seats).difference([card.owner for card in game.planets.values()])
    if landless and game.find(Combat) is None:
        yield from (Elimination(player=seat) for seat in game.seats if has_nothing_left(game, seat))


def _fought_over(game: Game) -> Position | None:
    combat = game.find(Combat)
    return combat.system if combat and not combat.planet and not combat.decided else None


def _what_limits_bear_on(game: Game) -> Hashable:
    combat, units = game.find(Combat), game.units.values()
    return (
        combat and (combat.system, combat.planet, combat.decided),
        index_of(game),
        *map(CAPTIVITY, game.kept_units),
        *[(player.tokens[Pool.FLEET], len(player.action_cards)) for player in game.players.values()],
        *[card.owner for card in game.planets.values()],
        *[unit.owner for unit in units],
        *[unit.kind for unit in units],
        *[unit.system for unit in units],
        *[unit.planet for unit in units],
    )


@depends_on(_what_limits_bear_on)
def _is_in_breach(game: Game) -> bool:
    """The limits are looked at far more often than any of these things changes."""
    return any(breaches(game))


def _crowding(game: Game) -> Iterator[Procedure]:
    """What has to be done about the places that hold too many units."""
    fleets: dict[tuple[Seat, Position], list[Unit]] = defaultdict(list)
    places: dict[tuple[Seat, UnitKind], set[str]] = defaultdict(set)
    structures: dict[tuple[Seat, UnitKind, str], list[Unit]] = defaultdict(list)
    for unit in game.units.values():
        fleets[unit.owner, unit.system].append(unit)
        if unit.kind in UNLIMITED:
            places[unit.owner, unit.kind].add(unit.planet or unit.system)
        elif unit.planet and unit.kind in STRUCTURES_PER_PLANET:
            structures[unit.owner, unit.kind, unit.planet].append(unit)

    fought_over = _fought_over(game)
    limits = {seat: fleet_limit(game, seat) for seat in game.seats}
    for (seat, system), units in fleets.items():
        if all(map(PLANET, units)):
            continue

        if system == fought_over:
            # Fighters and ground forces need no room during a combat (43.3).
            units = [unit for unit in units if not is_cargo(game, unit)]  # noqa: PLW2901

        load = load_of(game, seat, units)
        if load.fleet > limits[seat]:
            yield TrimFleet(player=seat, system=system)
        elif load.stranded:
            yield TrimCargo(player=seat, system=system)

    for (seat, kind), held in places.items():
        if len(held) > kind.pieces and seat in game.players:
            yield GiveUpPlace(player=seat, kind=kind)

    for (seat, kind, _planet), alike in structures.items():
        if len(alike) > STRUCTURES_PER_PLANET[kind]:
            excess = len(alike) - settle(game, StructureLimit(kind, STRUCTURES_PER_PLANET[kind])).per_planet
            if excess > 0:
                yield RemoveStructures(player=seat, units=alike[:excess])


class KeepLimits(Procedure):
    """A game that is within its limits is at rest, so this is when the nexus opens and leaders unlock too."""

    only_reads = True

    @step
    def enforce(self, game: Game) -> Next:
        due = next(breaches(game) if _is_in_breach(game) else chain(due_to_open(game), due_to_unlock(game)), None)
        if due:
            self.go_to(self.enforce)
        return due


class ShrinkFleetPool(Procedure):
    player: Seat

    @step
    def shrink(self, game: Game) -> Next:
        owner = self.pick(which_fleet_token(game, self.player))
        if owner == self.player:
            discard_token(game, self.player, Pool.FLEET)
        else:
            return_foreign_token(game, self.player, owner)
        return None


class RemoveStructures(Procedure):
    player: Seat
    units: list[Unit]

    @step
    def take_off(self, game: Game) -> Next:
        lose(game, self.units, _("too many on one planet"))
        return None


class TrimFleet(Procedure):
    """Ships beyond the fleet pool are removed, not destroyed.

    Fighters count only for want of a berth, so ground forces may be destroyed instead, to leave them theirs (43.3).
    """

    player: Seat
    system: Position

    @step
    def trim(self, game: Game) -> Next:
        limit = fleet_limit(game, self.player)
        excess = self._fleet_without(game, []) - limit
        if excess <= 0:
            return None

        ships = ships_in(game, self.system, self.player)
        large = [ship for ship in ships if takes_fleet_pool(game, ship)]
        question = Allocate(
            seat=self.player,
            topic=Topic.TRIM_FLEET,
            prompt=_n(
                "Your fleet pool allows {count} ship in {system}. Remove the rest",
                "Your fleet pool allows {count} ships in {system}. Remove the rest",
                limit,
                system=self.system,
            ),
            rule=Rule.FLEET_POOL,
            options=stacks(large),
            least=excess,
            most=excess,
        )
        if len(large) - limit != excess:
            question = self._with_fighters(game, question, ships, limit)

        gone = taken(game, self.ask(question))

        if removed := [unit for unit in gone if is_ship(game, unit)]:
            remove(game, removed)
            game.log(
                _(
                    "{player} removes {units} from {system} for want of fleet tokens.",
                    player=self.player,
                    units=count_kinds(removed),
                    system=self.system,
                )
            )

        troops = [unit for unit in gone if unit not in removed]
        return jettison(game, troops)

    def _fleet_without(self, game: Game, gone: list[Unit]) -> int:
        ids = {unit.id for unit in gone}
        return load_of(game, self.player, (u for u in game.units_in(self.system, self.player) if u.id not in ids)).fleet

    def _with_fighters(self, game: Game, question: Allocate[Stack], ships: list[Unit], limit: int) -> Allocate[Stack]:
        """Where fighters count too, how many ships have to go depends on the capacity of those that stay."""

        def needless(gone: list[Unit]) -> Unit | None:
            fitting = (u for u in reversed(gone) if self._fleet_without(game, [g for g in gone if g is not u]) <= limit)
            return next(fitting, None)

        def not_exact(chosen: dict[Stack, int]) -> Refusal | None:
            gone = taken(game, chosen)
            if self._fleet_without(game, gone) > limit:
                reason = _n(
                    "Your fleet pool allows {count} ship in a system.",
                    "Your fleet pool allows {count} ships in a system.",
                    limit,
                )
                return Refusal(reason, Rule.FLEET_POOL)

            return Refusal(_("That removes more ships than have to go."), Rule.FLEET_POOL) if needless(gone) else None

        def summary(chosen: dict[Stack, int]) -> Text:
            return _("Fleet pool {ships} of {limit}", ships=self._fleet_without(game, taken(game, chosen)), limit=limit)

        aboard = [unit for unit in game.units_in(self.system, self.player) if not unit.planet and unit not in ships]
        troops = [unit for unit in aboard if takes_capacity(game, unit)]
        makes_room = _("Is lost, and leaves its place aboard to a fighter")

        cheapest = sorted(ships, key=lambda ship: (CHEAPEST_FIRST.index(ship.kind), not ship.damaged))
        while spared := needless(cheapest):
            cheapest.remove(spared)

        return replace(
            question,
            options=[*stacks(ships), *(replace(option, detail=makes_room) for option in stacks(troops))],
            least=1,
            most=len(ships) + len(troops) - limit,
            too_little=not_exact,
            summary=summary,
            suggestion={option.id: option.most for option in stacks(cheapest)},
        )


class TrimCargo(Procedure):
    """Fighters and ground forces without room are lost, one choice at a time until the rest fit."""

    player: Seat
    system: Position

    @step
    def trim(self, game: Game) -> Next:
        present = game.units_in(self.system, self.player)
        stranded = load_of(game, self.player, present).stranded

        def helps(unit: Unit) -> bool:
            others = [other for other in present if other is not unit]
            return load_of(game, self.player, others).stranded < stranded

        cargo = [unit for unit in present if is_cargo(game, unit) and not unit.planet and helps(unit)]
        prompt = _(
            "{count} of your units in {system} have no capacity. Choose them", count=stranded, system=self.system
        )
        lost = taken(game, self.ask(which_units(self.player, cargo, stranded, prompt, Rule.CAPACITY)))

        return jettison(game, lost)


class GiveUpPlace(Procedure):
    """Each place with fighter or infantry tokens needs a plastic piece, and the pieces have run out."""

    player: Seat
    kind: UnitKind

    @step
    def choose(self, game: Game) -> Next:
        by_place: dict[str, list[Unit]] = defaultdict(list)
        for unit in game.units_of(self.player, self.kind):
            by_place[unit.planet or unit.system].append(unit)

        if len(by_place) <= self.kind.pieces:
            return None

        smallest: Answer = {min(by_place, key=lambda place: len(by_place[place])): 1}
        place = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.GIVE_UP_PLACE,
                about=(self.kind,),
                prompt=_(
                    "{unit}: your {pieces} pieces cannot mark more places. Choose where you lose them",
                    unit=self.kind,
                    pieces=self.kind.pieces,
                ),
                rule=Rule.FIGHTER_TOKENS if self.kind is UnitKind.FIGHTER else Rule.INFANTRY_TOKENS,
                options=[
                    Option(place, place, detail=_("{units}", units=count_kinds(units)))
                    for place, units in by_place.items()
                ],
                suggestion=smallest,
            )
        )
        return Destroy(units=by_place[place], cause=Cause.CAPACITY, reason=_("no piece left to mark the place"))
