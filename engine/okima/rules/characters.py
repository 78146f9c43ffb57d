"""What institution actions share: who acts, what police add to the price, arrests and framing (61, 349, 437-440)."""

from collections.abc import Callable, Iterator

from data.cards import CardId
from data.okima.components import Price
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Perk, Resource, Tally, Works
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.okima.lists.deed import Deed, less
from engine.okima.reactions import Matter, Reaction
from engine.okima.rules.encounters import relocate
from engine.okima.rules.galaxy import controller, is_cloaked, structures, watch_level
from engine.okima.rules.perks import perk, sheet_of, use, value_of
from engine.okima.rules.relations import are_federated, partners
from engine.okima.rules.shipyards import pick_unit
from engine.okima.state.politics import Pact
from engine.okima.state.systems import Colony
from engine.okima.state.table import Okima
from engine.okima.state.units import Unit

REACTED = CardId("reaction")
CHARACTERS = (Keyword.AGENT, Keyword.DIPLOMAT, Keyword.POLICE)


def network_level(game: Okima, seat: Seat, at: Position) -> int:
    """An intelligence pact shares networks (50)."""
    return max(game.empires[each].networks.get(at, 0) for each in (seat, *partners(game, seat, Pact.INTELLIGENCE)))


def police_ships(game: Okima, seat: Seat, at: Position) -> list[Unit]:
    return [ship for ship in game.empires[seat].civil if ship.at == at and use(game, ship, Keyword.POLICE)]


def police(game: Okima, seat: Seat, at: Position) -> int:
    count = len(police_ships(game, seat, at))
    return count and count * (1 + perk(game, seat, Perk.STRICT_POLICE))


def vigilance(game: Okima, seat: Seat, at: Position) -> int:
    return police(game, seat, at) + watch_level(game, seat, at)


def foreign_colony(deed: Deed, at: Position) -> Colony | None:
    colony = deed.game.colonies.get(at)
    return colony if colony and colony.owner != deed.seat else None


def foreign_home(deed: Deed, at: Position) -> Seat | None:
    """Not that of one's own federation."""
    game = deed.game
    hosts = (seat for seat in game.others(deed.seat) if game.empires[seat].home == at and game.owner_of(at) == seat)
    return next((seat for seat in hosts if not are_federated(game, deed.seat, seat)), None)


def exposed_here(deed: Deed, at: Position) -> list[Seat]:
    """The others who have a colony or a route there."""
    builders = [route.owner for route in structures(deed.game, Works.ROUTE) if route.at == at]
    return [seat for seat in deed.game.others(deed.seat) if seat in (deed.game.owner_of(at), *builders)]


def foreign_ships(game: Okima, seat: Seat) -> dict[str, Unit]:
    """The civil ships of the others. Of several alike, one that is known to carry a character stands for all."""
    ships = sorted(
        (ship for other in game.others(seat) for ship in game.empires[other].civil), key=lambda each: each.known
    )
    return {f"{ship.owner}/{ship.design}/{ship.at}": ship for ship in ships}


def scouted_units(deed: Deed) -> dict[str, tuple[Seat, CardId, Position]]:
    """The military units that the player's reconnaissance has found."""
    return {
        f"{sighting.seat}/{design}/{at}": (sighting.seat, design, at)
        for sighting in deed.empire.sightings
        for design, at in sighting.units
    }


def find_unit(deed: Deed, seat: Seat, design: CardId, at: Position) -> Unit | None:
    """None in a view, which has no secret units."""
    unit = next((each for each in deed.game.units_at(seat, at) if each.design == design), None)
    deed.require(unit or not deed.game.is_real, _("Your people do not find it there."))
    if unit:
        require_seen(deed, unit)

    return unit


def require_seen(deed: Deed, unit: Unit) -> None:
    deed.require(not is_cloaked(deed.game, unit, deed.seat), _("Your people do not find it there."))


def _has_own_action(game: Okima, ship: Unit) -> bool:
    """Hired witnesses have none (32)."""
    return not ship.deeds and any(keyword in sheet_of(game, ship).keywords for keyword in CHARACTERS)


def candidates(deed: Deed) -> Iterator[Unit]:
    """Witnesses need no technology. No character does the same thing twice in a round."""
    game, record, way = deed.game, deed.action, deed.way
    is_unlocked = all(need in deed.empire.technologies for need in record.needs)
    for ship in deed.empire.ships:
        sources = sheet_of(game, ship).sources
        trained = [sources[keyword] for keyword in record.by if keyword in sources]
        is_trained = is_unlocked and any(not (way and way.only) or item in way.only for item in trained)
        is_able = is_trained or any(keyword in ship.knacks for keyword in record.by)
        if is_able and record.id not in ship.deeds and network_level(game, deed.seat, ship.at) >= record.network:
            yield ship


