"""Networks, watches, and the actions that need or make them (418-421, 429, 436, 439, 440)."""

from functools import partial

from data.okima.numbers import NUMBERS
from data.okima.vocabulary import RANK, Keyword, Perk, Resource
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position, distance
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed, less
from engine.okima.rules.characters import (
    candidates,
    exposed_here,
    fee,
    network_level,
    operative,
    proceeds,
    vigilance,
)
from engine.okima.rules.encounters import relocate
from engine.okima.rules.exploration import make_contacts
from engine.okima.rules.galaxy import adjacent, controller, is_passable, outposts, watch_level
from engine.okima.rules.movement import check_holds, listed, movable, piles_of
from engine.okima.rules.perks import hull_points, perk, sheet_of, value_of
from engine.okima.rules.shipyards import unit_in
from engine.okima.state.empire import Sighting
from engine.okima.state.units import Cargo, Unit
from engine.okima.topics import Topic

NO_ESCORT = "no_escort"
NO_PLACE = _("There is no place for it.")
AT_A_COLONY_OR_ROUTE = _("Your character has to be at another player's colony or trade route.")


def network_limit(deed: Deed) -> int:
    return NUMBERS.network_limit + perk(deed.game, deed.seat, Perk.NETWORK_LIMIT)


@action
def reconnaissance(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    spy = operative(deed, partial(exposed_here, deed), AT_A_COLONY_OR_ROUTE)
    seat = deed.whom(exposed_here(deed, spy.at))
    yield _("Scout the forces of {player}", player=seat)

    proceeds(deed, spy)
    game.reveal()
    other = game.empires[seat]
    units = tuple((unit.design, unit.at) for unit in (*other.warships, *other.troops))
    empire.sightings = [each for each in empire.sightings if each.seat != seat]
    empire.sightings.append(Sighting(seat, game.round, units, tuple(other.blueprints.items())))
    game.tell(deed.seat, _("You have scouted the forces of {player}. `/hand` shows them.", player=seat))


@action
def build_network(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire

    def is_open(at: Position) -> bool:
        is_undisturbed = f"illegal/{at}" not in empire.spent or controller(game, at) == deed.seat
        return is_undisturbed and empire.networks.get(at, 0) < network_limit(deed)

    spy = operative(deed, is_open, NO_PLACE)
    at, level = spy.at, empire.networks.get(spy.at, 0) + 1
    deed.charge(fee(deed, at, level * deed.action.price[Resource.CULTURE]))
    deed.marks.append(f"network/{at}")
    yield _("Build a network of level {level} in {system}", level=level, system=at)

    if proceeds(deed, spy):
        empire.networks[at] = level


@action
def plant_network(deed: Deed) -> Steps:
    at = deed.where(at for at in deed.game.systems if at not in deed.empire.networks)
    yield _("Build a network of level {level} in {system}", level=1, system=at)

    deed.empire.networks[at] = 1


@action
def master_network(deed: Deed) -> Steps:
    at = deed.where(deed.empire.networks)
    yield _("Build a network of level {level} in {system}", level=network_limit(deed), system=at)

    deed.empire.networks[at] = network_limit(deed)


@action
def smuggle(deed: Deed) -> Steps:
    spy = operative(deed, lambda at: deed.game.owner_of(at) == deed.seat, _("Your character has to be at your colony."))
    deed.require(spy.cargo is None, _("That ship has cargo already."))
    deed.charge(fee(deed, spy.at))
    yield _("Load contraband onto {unit}", unit=unit_in(spy))

    if proceeds(deed, spy):
        spy.cargo = Cargo.CONTRABAND


@action
def go_underground(deed: Deed) -> Steps:
    game, seat = deed.game, deed.seat
    diplomats = [ship.at for ship in deed.empire.civil if value_of(game, ship, Keyword.DIPLOMAT)]
    covered = diplomats if diplomats and perk(game, seat, Perk.DEEP_COVER) else []

    def level(at: Position) -> int:
        return max(network_level(game, seat, at), at in covered)

    ready = {
        ship.at for ship in movable(game, list(candidates(deed))) if sheet_of(game, ship).rank == min(RANK.values())
    }
    spy = operative(
        deed, lambda at: at in ready and level(at), _("It takes a light ship on your network that can still move.")
    )
    deed.require(spy.rests_until < game.round, _("None of your ships can move."))

    origin = spy.at
    steps = {at: distance(origin, at) for at in game.systems if level(at)} | dict.fromkeys(
        adjacent(game, seat, origin), 1
    )
    prices = {
        at: fee(deed, origin, far // 2 - level(origin))
        for at, far in sorted(steps.items())
        if far and is_passable(game, at)
    }
    to = deed.buy(Topic.WHERE, _("To where?"), prices, lack=NO_PLACE)
    yield _("Go underground from {origin} to {system}", origin=origin, system=to)

    proceeds(deed, spy)
    spy.rests_until = game.round
    relocate(game, [spy], to)
    make_contacts(game)


@action
def sound_out(deed: Deed) -> Steps:
    agent = operative(deed, lambda _at: True, NO_PLACE)
    yield _("Sound out {system}", system=agent.at)

    proceeds(deed, agent)
    deed.empire.gain({Resource.RESEARCH: network_level(deed.game, deed.seat, agent.at)})


@action
def uncover_network(deed: Deed) -> Steps:
    """A watch can do it for an institution action."""
    game, empire = deed.game, deed.empire

    def owners(at: Position) -> list[Seat]:
        return [seat for seat in game.others(deed.seat) if at in game.empires[seat].networks]

    lack = _("No other player has a network where you could uncover it.")
    spy: Unit | None = None
    if deed.way or any(owners(ship.at) for ship in candidates(deed)):
        spy = operative(deed, owners, lack)
        at = spy.at
    else:
        deed.require(deed.allows(deed.action), _("It needs {technologies}.", technologies=deed.action.needs))
        deed.take_action()
        at = deed.where(filter(owners, empire.watches), lack=lack)

    seat = deed.whom(owners(at))
    networks = game.empires[seat].networks
    deed.charge(fee(deed, at, networks[at] * deed.action.price[Resource.CULTURE] - vigilance(game, deed.seat, at)))
    yield _("Uncover a level of the network of {player} in {system}", player=seat, system=at)

    if spy:
        proceeds(deed, spy)

    networks[at] -= 1
    if not networks[at]:
        del networks[at]


@action
def patrol(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    lack = _("It takes police at one of two watches of yours.")
    officer = operative(deed, lambda at: at in empire.watches and len(empire.watches) > 1, lack)
    origin = officer.at
    to = deed.where(at for at in empire.watches if at != origin)

    piles = piles_of(
        [ship for ship in empire.ships if ship.at == origin and ship is not officer and sheet_of(game, ship).strategic]
    )
    counts = (
        deed.share(Topic.UNITS, _("Which units?"), {NO_ESCORT: 1} | {id_: len(pile) for id_, pile in piles.items()})
        if piles
        else {}
    )
    escort = [ship for id_, count in counts.items() for ship in piles[id_][:count]]
    most = watch_level(game, deed.seat, origin)
    deed.require(sum(map(hull_points, escort)) <= most, _("At most {count} hull points can go along.", count=most))
    check_holds(deed, [officer, *escort])
    yield _("Move {units} from {origin} to {system}", units=listed([officer, *escort]), origin=origin, system=to)

    proceeds(deed, officer)
    relocate(game, [officer, *escort], to)


@action
def build_watch(deed: Deed) -> Steps:
    """One action builds any number of levels."""
    watches = deed.empire.watches
    officer = operative(deed, lambda at: watches.get(at, 0) < NUMBERS.watch_limit, NO_PLACE)
    at = officer.at
    each = {Resource.CULTURE: deed.action.price[Resource.CULTURE], Resource.MONEY: NUMBERS.watch_money_price}
    resource = deed.affordable(Topic.PAYMENT, _("Paid in what?"), {kind: {kind: price} for kind, price in each.items()})
    most = min(NUMBERS.watch_limit - watches.get(at, 0), deed.means(resource) // each[resource])
    levels = deed.number(Topic.AMOUNT, _("How many levels?"), 1, most)
    deed.charge(less({resource: levels * each[resource]}, perk(deed.game, deed.seat, Perk.CHEAP_INSTITUTIONS)))
    yield _("Raise a watch in {system} to level {level}", system=at, level=watches.get(at, 0) + levels)

    proceeds(deed, officer)
    watches[at] = watches.get(at, 0) + levels


@action
def plant_watch(deed: Deed) -> Steps:
    watches = deed.empire.watches
    at = deed.where(
        at for at in (*watches, *outposts(deed.game, deed.seat)) if watches.get(at, 0) < NUMBERS.watch_limit
    )
    yield _("Raise a watch in {system} to level {level}", system=at, level=watches.get(at, 0) + 1)

    watches[at] = watches.get(at, 0) + 1
