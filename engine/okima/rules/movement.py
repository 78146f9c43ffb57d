"""The movement phase (91-96)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from data.cards import CardId
from data.okima.catalogue import CARDS, TILES
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Perk, Resource, Works
from engine.core.text import Text, _
from engine.hexes import Position, neighbours
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.rules.cargo import FLOOD, check_for_contraband, deliver_goods
from engine.okima.rules.encounters import meet, raid, relocate, set_off_mines
from engine.okima.rules.exploration import draw_event, findings, make_contacts, spend_findings, uncover
from engine.okima.rules.galaxy import gates_of, has_route, is_dangerous, is_passable, routes_for, tile_at, visitors
from engine.okima.rules.losses import places, stranded
from engine.okima.rules.paths import Path, ends_movement, is_carried, paths, speed
from engine.okima.rules.perks import is_built_as, is_ship, perk, sheet_of, use, value_of
from engine.okima.state.empire import Peek
from engine.okima.state.systems import Structure
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Cargo, Unit
from engine.okima.topics import Topic


class Manner(StrEnum):
    """The switches of a move."""

    BLOCKADE = auto()
    FIGHT = auto()
    RAID = auto()
    CAUTIOUS = auto()
    CHART = "chart_a_planet"
    PAVE = auto()
    FLOOD = "flood_the_market"


def movable(game: Okima, units: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.rests_until < game.round]


def piles_of(units: Sequence[Unit]) -> dict[str, list[Unit]]:
    """Units between which a player need not choose."""
    piles = defaultdict(list)
    for unit in units:
        piles[f"{unit.design}/{unit.cargo}" if unit.cargo else str(unit.design)].append(unit)

    return piles


def pick_group(deed: Deed, units: Sequence[Unit], suggestion: dict[str, int] | None = None) -> list[Unit]:
    piles = piles_of(units)
    if len(units) == 1 and Topic.UNITS not in deed.given:
        deed.answers[Topic.UNITS] = dict.fromkeys(piles, 1)
        return list(units)

    counts = deed.share(
        Topic.UNITS, _("Which units?"), {id_: len(pile) for id_, pile in piles.items()}, suggestion=suggestion
    )
    return [unit for id_, count in counts.items() for unit in piles[id_][:count]]


def check_holds(deed: Deed, group: list[Unit]) -> None:
    """Ground units and small ships have to be carried, and those left behind need a place as well (91)."""
    game, origin = deed.game, group[0].at
    troops, craft = sum(not is_ship(unit) for unit in group), sum(is_built_as(unit, Keyword.SMALL) for unit in group)
    deed.require(troops <= places(game, group, Keyword.TRANSPORT), _("The transports have too few places."))
    deed.require(craft <= places(game, group, Keyword.HANGAR), _("The hangars have too few places."))

    left = [unit for unit in game.units_at(deed.seat, origin) if unit not in group]
    deed.require(not stranded(game, deed.seat, origin, left), _("It would leave units behind that nothing carries."))


def listed(group: Sequence[Unit]) -> dict[str, int]:
    return {design: sum(unit.design == design for unit in group) for design in {unit.design: 0 for unit in group}}


@action
def move(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    ready = movable(game, empire.units)
    origins = sorted({unit.at for unit in ready if not is_carried(unit)})
    origin = deed.pick(
        Topic.ORIGIN,
        _("From where?"),
        {at: at for at in origins},
        lack=_("None of your ships can move."),
        detail=lambda at: _("{thing}", thing=listed([unit for unit in ready if unit.at == at])),
        explain=lambda at: deed.refusal(_("You have no ship in {system} that can still move.", system=at)),
    )
    group = pick_group(deed, [unit for unit in ready if unit.at == origin])

    ways = paths(game, group)
    destinations = {at: at for at in (*sorted(ways), origin)}
    destination = deed.pick(
        Topic.WHERE,
        _("To where?"),
        destinations,
        detail=lambda at: _sight(game, origin, at),
        explain=lambda at: deed.refusal(_("These ships cannot reach {system}.", system=at)),
    )
    path: Path = ()
    if destination != origin:
        check_holds(deed, group)
        usual = next(iter(ways[destination]))
        path = deed.pick(Topic.VIA, _("By which way?"), ways[destination], label=_way, usual=usual)

    is_urgent = (
        not path or bool(visitors(game, deed.seat, destination)) or game.owner_of(destination) not in (None, deed.seat)
    )
    manners = deed.switches(_("Anything else?"), _manners(deed, group, path or (origin,)), is_urgent=is_urgent)
    if path:
        words = _("Move {units} from {origin} to {system}", units=listed(group), origin=origin, system=destination)
    else:
        words = _("Hold {system} with {units}", units=listed(group), system=origin)
    yield _("{entry}: {switches}", entry=words, switches=[*map(str, manners)]) if manners else words

    for unit in group:
        unit.rests_until = game.round

    if game.is_real:
        _travel(deed, group, path, manners)
    else:
        relocate(game, group, destination if destination in game.systems else (origin, *path)[-2])


def _sight(game: Okima, origin: Position, at: Position) -> Text:
    if at == origin:
        return _("Stay here")

    system = game.systems.get(at)
    return _("{thing}", thing=system.planet or system.tile) if system else _("Unexplored")


def _way(path: Path) -> Text:
    return _("Through {systems}", systems=path[:-1]) if path[1:] else _("Directly")


def _manners(deed: Deed, group: list[Unit], path: Path) -> Iterator[Manner]:
    game = deed.game
    if any(is_ship(unit) and not is_built_as(unit, Keyword.CIVIL) for unit in group):
        yield from (Manner.BLOCKADE, Manner.FIGHT, Manner.RAID)

    if path[-1] in game.unexplored:
        if any(value_of(game, unit, Keyword.SENSORS) for unit in group):
            yield Manner.CAUTIOUS
        if findings(deed.empire) >= NUMBERS.cards_for_a_planet:
            yield Manner.CHART

    if any(value_of(game, unit, Keyword.ROAD_BUILDING) for unit in group) and perk(game, deed.seat, Perk.PLANET_ROUTES):
        yield Manner.PAVE

    if any(unit.cargo in (Cargo.CONTRABAND, Cargo.GOLD) for unit in group):
        yield Manner.FLOOD


def _travel(deed: Deed, group: list[Unit], path: Path, manners: list[Manner]) -> None:
    game, seat, empire = deed.game, deed.seat, deed.empire
    if len(path) > speed(game, group):
        game.note(Works.ROUTE)
    for ship in filter(is_ship, group if path else ()):
        game.note(ship.design, *(card for card in sheet_of(game, ship).boosts if _speeds(card)))

    for to in path:
        may_go_on = _step(deed, group, to, manners)
        make_contacts(game)
        group = _alive(game, group)
        if not may_go_on or not any(not is_carried(unit) for unit in group):
            break

    if not group:
        return

    at = group[0].at
    if Manner.FLOOD in manners:
        empire.spent.append(f"{FLOOD}/{at}")

    if game.fleet(seat, at) and any(unit in empire.warships for unit in group):
        empire.blockading = [other for other in empire.blockading if other != at] + [at] * (Manner.BLOCKADE in manners)
        if Manner.FIGHT in manners:
            game.assaults.append((seat, at))
        if Manner.RAID in manners:
            raid(game, seat, at)


def _speeds(card: CardId) -> bool:
    boost = CARDS[card].boost
    return bool(boost and boost.strategic)


def _alive(game: Okima, group: list[Unit]) -> list[Unit]:
    return [unit for unit in group if unit in game.roster(unit)]


def _step(deed: Deed, group: list[Unit], to: Position, manners: list[Manner]) -> bool:
    """Returns whether the group may go on."""
    game, seat, origin = deed.game, deed.seat, group[0].at
    set_off_mines(game, group)
    if not (group := _alive(game, group)):
        return False

    is_new = to in game.unexplored
    if is_new and not _explore(deed, group, to, manners):
        return False

    if to not in neighbours(origin) and to in gates_of(game, seat):
        game.note(Works.GATE)

    relocate(game, group, to)
    if is_new or is_dangerous(game, to):
        draw_event(game, seat, to, group, is_new=is_new)

    set_off_mines(game, _alive(game, group))
    if not (group := _alive(game, group)):
        return False

    if is_new and NEUTRAL in game.fleets.get(to, ()) and not game.fleet(seat, to):
        relocate(game, group, origin)
        game.tell(seat, _("Your explorers step back to {system}.", system=origin))
        return False

    if Manner.PAVE in manners:
        _pave(deed, group, to)

    deliver_goods(game, group)
    check_for_contraband(game, to)
    is_stopped = meet(game, group, wants_a_fight=Manner.FIGHT in manners)
    return not (is_new or is_stopped or ends_movement(game, to))


def _explore(deed: Deed, group: list[Unit], to: Position, manners: list[Manner]) -> bool:
    """Returns whether the group enters. With sensors it may look first (352)."""
    game, empire = deed.game, deed.empire
    tile = game.unexplored[to]
    if Manner.CAUTIOUS in manners and any(use(game, unit, Keyword.SENSORS) for unit in group):
        game.tell(deed.seat, _("Your sensors show {tile} in {system}.", tile=tile, system=to), cards=[tile])
        if TILES[tile].dangerous and Manner.CHART not in manners:
            empire.peeks.append(Peek(to, tile))
            return False

    if Manner.CHART in manners:
        spend_findings(empire, NUMBERS.cards_for_a_planet)

    uncover(game, deed.seat, to, as_planet=Manner.CHART in manners)
    return is_passable(game, to)


def _pave(deed: Deed, group: list[Unit], at: Position) -> None:
    game = deed.game
    price = NUMBERS.road_price * (NUMBERS.dangerous_route_factor if tile_at(game, at).dangerous else 1)
    is_needed = not has_route(game, at) and at not in routes_for(game, deed.seat)
    if (
        is_needed
        and deed.empire.holds(Resource.MONEY) >= price
        and any(use(game, u, Keyword.ROAD_BUILDING) for u in group)
    ):
        deed.empire.lose(Resource.MONEY, price)
        game.structures.append(Structure(Works.ROUTE, deed.seat, at, game.round))
        game.log(_("{player} lays a trade route in {system}.", player=deed.seat, system=at))
