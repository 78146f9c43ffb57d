"""What only agents do (422-435)."""

from collections.abc import Callable
from functools import partial

from data.cards import CardId
from data.okima.catalogue import TECHNOLOGIES
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import GOODS, Keyword, Perk, Resource, Terrain, Works
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed, priced
from engine.okima.reactions import Matter
from engine.okima.rules.buildings import key_of
from engine.okima.rules.characters import (
    culprit,
    exposed_here,
    fee,
    find_unit,
    foreign_colony,
    foreign_ships,
    operative,
    police,
    proceeds,
    require_seen,
    scouted_units,
    standing_bid,
    vigilance,
)
from engine.okima.rules.diplomats import AT_A_COLONY
from engine.okima.rules.encounters import by_lot
from engine.okima.rules.galaxy import has_route, tile_at
from engine.okima.rules.income import colony_yield, dismiss_adviser
from engine.okima.rules.invasion import garrison, militia, storm
from engine.okima.rules.losses import destroy, lower, raze
from engine.okima.rules.networks import AT_A_COLONY_OR_ROUTE, NO_PLACE
from engine.okima.rules.perks import base_price, design_hull, hull_points, perk, value_of
from engine.okima.rules.relations import add_weariness, camps_of, give_ground, weariness, weariness_upkeep
from engine.okima.state.systems import Colony, Mine
from engine.okima.state.units import Unit
from engine.okima.topics import Topic

HAND_CARD = "hand_card"


def _at_a_colony(deed: Deed, is_fit: Callable[[Colony], object] = bool) -> tuple[Unit, Colony]:
    agent = operative(deed, lambda at: (colony := foreign_colony(deed, at)) and is_fit(colony), AT_A_COLONY)
    return agent, deed.game.colonies[agent.at]


def _outrage(deed: Deed, colony: Colony) -> None:
    give_ground(deed.game, colony.owner, culprit(deed, colony.at, colony.owner), purge=True)


@action
def assassination(deed: Deed) -> Steps:
    """The victim bids by standing order. Each of their police and watch levels adds 2."""
    game = deed.game
    agent, colony = _at_a_colony(deed, lambda colony: game.empires[colony.owner].adviser)
    victim = colony.owner
    bid = deed.number(Topic.AMOUNT, _("Your bid"), 1, deed.means(Resource.CULTURE))
    deed.charge(fee(deed, agent.at, bid))
    yield _("Try to assassinate the adviser of {player}", player=victim)

    if proceeds(deed, agent):
        game.reveal()
        _outrage(deed, colony)
        edge = max(
            0, NUMBERS.police_surcharge * vigilance(game, victim, colony.at) - vigilance(game, deed.seat, colony.at)
        )
        defence = standing_bid(game, victim, Matter.GUARD) + edge
        if bid > defence:
            dismiss_adviser(game, victim)
            game.log(_("It succeeds, by {bid} to {other}.", bid=bid, other=defence))
        else:
            game.log(_("It fails, by {bid} to {other}.", bid=bid, other=defence))


@action
def theft(deed: Deed) -> Steps:
    """It takes at most what is there, and a card at random."""
    game = deed.game
    agent = operative(deed, partial(exposed_here, deed), AT_A_COLONY_OR_ROUTE)
    victim = game.empires[deed.whom(exposed_here(deed, agent.at))]
    each = deed.action.price[Resource.CULTURE]
    prices = {str(good): fee(deed, agent.at, each) for good in GOODS} | {
        HAND_CARD: fee(deed, agent.at, NUMBERS.card_theft_price)
    }
    loot = deed.affordable(Topic.WHAT, _("Steal what?"), prices)
    if loot == HAND_CARD:
        deed.charge(prices[loot])
        yield _("Steal a hand card from {player}", player=victim.seat)

        if proceeds(deed, agent) and game.reveal() and victim.hand:
            deed.empire.hand.append(stolen := victim.hand.pop(by_lot(game, "theft", len(victim.hand))))
            for seat in (deed.seat, victim.seat):
                game.tell(seat, _("Stolen: {thing}.", thing=stolen.card))
        return

    most = (deed.means(Resource.CULTURE) - fee(deed, agent.at, 0)[Resource.CULTURE]) // each
    amount = deed.number(Topic.AMOUNT, _("How much do you take?"), 1, max(1, most))
    deed.charge(fee(deed, agent.at, amount * each))
    yield _("Steal {amounts} from {player}", amounts={loot: amount}, player=victim.seat)

    if proceeds(deed, agent):
        game.reveal()
        taken = {Resource(loot): victim.lose(Resource(loot), amount)}
        deed.empire.gain(taken)
        for seat in (deed.seat, victim.seat):
            game.tell(seat, _("Stolen: {thing}.", thing=priced(taken) if any(taken.values()) else _("nothing")))


