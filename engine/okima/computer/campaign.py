"""Where a computer player sends its ships, and how it has them fight."""

from collections.abc import Sequence

from data.okima.vocabulary import Keyword, Perk, Resource
from engine.hexes import CENTRE, Position, distance, ring
from engine.okima.computer.appraisal import FAR, besiegers, distances, guess, is_safe, might, threat
from engine.okima.computer.drafter import Drafter
from engine.okima.computer.economy import free_planets, room_to_grow, settlers
from engine.okima.rules import movement, plans
from engine.okima.rules.galaxy import controller, research_ships, tile_at
from engine.okima.rules.losses import places
from engine.okima.rules.movement import Manner, movable, piles_of
from engine.okima.rules.paths import is_carried, paths
from engine.okima.rules.perks import is_built_as, perk, sheet_of, value_of
from engine.okima.rules.relations import allies, are_hostile
from engine.okima.rules.scoring import points
from engine.okima.state.units import NEUTRAL, Cargo, Retreat, Siege, Tactic, Unit

EDGE = 1.25
"""How much stronger than the enemy it wants to be."""
TACTICS = {
    Keyword.BOARDING: Tactic.BOARD,
    Keyword.REPULSION: Tactic.REPEL,
    Keyword.STABILISERS: Tactic.STABILISE,
    Keyword.JAMMER: Tactic.JAM,
    Keyword.HOLOGRAM: Tactic.HOLOGRAM,
}


def head_for(drafter: Drafter, group: Sequence[Unit], goals: Sequence[Position], *manners: Manner) -> Position | None:
    """Returns where the group is sent. It enters no danger but the goal itself."""
    game, origin = drafter.game, group[0].at
    steps = distances(game, drafter.seat, goals)
    reached = [
        at for at in paths(game, group) if at in goals or at in game.unexplored or is_safe(game, drafter.seat, at)
    ]
    to = min((origin, *reached), key=lambda at: (steps.get(at, FAR), at != origin, at in game.unexplored))
    if to == origin and not (manners and origin in goals):
        return None

    manners = tuple(manner for manner in manners if to in goals or manner not in (Manner.BLOCKADE, Manner.RAID))
    units = {pile: len(members) for pile, members in piles_of(group).items()}
    return to if drafter.do(movement.move, origin=origin, units=units, where=to, switches=manners) else None


def send_settlers(drafter: Drafter) -> None:
    planets, home = free_planets(drafter), drafter.empire.home
    for ship in movable(drafter.game, settlers(drafter)):
        if planets and room_to_grow(drafter) > 0:
            goal = min(planets, key=lambda at: (2 * distance(at, ship.at) + distance(at, home), at))
            planets.remove(goal)
            head_for(drafter, [ship], [goal])


def send_explorers(drafter: Drafter) -> None:
    game, seat, home = drafter.game, drafter.seat, drafter.empire.home
    unexplored = list(game.unexplored)
    abroad = [colony.at for colony in game.colonies.values() if colony.owner != seat and is_safe(game, seat, colony.at)]
    homes = [at for at in abroad if game.colonies[at].is_homeworld]
    deposits = [at for at in game.systems if tile_at(game, at).mined and is_safe(game, seat, at)]

    for ship in movable(game, research_ships(game, seat)):
        near = [at for at in unexplored if distance(at, home) <= 3]
        manners = [
            Manner.CAUTIOUS,
            Manner.PAVE,
            *([Manner.CHART] if not free_planets(drafter) and room_to_grow(drafter) > 0 else []),
        ]
        if ship.cargo in (Cargo.CONTRABAND, Cargo.GOLD):
            head_for(drafter, [ship], abroad, Manner.FLOOD)
        elif value_of(game, ship, Keyword.DIPLOMAT) and game.round > 3:
            head_for(drafter, [ship], homes)
        elif value_of(game, ship, Keyword.AGENT) and game.round > 3:
            head_for(drafter, [ship], abroad)
        elif perk(game, seat, Perk.MINING) and deposits and not near:
            deposits.remove(goal := min(deposits, key=lambda at: distance(at, ship.at)))
            head_for(drafter, [ship], [goal])
        elif goals := [at for at in near or unexplored if all(peek.at != at for peek in drafter.empire.peeks)]:
            to = head_for(drafter, [ship], goals, *manners)
            unexplored = [at for at in unexplored if at != to]


