"""The cabinet, whose actions cost no political action (33-43), and the bank."""

from itertools import combinations

from data.okima.catalogue import FIXED_SHIPS, HULL_OF
from data.okima.components import Price
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import CAPACITIES, GOODS, Keyword, Perk, Resource
from engine.core.text import _
from engine.hexes import RINGS, neighbours, ring
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed, priced
from engine.okima.rules.effects import enlist
from engine.okima.rules.encounters import relocate
from engine.okima.rules.exploration import draw_event, findings, make_contacts, place_system, spend_findings
from engine.okima.rules.galaxy import research_ships
from engine.okima.rules.movement import movable
from engine.okima.rules.perks import use, value_of
from engine.okima.rules.scoring import points
from engine.okima.rules.shipyards import pick_unit
from engine.okima.state.empire import Empire
from engine.okima.state.units import Service
from engine.okima.topics import Topic

WITH_CARDS, WITH_PLANET, NEW_ACTION = "hand_cards", "spare_planet", "new_action"


def actions_left(empire: Empire) -> list[Perk]:
    return [kind for kind, count in empire.actions.items() if count]


@action
def sell_action(deed: Deed) -> Steps:
    lack = _("You have no political action left for it.")
    deed.political = deed.one_of(Topic.WHAT, _("Which?"), actions_left(deed.empire), lack=lack)
    yield _("Sell a political action")

    deed.empire.gain({Resource.CULTURE: 1})


