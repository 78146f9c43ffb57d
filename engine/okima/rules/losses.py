"""Losing units, buildings and colonies, and what follows from it."""

from data.okima.catalogue import HULL_OF
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Perk, Resource, ShipClass, Tally, Works
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.okima.combat.damage import Blow, suffer
from engine.okima.rules.perks import base_price, is_built_as, is_ship, perk, sheet_of, use, value_of
from engine.okima.rules.relations import allies, sanction, war_between
from engine.okima.state.politics import Capture
from engine.okima.state.systems import Colony, Structure
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Cargo, Unit


def destroy(game: Okima, unit: Unit, by: Seat | None = None, *, blamed: Seat | None = None) -> None:
    """`blamed` is sanctioned if it carried a diplomat (335). Whoever destroys it `by` has told its owner."""
    if unit.cargo is Cargo.GOODS and by in game.empires and by:
        stolen = game.empires[unit.owner].lose(Resource.MONEY, free_places(game, unit))
        game.empires[by].gain({Resource.MONEY: stolen})

    game.remove(unit)
    if is_built_as(unit, Keyword.CIVIL):
        game.log(_("{player} loses {units} in {system}.", player=unit.owner, units={unit.design: 1}, system=unit.at))
    elif unit.owner != NEUTRAL and by is None:
        game.tell(unit.owner, _("You lose {units} in {system}.", units={unit.design: 1}, system=unit.at))

    if use(game, unit, Keyword.SALVAGE):
        resource, price = base_price(unit.design)
        game.empires[unit.owner].gain({resource: (price + 1) // 2})

    if blamed and blamed != NEUTRAL and use(game, unit, Keyword.DIPLOMAT):
        sanction(game, blamed)

    if by and by != NEUTRAL and is_ship(unit) and HULL_OF[unit.design].size is ShipClass.MEGA:
        game.empires[by].titans_destroyed += 1
        game.log(_("{player} scores for destroying {units}.", player=by, units={unit.design: 1}))


def hit(game: Okima, ship: Unit, blow: Blow) -> None:
    """Outside a battle."""
    sheet = sheet_of(game, ship)
    ship.condition = ship.condition or sheet.intact
    suffer(ship.condition, sheet, blow)
    if ship.condition.hull <= 0:
        destroy(game, ship)


def places(game: Okima, units: list[Unit], keyword: Keyword) -> int:
    return sum(value_of(game, unit, keyword) for unit in units)


def free_places(game: Okima, transport: Unit) -> int:
    """Ground units fill the other transports first."""
    here, own = game.units_at(transport.owner, transport.at), value_of(game, transport, Keyword.TRANSPORT)
    aboard = 0 if game.owner_of(transport.at) == transport.owner else sum(not is_ship(unit) for unit in here)
    return max(0, min(own, places(game, here, Keyword.TRANSPORT) - aboard))


def stranded(game: Okima, seat: Seat, at: Position, units: list[Unit]) -> list[Unit]:
    """Those of the units that would have neither a colony nor a ship to carry them in a system."""
    owner = game.owner_of(at)
    troops = [] if owner == seat else [unit for unit in units if not is_ship(unit)]
    is_friendly = owner == seat or owner in allies(game, seat)
    craft = [] if is_friendly else [unit for unit in units if is_built_as(unit, Keyword.SMALL)]
    return [
        *(troops[places(game, units, Keyword.TRANSPORT) :] if troops else ()),
        *(craft[places(game, units, Keyword.HANGAR) :] if craft else ()),
    ]


def lose_the_stranded(game: Okima) -> None:
    for seat, empire in game.empires.items():
        carried = [*empire.troops, *(ship for ship in empire.warships if is_built_as(ship, Keyword.SMALL))]
        for at in dict.fromkeys(unit.at for unit in carried):
            for unit in stranded(game, seat, at, game.units_at(seat, at)):
                destroy(game, unit)


def raze(game: Okima, structure: Structure, blamed: Seat | None) -> None:
    game.structures.remove(structure)
    game.log(_("The {building} in {system} is destroyed.", building=str(structure.kind), system=structure.at))
    if structure.kind is Works.EMBASSY and blamed:
        sanction(game, blamed)


def slots(game: Okima, colony: Colony) -> int:
    """One for each level (79), and more for a metropolis (386)."""
    grown = colony.level - NUMBERS.developed_level + 1
    return colony.level + (grown * perk(game, colony.owner, Perk.EXTRA_SLOTS) if grown > 0 else 0)


def lower(game: Okima, colony: Colony, levels: int = 1) -> None:
    """Surplus buildings go, newest first. Below level I the colony is destroyed."""
    colony.level -= levels
    if colony.level < 1:
        del game.colonies[colony.at]
        game.log(_("The colony of {player} in {system} is destroyed.", player=colony.owner, system=colony.at))
        move_home(game, colony.owner)
    else:
        del colony.buildings[slots(game, colony) :]
        game.log(_("The colony in {system} falls to level {level}.", system=colony.at, level=colony.level))


def capture(game: Okima, colony: Colony, winner: Seat) -> None:
    loser = colony.owner
    war = war_between(game, winner, loser)
    if war and winner in war.attackers.seats:
        war.captures.append(Capture(colony.at, loser))

    game.empires[winner].count(Tally.CAPTURES)
    cede(game, colony, winner)


def cede(game: Okima, colony: Colony, to: Seat) -> None:
    loser, colony.owner = colony.owner, to
    game.log(_("The colony in {system} passes from {other} to {player}.", system=colony.at, other=loser, player=to))
    del colony.buildings[slots(game, colony) :]
    move_home(game, loser)
    move_home(game, to)


def move_home(game: Okima, seat: Seat) -> None:
    """A player who has lost their home uses their highest colony instead."""
    empire, colonies = game.empires[seat], game.colonies_of(seat)
    homeworld = next((colony for colony in colonies if colony.is_homeworld and colony.founder == seat), None)
    if homeworld:
        empire.home = homeworld.at
    elif colonies and game.owner_of(empire.home) != seat:
        empire.home = max(colonies, key=lambda colony: (colony.level, -colony.since)).at
        game.log(_("{player} now rules from {system}.", player=seat, system=empire.home))