def _column(drafter: Drafter, at: Position) -> list[Unit]:
    """All that can leave a system together."""
    game, empire = drafter.game, drafter.empire
    ships = [ship for ship in movable(game, game.fleet(drafter.seat, at)) if not is_built_as(ship, Keyword.STATION)]
    carriers = [ship for ship in ships if not is_built_as(ship, Keyword.SMALL)]
    craft = [ship for ship in ships if ship not in carriers][: places(game, carriers, Keyword.HANGAR)]
    troops = [unit for unit in movable(game, empire.troops) if unit.at == at][
        : places(game, carriers, Keyword.TRANSPORT)
    ]
    return [*carriers, *craft, *troops] if carriers else []


def _objectives(drafter: Drafter, column: list[Unit]) -> list[Position]:
    """The most urgent first. A fighter blockades the best colony of another that it can reach."""
    game, seat = drafter.game, drafter.seat
    origin, has_troops = column[0].at, any(unit in drafter.empire.troops for unit in column)
    foreign = [colony for colony in game.colonies.values() if colony.owner not in (seat, *allies(game, seat))]
    foreign.sort(key=lambda colony: distance(origin, colony.at) - colony.level - points(game, colony.owner) / 2)
    prizes = [colony.at for colony in foreign if has_troops and are_hostile(game, seat, colony.owner)]
    if not drafter.temperament.is_fighter:
        return [*besiegers(game, seat), *([CENTRE] if distance(origin, CENTRE) < 3 else [])]

    is_held = controller(game, CENTRE) == seat and not set(game.fleet(seat, CENTRE)) <= set(column)
    free = [colony.at for colony in foreign if colony.at == origin or not game.fleet(seat, colony.at)]
    if is_held:
        return [*besiegers(game, seat), *prizes, *free]

    return (
        [CENTRE] if origin == CENTRE else [*besiegers(game, seat), *prizes, CENTRE, *(free if game.round > 5 else ())]
    )


def send_fleets(drafter: Drafter) -> None:
    """One ship stays to hold the core while no other fleet is near it."""
    game, seat = drafter.game, drafter.seat
    mights = {at: might(game, game.fleet(seat, at)) for at in sorted({ship.at for ship in drafter.empire.warships})}
    is_quiet = all(present == [seat] or distance(at, CENTRE) > 1 for at, present in game.fleets.items())
    for at in sorted(mights, key=lambda at: -mights[at]):
        column = _column(drafter, at)
        guards = [unit for unit in column if not is_carried(unit) and not _carries(drafter, unit)]
        if at == CENTRE and is_quiet and len(guards) > 1:
            column.remove(min(guards, key=lambda ship: might(game, [ship])))

        if column:
            _command(drafter, column, rally=max(mights, key=mights.__getitem__))


def _carries(drafter: Drafter, ship: Unit) -> bool:
    return any(value_of(drafter.game, ship, keyword) for keyword in (Keyword.TRANSPORT, Keyword.HANGAR))


def _command(drafter: Drafter, column: list[Unit], rally: Position) -> None:
    """With nothing that it is strong enough for, it joins the strongest fleet, which waits next to the core."""
    game, seat = drafter.game, drafter.seat
    origin, ships = column[0].at, [unit for unit in column if unit in drafter.empire.warships]
    for goal in _objectives(drafter, column):
        own = might(game, dict.fromkeys([*ships, *game.fleet(seat, goal)]))
        rivals = sum(guess(game, other, goal) for other in game.fleets.get(goal, ()) if other not in (seat, NEUTRAL))
        if own >= EDGE * threat(game, seat, goal) and (own >= rivals or goal == origin):
            owner = game.owner_of(goal) or seat
            manners = [Manner.FIGHT, Manner.RAID] if are_hostile(game, seat, owner) else []
            head_for(drafter, column, [goal], *manners, *([Manner.BLOCKADE] if owner != seat else []))
            return

    if origin != rally:
        head_for(drafter, column, [rally])
    elif drafter.temperament.is_fighter and distance(origin, CENTRE) > 1:
        head_for(drafter, column, [at for at in ring(1) if at in game.unexplored or is_safe(game, seat, at)])


def set_plans(drafter: Drafter) -> None:
    game, empire = drafter.game, drafter.empire
    keywords = {keyword for ship in empire.warships for keyword in sheet_of(game, ship).keywords}
    tactics = [tactic for keyword, tactic in TACTICS.items() if keyword in keywords]
    if Tactic.HOLOGRAM in tactics and not drafter.chance(0.2):
        tactics.remove(Tactic.HOLOGRAM)
    if drafter.has(Resource.MONEY) > 20:
        tactics.append(Tactic.BUY_MERCENARIES)

    siege, retreat = Siege.STORM if empire.troops else Siege.RAZE, Retreat.AT_HALF
    if empire.warships and (set(tactics), siege) != (set(empire.plan.tactics), empire.plan.siege):
        drafter.do(plans.battle_plan, where=plans.ALL_FLEETS, switches=[*tactics, siege, retreat])
