"""What ships meet on their way: fleets, fleeing agents, mines and raiders (96, 335, 426, 427)."""

from collections.abc import Sequence

from data.okima.vocabulary import Keyword, Resource, Works
from engine.core.dice import number
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position, distance
from engine.okima.combat.damage import Blow
from engine.okima.reactions import Matter, Reaction
from engine.okima.rules.galaxy import adjacent, controller, is_cloaked, is_passable, strength, visitors
from engine.okima.rules.losses import destroy, hit, raze
from engine.okima.rules.perks import hull_points, is_built_as, is_ship, use, value_of
from engine.okima.rules.relations import allies, are_hostile, give_ground
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Unit


def by_lot(game: Okima, purpose: str, among: int) -> int:
    """For a choice at random that nobody may see."""
    chance = game.reveal()
    return number(chance.seed, chance.next_die(purpose, among)) % among


def relocate(game: Okima, units: Sequence[Unit], to: Position) -> None:
    """A fleet takes its plan along, unless it joins another."""
    if not units:
        return

    seat, origin = units[0].owner, units[0].at
    empire = game.empires[seat]
    if any(unit in empire.warships for unit in units) and not game.fleet(seat, to):
        plan = empire.fleet_plans.get(origin)
        empire.fleet_plans.pop(to, None)
        empire.fleet_plans.update({to: plan} if plan else {})

    for unit in units:
        unit.at = to

    game.muster(seat, origin)
    game.muster(seat, to)
    if origin in empire.blockading and not game.fleet(seat, origin):
        empire.blockading.remove(origin)


def refuge(game: Okima, seat: Seat, at: Position) -> Position | None:
    """The adjacent, explored and passable system nearest home that holds no hostile warship."""
    if seat == NEUTRAL:
        return None

    safe = [
        other
        for other in adjacent(game, seat, at)
        if is_passable(game, other) and not any(are_hostile(game, seat, each) for each in game.fleets.get(other, ()))
    ]
    return min(safe, key=lambda other: (distance(other, game.empires[seat].home), other), default=None)


def withdraw(game: Okima, units: Sequence[Unit], to: Position) -> None:
    """Who retreats cannot move in the next round."""
    relocate(game, units, to)
    for unit in units:
        unit.rests_until = game.round + 1


def meet(game: Okima, group: list[Unit], *, wants_a_fight: bool) -> bool:
    """A group has entered a system. Returns whether it has to stop there."""
    seat, at = group[0].owner, group[0].at
    for other in visitors(game, seat, at):
        if other != NEUTRAL and not all(is_cloaked(game, unit, other) for unit in filter(is_ship, group)):
            _flee(game, other, group)

    warships = [unit for unit in group if unit in game.warships_of(seat)]
    met = [other for other in game.fleets.get(at, ()) if other != seat and _is_seen(game, warships, other)]
    met = [other for other in met if _is_seen(game, game.fleet(other, at), seat)]
    if met:
        totals = [_("{player} {count}", player=each, count=strength(game, each, at)) for each in (seat, *met)]
        game.log(_("Fleets meet in {system}. Hull points: {totals}.", system=at, totals=totals))

    sink_the_unescorted(game, at)
    is_opposed = any(are_hostile(game, seat, other) for other in met)
    return is_opposed and (wants_a_fight or controller(game, at) != seat)


def _is_seen(game: Okima, ships: Sequence[Unit], by: Seat) -> bool:
    return any(not is_cloaked(game, ship, by) for ship in ships)


def is_guarded(game: Okima, seat: Seat, at: Position) -> bool:
    return any(each in game.fleets.get(at, ()) for each in (seat, *allies(game, seat)))


def sink_the_unescorted(game: Okima, at: Position) -> None:
    for hunter in list(game.fleets.get(at, ())):
        for seat in game.seats:
            if are_hostile(game, hunter, seat) and not is_guarded(game, seat, at):
                _sink(game, hunter, seat, at)


