"""The underworld (21-32). Any political action pays for it, police raise its prices, and nobody is arrested."""

from data.okima.catalogue import BLUEPRINTS, EVENTS
from data.okima.components import Price
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Perk, Resource
from engine.core.text import _
from engine.hexes import Position
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.reactions import Matter, Reaction
from engine.okima.rules.characters import foreign_ships, network_level, police, require_seen
from engine.okima.rules.effects import enlist
from engine.okima.rules.encounters import by_lot, relocate
from engine.okima.rules.exploration import make_contacts
from engine.okima.rules.galaxy import adjacent, is_dangerous, is_passable, visitors
from engine.okima.rules.losses import destroy
from engine.okima.rules.movement import check_holds, listed, movable
from engine.okima.rules.perks import design_sheet, hull_points, is_built_as, is_ship, perk, value_of
from engine.okima.rules.relations import are_hostile
from engine.okima.rules.shipyards import pick_unit, unit_in
from engine.okima.rules.space_battles import change_hands
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Service
from engine.okima.topics import Topic

NO_FRAMING = "no_framing"
LURED_AMONG = 2


def set_markups(game: Okima) -> None:
    """By the standing orders of whoever rules the underworld."""
    game.markups = {
        order.target: max(-most, min(most, order.amount))
        for seat in game.seats
        if (most := perk(game, seat, Perk.UNDERWORLD_RULE))
        for order in Reaction.given_by(game, seat)
        if order.matter is Matter.MARKUP and order.target
    }


def _price(deed: Deed, at: Position | None = None, *, times: int = 1, extra: int = 0) -> Price:
    game = deed.game
    watchful = sum(police(game, other, at) for other in game.others(deed.seat)) if at else 0
    price = deed.action.price[Resource.MONEY] * times + extra + game.markups.get(deed.seat, 0)
    return {Resource.MONEY: max(0, price) + watchful * NUMBERS.police_surcharge}


@action
def contract_killing(deed: Deed) -> Steps:
    game = deed.game
    deed.take_action()
    known = {key: ship for key, ship in foreign_ships(game, deed.seat).items() if ship.known}
    victim = deed.pick(Topic.WHAT, _("Which unit?"), known, lack=_("No other player's character is known."))
    require_seen(deed, victim)

    scapegoats = [seat for seat in game.others(deed.seat) if seat != victim.owner]
    framed = deed.one_of(Topic.WHOM, _("Who takes the blame?"), [NO_FRAMING, *scapegoats])
    extra = max(0, NUMBERS.framing_price - network_level(game, deed.seat, victim.at)) if framed != NO_FRAMING else 0
    deed.charge(_price(deed, victim.at, extra=extra))
    yield _("Have {unit} killed", unit=unit_in(victim))

    game.reveal()
    destroy(game, victim, blamed=next((seat for seat in scapegoats if seat == framed), deed.seat))


@action
def secret_routes(deed: Deed) -> Steps:
    game, seat = deed.game, deed.seat
    deed.take_action()
    ready = [unit for unit in movable(game, deed.empire.units) if not is_built_as(unit, Keyword.STATION)]
    groups = {f"{ship.design}/{ship.at}": [ship] for ship in ready if is_built_as(ship, Keyword.CIVIL)}
    for at in sorted({ship.at for ship in ready if ship in deed.empire.warships}):
        carried = [unit for unit in ready if not is_ship(unit) and game.owner_of(at) != seat]
        groups[f"fleet/{at}"] = [
            unit for unit in ready if unit.at == at and (unit in carried or unit in deed.empire.warships)
        ]

    prices = {
        key: _price(
            deed,
            group[0].at,
            times=sum(map(hull_points, filter(is_ship, group))),
            extra=-network_level(game, seat, group[0].at),
        )
        for key, group in groups.items()
    }
    group = groups[deed.buy(Topic.WHAT, _("Which unit?"), prices)]
    check_holds(deed, group)
    origin = group[0].at
    to = deed.where(
        at
        for at in adjacent(game, seat, origin)
        if is_passable(game, at) and not any(are_hostile(game, seat, other) for other in game.fleets.get(at, ()))
    )
    yield _("Move {units} from {origin} to {system}", units=listed(group), origin=origin, system=to)

    relocate(game, group, to)
    for unit in group:
        unit.rests_until = game.round
    make_contacts(game)


@action
def hire_pirates(deed: Deed) -> Steps:
    game = deed.game
    deed.take_action()
    deed.require(not any(perk(game, seat, Perk.UNDERWORLD_RULE) for seat in game.seats), _("The clans forbid it."))
    pirates = [ship for ship in game.neutrals if value_of(game, ship, Keyword.FREEBOOTER)]
    prices = {ship.at: _price(deed, ship.at) for ship in pirates}
    at = deed.buy(Topic.WHERE, _("Where?"), prices, lack=_("There are no pirates."))
    yield _("Hire the pirates in {system}", system=at)

    for ship in pirates:
        if ship.at == at:
            change_hands(game, ship, deed.seat)
            ship.service = Service.HIRED


@action
def lure_pirates(deed: Deed) -> Steps:
    game = deed.game
    deed.take_action()
    deed.charge(_price(deed))
    yield _("Lure pirates")

    for card in EVENTS.values():
        if card.pile and any(Keyword.FREEBOOTER in design_sheet(game, NEUTRAL, ship).keywords for ship in card.spawn):
            deck = game.decks[card.pile]
            deck.cards = game.shuffle(deck.name, (other for other in deck.cards if other != card.id))
            deck.cards.insert(by_lot(game, "pirates", LURED_AMONG), card.id)


@action
def smuggling_ring(deed: Deed) -> Steps:
    game, seat, networks = deed.game, deed.seat, deed.empire.networks
    deed.take_action()
    prices = {colony.at: _price(deed, colony.at) for colony in game.colonies_of(seat) if colony.at not in networks}
    first = deed.buy(Topic.ORIGIN, _("At which colony?"), prices, lack=_("There is no place for it."))
    second = deed.where(
        at
        for at in game.systems
        if at not in (first, *networks) and game.owner_of(at) in (None, seat)
        if not is_dangerous(game, at) and not visitors(game, seat, at)
    )
    yield _("Set up networks in {systems}", systems=[first, second])

    networks |= {first: 1, second: 1}


@action
def hire_witnesses(deed: Deed) -> Steps:
    game = deed.game
    deed.take_action()
    ships = [
        each for each in deed.empire.ships if is_built_as(each, Keyword.CIVIL) or is_built_as(each, Keyword.TRANSPORT)
    ]
    prices = {ship: _price(deed, ship.at, extra=-network_level(game, deed.seat, ship.at)) for ship in ships}
    ship = pick_unit(deed, (each for each in ships if Keyword.AGENT not in each.knacks and deed.can_pay(prices[each])))
    deed.charge(prices[ship])
    yield _("Hire witnesses for {unit}", unit=unit_in(ship))

    ship.knacks += (Keyword.AGENT,)


@action
def hidden_yard(deed: Deed) -> Steps:
    game = deed.game
    deed.take_action()
    prices = {at: _price(deed, at, extra=-level) for at, level in deed.empire.networks.items() if is_passable(game, at)}
    at = deed.buy(Topic.WHERE, _("Where?"), prices, lack=_("You have no network."))
    designs = (design for design, hull in BLUEPRINTS.items() if Keyword.SURVEYOR in hull.keywords)
    design = deed.one_of(Topic.WHAT, _("Which design?"), designs)
    yield _("Build {units} in {system}", units={design: 1}, system=at)

    enlist(game, deed.seat, design, at)