@action
def mine_route(deed: Deed) -> Steps:
    game = deed.game
    mined = [mine.at for mine in game.mines if mine.owner == deed.seat]

    def can_be_mined(at: Position) -> bool:
        return at not in mined and (has_route(game, at) or tile_at(game, at).terrain is Terrain.ROCKS)

    agent = operative(deed, can_be_mined, NO_PLACE)
    at, strength = agent.at, deed.number(Topic.AMOUNT, _("Of which strength?"), 1, NUMBERS.strongest_mine)
    deed.charge(fee(deed, at))
    yield _("Lay a mine of strength {count} in {system}", count=strength, system=at)

    game.log(_("{player} lays a mine in {system}.", player=deed.seat, system=at))
    if proceeds(deed, agent):
        game.mines.append(Mine(deed.seat, at, strength))


@action
def corruption(deed: Deed) -> Steps:
    game = deed.game
    lack = _("Your agent has to be at a colony with a resource building.")
    agent = operative(deed, lambda at: at in game.colonies and game.colonies[at].all_of(Works.RESOURCE), lack)
    deed.charge(fee(deed, agent.at))
    yield _("Foster corruption in {system}", system=agent.at)

    proceeds(deed, agent)
    for building in game.colonies[agent.at].all_of(Works.RESOURCE):
        deed.empire.gain({building.resource: building.level} if building.resource else {})


@action
def sabotage(deed: Deed) -> Steps:
    game = deed.game

    def wreck(ship: Unit) -> None:
        is_clean = value_of(game, ship, Keyword.DIPLOMAT) and perk(game, deed.seat, Perk.CLEAN_SABOTAGE)
        is_outrage = value_of(game, ship, Keyword.DIPLOMAT) and not is_clean
        destroy(game, ship, blamed=culprit(deed, ship.at, ship.owner) if is_outrage else None)

    def targets(at: Position) -> dict[str, Callable[[], object]]:
        colony, others = foreign_colony(deed, at), game.others(deed.seat)
        works = (each for each in game.structures if each.at == at and each.owner in others)
        return {
            **{key: partial(wreck, ship) for key, ship in foreign_ships(game, deed.seat).items() if ship.at == at},
            **{
                f"{seat}/watch": partial(game.empires[seat].watches.pop, at)
                for seat in others
                if at in game.empires[seat].watches
            },
            **(
                {key_of(colony, each): partial(colony.buildings.remove, each) for each in colony.buildings}
                if colony
                else {}
            ),
            **{f"{each.owner}/{each.kind}": partial(raze, game, each, deed.seat) for each in works},
        }

    agent = operative(deed, targets, _("There is nothing to sabotage at your agent's networks."))
    found = targets(agent.at)
    key = deed.one_of(Topic.WHAT, _("Which?"), found)
    if ship := foreign_ships(game, deed.seat).get(key):
        require_seen(deed, ship)

    deed.charge(fee(deed, agent.at))
    yield _("Sabotage in {system}: {thing}", system=agent.at, thing=key)

    if proceeds(deed, agent):
        found[key]()


@action
def rebellion(deed: Deed) -> Steps:
    game = deed.game
    agent, colony = _at_a_colony(deed)
    owner = colony.owner
    each = deed.action.price[Resource.CULTURE] + police(game, owner, colony.at)
    deed.charge(fee(deed, agent.at, colony.level * NUMBERS.militia_per_level * each - weariness_upkeep(game, owner)))
    yield _("Stir up a rebellion in {system}", system=colony.at)

    if proceeds(deed, agent):
        game.reveal()
        _outrage(deed, colony)
        if storm(game, colony, deed.seat, militia(game, colony, deed.seat), garrison(game, colony)):
            add_weariness(game, owner, colony.level)