def _sink(game: Okima, hunter: Seat, victim: Seat, at: Position) -> bool:
    prey = [ship for ship in game.empires[victim].civil if ship.at == at and not is_cloaked(game, ship, hunter)]
    for ship in prey:
        destroy(game, ship, hunter, blamed=None if are_freebooters(game, hunter, at) else hunter)

    return bool(prey)


def are_freebooters(game: Okima, seat: Seat, at: Position) -> bool:
    """Whether the fleet has any to do the deed."""
    return any(use(game, ship, Keyword.FREEBOOTER) for ship in game.fleet(seat, at))


def raid(game: Okima, seat: Seat, at: Position) -> None:
    """It destroys what no fleet defends (205, 210). In peacetime that is a ground for war."""
    for victim in game.others(seat):
        if victim in allies(game, seat) or is_guarded(game, victim, at):
            continue

        is_blameless = are_freebooters(game, seat, at)
        works = [each for each in game.structures if each.at == at and each.owner == victim]
        works = [each for each in works if each.kind is not Works.EMBASSY or game.owner_of(at) is None]
        for structure in works:
            raze(game, structure, None if is_blameless else seat)

        if (_sink(game, seat, victim, at) or works) and not is_blameless:
            give_ground(game, victim, seat)


def _flee(game: Okima, seat: Seat, intruders: list[Unit]) -> None:
    """An agent's escape plan takes all the units there away, or else the network (426)."""
    at, empire = intruders[0].at, game.empires[seat]
    units = [unit for unit in game.units_at(seat, at) if is_ship(unit) and not is_built_as(unit, Keyword.STATION)]
    to = refuge(game, seat, at)
    if to is None or not any(value_of(game, unit, Keyword.AGENT) for unit in units):
        return

    is_armed = any(unit in game.warships_of(unit.owner) for unit in intruders)
    is_threat = is_armed and are_hostile(game, seat, intruders[0].owner)
    flees = Reaction.of(game, seat, Matter.FLEE_ANYONE) or (is_threat and Reaction.of(game, seat, Matter.FLEE))
    if game.owner_of(at) != seat:
        units += [unit for unit in empire.troops if unit.at == at]

    if flees and (price := sum(map(hull_points, units))) <= empire.holds(Resource.CULTURE):
        empire.lose(Resource.CULTURE, price)
        relocate(game, units, to)
        game.log(
            _("An agent of {player} leads the escape from {origin} to {system}.", player=seat, origin=at, system=to)
        )
    elif Reaction.of(game, seat, Matter.HIDE_NETWORK) and 0 < empire.networks.get(at, 0) <= empire.holds(
        Resource.CULTURE
    ):
        level = empire.networks.pop(at)
        empire.lose(Resource.CULTURE, level)
        empire.networks[to] = max(level, empire.networks.get(to, 0))
        game.log(_("{player} withdraws a network from {origin} to {system}.", player=seat, origin=at, system=to))


def set_off_mines(game: Okima, group: list[Unit]) -> None:
    """On entering or leaving. Its owner pays then, or nothing happens. A minelayer clears it safely (427)."""
    for mine in [mine for mine in game.mines if group and mine.at == group[0].at and mine.owner != group[0].owner]:
        ships = [unit for unit in group if is_ship(unit) and unit in game.roster(unit)]
        if not ships:
            return

        game.mines.remove(mine)
        layer = game.empires[mine.owner]
        is_paid = Reaction.of(game, mine.owner, Matter.MINES) and layer.holds(Resource.CULTURE) >= mine.strength
        if any(use(game, ship, Keyword.MINES) for ship in ships):
            layer.lose(Resource.CULTURE, mine.strength)
            game.log(_("The mine in {system} is cleared.", system=mine.at))
        elif is_paid:
            layer.lose(Resource.CULTURE, mine.strength)
            game.log(_("A mine of strength {count} goes off in {system}.", count=mine.strength, system=mine.at))
            hit(game, ships[by_lot(game, "mine", len(ships))], Blow(hull=mine.strength))
        else:
            game.log(_("The mine in {system} is a dud.", system=mine.at))