def operative(deed: Deed, is_placed: Callable[[Position], object], lack: Text) -> Unit:
    """The character who acts. The first action is its own, and a further one takes an institution action."""
    game, empire = deed.game, deed.empire
    ships = list(candidates(deed))
    deed.require(ships, _("You have no character who can do that now."))
    if deed.action.illegal:
        ships = [s for s in ships if f"network/{s.at}" not in empire.spent or controller(game, s.at) == deed.seat]

    ships.sort(key=lambda ship: not _has_own_action(game, ship))
    if not deed.way and not any(empire.actions.get(kind) for kind in (*deed.action.uses, Perk.FREE_ACTION)):
        ships = [ship for ship in ships if _has_own_action(game, ship)]
        deed.require(ships, _("You have no political action left for it."))

    ship = pick_unit(deed, (ship for ship in ships if is_placed(ship.at)), lack)
    if not _has_own_action(game, ship):
        deed.take_action()

    return ship


def fee(deed: Deed, at: Position, amount: int | None = None) -> Price:
    """In culture. Others' police and watches make an illegal action dearer, and one's own offset them (349, 437)."""
    game = deed.game
    amount = deed.action.price.get(Resource.CULTURE, 0) if amount is None else max(0, amount)
    price = less({Resource.CULTURE: amount}, perk(game, deed.seat, Perk.CHEAP_INSTITUTIONS))
    if deed.action.illegal:
        others = game.others(deed.seat)
        surcharge = sum(
            NUMBERS.police_surcharge * police(game, each, at) + watch_level(game, each, at) for each in others
        )
        price = {Resource.CULTURE: price[Resource.CULTURE] + max(0, surcharge - vigilance(game, deed.seat, at))}

    return price


def proceeds(deed: Deed, ship: Unit) -> bool:
    """Once the action is paid for. False if the character is arrested."""
    game = deed.game
    ship.known = any([use(game, ship, keyword) for keyword in deed.action.by])  # noqa: C419 - each is to be noted
    ship.deeds += () if deed.way else (deed.action.id,)
    deed.empire.count(Tally.OPERATIONS)
    if not deed.action.illegal:
        return True

    deed.empire.spent.append(f"illegal/{ship.at}")
    return not (game.is_real and any(_arrests(game, other, ship) for other in game.others(deed.seat)))


def _spend_reactions(game: Okima, seat: Seat, at: Position, count: int) -> bool:
    """The police's own actions go first. False, and nothing is spent, if there are too few."""
    actions = game.empires[seat].actions
    idle = [ship for ship in police_ships(game, seat, at) if not ship.deeds][:count]
    kinds = [kind for kind in (Perk.INSTITUTION_ACTION, Perk.FREE_ACTION) for _each in range(actions.get(kind, 0))]
    if len(idle) + len(kinds) < count:
        return False

    for ship in idle:
        ship.deeds, ship.known = (REACTED,), True
    for kind in kinds[: count - len(idle)]:
        actions[kind] -= 1

    return True


def standing_bid(game: Okima, seat: Seat, matter: Matter) -> int:
    """It is paid, whoever wins."""
    order = Reaction.of(game, seat, matter)
    return game.empires[seat].lose(Resource.CULTURE, order.amount) if order else 0


def _arrests(game: Okima, seat: Seat, suspect: Unit) -> bool:
    """A watch arrests without an action (438)."""
    at = suspect.at
    if not Reaction.of(game, seat, Matter.ARREST) or not vigilance(game, seat, at) or is_cloaked(game, suspect, seat):
        return False

    if at not in game.empires[seat].watches and not _spend_reactions(game, seat, at, 1):
        return False

    edge = max(0, vigilance(game, seat, at) - vigilance(game, suspect.owner, at))
    bid, resistance = standing_bid(game, seat, Matter.ARREST) + edge, standing_bid(game, suspect.owner, Matter.RESIST)
    if bid <= resistance:
        game.log(_("{player} tries an arrest, and fails by {bid} to {other}.", player=seat, bid=bid, other=resistance))
        return False

    game.log(
        _("{player} makes an arrest by {bid} to {other}, and the action fails.", player=seat, bid=bid, other=resistance)
    )
    relocate(game, [suspect], game.empires[suspect.owner].home)
    return True


def culprit(deed: Deed, at: Position, victim: Seat) -> Seat:
    """Whom the ground for war or the sanction falls on. Own police can forge evidence (437)."""
    game = deed.game
    order = Reaction.of(game, deed.seat, Matter.FRAME)
    if not order or order.target not in game.others(victim) or not police(game, deed.seat, at):
        return deed.seat

    needed = 1 + sum(watch_level(game, other, at) // 2 + police(game, other, at) for other in game.others(deed.seat))
    return order.target if order.target and _spend_reactions(game, deed.seat, at, needed) else deed.seat


def has_character(game: Okima, ship: Unit) -> bool:
    return any(value_of(game, ship, keyword) for keyword in CHARACTERS)