@action
def send_delegation(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    diplomats = [ship for ship in empire.civil if ship.at == empire.home and value_of(game, ship, Keyword.DIPLOMAT)]
    deed.require(diplomats, _("You have no diplomat at home."))
    deed.charge(deed.action.price)
    host = deed.whom(game.others(deed.seat))
    sent = diplomats[: deed.number(Topic.AMOUNT, _("How many?"), 1, len(diplomats))]
    yield _("Send a delegation to {player}", player=host)

    for ship in sent:
        ship.known = bool(use(game, ship, Keyword.DIPLOMAT))

    relocate(game, sent, game.empires[host].home)
    make_contacts(game)


@action
def analyse_findings(deed: Deed) -> Steps:
    deed.require(findings(deed.empire), _("You hold no event cards."))
    count = deed.number(Topic.WHAT, _("How many?"), 1, findings(deed.empire))
    yield _("Analyse findings: {count}", count=count)

    spend_findings(deed.empire, count)
    deed.empire.gain({Resource.RESEARCH: count * NUMBERS.finding_value})


@action
def development_aid(deed: Deed) -> Steps:
    price = deed.action.price[Resource.CULTURE] * (1 + deed.empire.aid)
    deed.charge({Resource.CULTURE: price + NUMBERS.aid_per_point * points(deed.game, deed.seat)})
    yield _("Receive development aid")

    deed.empire.aid += 1


@action
def expedition(deed: Deed) -> Steps:
    """Its planet is an extra tile, on the fourth ring beside an explored system."""
    game, empire = deed.game, deed.empire
    deed.charge(deed.action.price)
    research = {Resource.RESEARCH: NUMBERS.expedition_research * (1 + empire.expeditions)}
    means = {
        WITH_PLANET: empire.spare_planets > 0,
        WITH_CARDS: findings(empire) >= NUMBERS.cards_for_a_planet,
        Resource.RESEARCH: deed.can_pay(research),
    }
    ways = [way for way, can in means.items() if can]
    payment = deed.one_of(Topic.PAYMENT, _("Paid in what?"), ways, lack=_("You cannot afford it."))
    if payment == Resource.RESEARCH:
        deed.charge(research)

    ship = pick_unit(deed, movable(game, research_ships(game, deed.seat)))
    at = deed.where(
        at for at in ring(RINGS) if at not in game.systems and any(map(game.systems.__contains__, neighbours(at)))
    )
    yield _("Send an expedition to {system}", system=at)

    empire.expeditions += 1
    empire.spare_planets -= payment == WITH_PLANET
    spend_findings(empire, NUMBERS.cards_for_a_planet * (payment == WITH_CARDS))
    ship.rests_until = game.round

    game.reveal()
    place_system(game, deed.seat, at, NUMBERS.home_tile)
    relocate(game, [ship], at)
    draw_event(game, deed.seat, at, [ship])
    make_contacts(game)


@action
def council_gift(deed: Deed) -> Steps:
    stock, price = {resource: deed.means(resource) for resource in GOODS}, NUMBERS.gift_price
    left = dict(stock)
    for _unit in range(min(price, sum(stock.values()))):
        left[max(left, key=left.__getitem__)] -= 1

    suggestion = {
        str(resource): stock[resource] - left[resource] for resource in GOODS if stock[resource] > left[resource]
    }
    lack = _("It takes {count} resources.", count=price)
    deed.charge(
        deed.share(Topic.PAYMENT, _("Paid in what?"), stock, least=price, most=price, suggestion=suggestion, lack=lack)
    )
    yield _("Make a gift to the High Council, for a point")

    deed.empire.gifts += 1


def rate(empire: Empire, one: Resource, other: Resource) -> int:
    return NUMBERS.exchange_rate - empire.investments.count((one, other)) - empire.investments.count((other, one))


@action
def trade_investment(deed: Deed) -> Steps:
    deed.charge(deed.action.price)
    pairs = {
        "/".join(pair): pair for pair in combinations(GOODS, 2) if rate(deed.empire, *pair) > NUMBERS.best_exchange_rate
    }
    pair = deed.pick(Topic.WHAT, _("Which?"), pairs)
    yield _("Invest in the trade between {resources}", resources=[*map(str, pair)])

    deed.empire.investments.append(pair)


@action
def exchange(deed: Deed) -> Steps:
    empire = deed.empire

    def wares(given: Resource) -> list[Resource]:
        return [each for each in GOODS if each is not given and deed.means(given) >= rate(empire, given, each)]

    given = deed.one_of(Topic.GIVE, _("Give what?"), filter(wares, GOODS), lack=_("You cannot afford it."))
    taken = deed.one_of(Topic.TAKE, _("For what?"), wares(given))
    count = deed.number(Topic.AMOUNT, _("How much do you take?"), 1, deed.means(given) // rate(empire, given, taken))
    gain: Price = {taken: count}
    deed.charge({given: count * rate(empire, given, taken)})
    yield _("Get {amounts} from the bank", amounts=priced(gain))

    empire.gain(gain)


@action
def commission(deed: Deed) -> Steps:
    empire = deed.empire
    deed.once_a_round("commission", NUMBERS.commissions)
    others = [kind for kind in actions_left(empire) if kind is not Perk.FREE_ACTION]
    prices: dict[str, Price] = {NEW_ACTION: deed.action.price}
    prices |= {kind: {Resource.CULTURE: NUMBERS.conversion_price} for kind in others}
    source = deed.buy(Topic.WHICH, _("Buy an action, or convert which?"), prices)
    deed.political = None if source == NEW_ACTION else Perk(source)
    yield _("Found a commission")

    empire.actions[Perk.FREE_ACTION] = empire.actions.get(Perk.FREE_ACTION, 0) + 1


@action
def kosme_protection(deed: Deed) -> Steps:
    lent = {HULL_OF[ship.design].size for ship in deed.empire.warships if ship.service is Service.LENT}
    ships = (ship.id for ship in FIXED_SHIPS.values() if ship.on_loan and HULL_OF[ship.id].size not in lent)
    design = deed.buy(Topic.WHAT, _("Which design?"), {ship: {Resource.CULTURE: HULL_OF[ship].price} for ship in ships})
    yield _("Borrow {units} for this round", units={design: 1})

    enlist(deed.game, deed.seat, design, deed.empire.home, Service.LENT)


@action
def import_parts(deed: Deed) -> Steps:
    deed.charge(deed.action.price)
    yield _("Import machine parts")

    deed.empire.gain(dict.fromkeys(CAPACITIES, 1))