@action
def disrupt(deed: Deed) -> Steps:
    game = deed.game

    def targets(at: Position) -> dict[str, tuple[Seat, int]]:
        """Each with its owner, and its hull points as far as they are known."""
        found = {
            key: (ship.owner, hull_points(ship))
            for key, ship in foreign_ships(game, deed.seat).items()
            if ship.at == at
        }
        for sighting in deed.empire.sightings if tile_at(game, at).terrain is Terrain.CLOUDS else ():
            if sighting.seat in game.fleets.get(at, ()):
                seen = sum(design_hull(design) for design, place in sighting.units if place == at)
                real = sum(map(hull_points, game.fleet(sighting.seat, at)))
                found[f"{sighting.seat}/fleet"] = sighting.seat, real or seen

        return found

    agent = operative(deed, targets, _("There is nothing to disrupt where your agents are."))
    at, found = agent.at, targets(agent.at)
    key = deed.buy(Topic.WHAT, _("Which?"), {key: fee(deed, at, hull) for key, (_seat, hull) in found.items()})
    ship = foreign_ships(game, deed.seat).get(key)
    if ship:
        require_seen(deed, ship)
    yield _("Disrupt systems in {system}: {thing}", system=at, thing=key)

    proceeds(deed, agent)
    for unit in [ship] if ship else game.fleet(found[key][0], at):
        unit.slowed += 1


@action
def espionage(deed: Deed) -> Steps:
    """A stolen technology ignores the arrows, and gives no bonus."""
    game, empire = deed.game, deed.empire
    agent, colony = _at_a_colony(deed, lambda colony: colony_yield(game, colony)[Resource.RESEARCH] > 0)
    victim = game.empires[colony.owner]
    halves = {each: TECHNOLOGIES[each].price // 2 for each in victim.technologies if each not in empire.technologies}
    technology: CardId = deed.buy(
        Topic.WHAT, _("Which technology?"), {each: fee(deed, agent.at, half) for each, half in halves.items()}
    )
    yield _("Steal {technology} from {player}", technology=technology, player=victim.seat)

    if proceeds(deed, agent):
        empire.technologies.append(technology)
        victim.lose(Resource.RESEARCH, halves[technology])


@action
def terror(deed: Deed) -> Steps:
    agent, colony = _at_a_colony(deed)
    deed.charge(fee(deed, agent.at, colony.level * deed.action.price[Resource.CULTURE]))
    yield _("Commit a terror attack in {system}", system=colony.at)

    if proceeds(deed, agent):
        _outrage(deed, colony)
        add_weariness(deed.game, colony.owner, 1)
        lower(deed.game, colony)


@action
def demoralise(deed: Deed) -> Steps:
    game = deed.game
    agent, colony = _at_a_colony(deed, lambda colony: camps_of(game, colony.owner))
    deed.charge(fee(deed, agent.at, deed.action.price[Resource.CULTURE] - weariness(game, colony.owner)))
    yield _("Wear down the will of {player} to fight", player=colony.owner)

    if proceeds(deed, agent):
        add_weariness(game, colony.owner, 1)


@action
def subvert_unit(deed: Deed) -> Steps:
    game = deed.game
    scouted = {sighting.seat for sighting in deed.empire.sightings}
    civil = {key: (s.owner, s.design, s.at) for key, s in foreign_ships(game, deed.seat).items() if s.owner in scouted}
    units = civil | scouted_units(deed)

    def prices(here: Position) -> dict[str, dict[Resource, int]]:
        return {
            key: fee(deed, here, 2 * base_price(design)[1] - weariness(game, owner))
            for key, (owner, design, at) in units.items()
            if at == here
        }

    agent = operative(deed, prices, _("Your agent has to be with a unit that you have scouted."))
    owner, design, at = units[deed.buy(Topic.WHAT, _("Which unit?"), prices(agent.at))]
    unit = find_unit(deed, owner, design, at)
    yield _("Subvert {units} of {player} in {system}", units={design: 1}, player=owner, system=at)

    if proceeds(deed, agent) and unit:
        game.reveal()
        destroy(game, unit, blamed=culprit(deed, at, owner) if value_of(game, unit, Keyword.DIPLOMAT) else None)
