"""What diplomats do (411-417)."""

from functools import partial

from data.cards import CardId
from data.okima.catalogue import ADVISERS, LAWS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Perk, Resource, Works
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.rules.buildings import building_price, embassy_sites
from engine.okima.rules.cabinet import actions_left
from engine.okima.rules.characters import (
    fee,
    find_unit,
    foreign_colony,
    foreign_home,
    foreign_ships,
    operative,
    proceeds,
    scouted_units,
)
from engine.okima.rules.galaxy import adjacent, structures
from engine.okima.rules.government import political_actions
from engine.okima.rules.perks import base_price, value_of
from engine.okima.rules.production import pay_for_works
from engine.okima.rules.relations import add_weariness, are_hostile, give_ground, weariness
from engine.okima.rules.space_battles import change_hands
from engine.okima.rules.treaties import conclude, may_conclude, terms_of, treaty_in_words, treaty_price
from engine.okima.state.empire import Held
from engine.okima.state.politics import Bribe, Cube, Motion, Pact
from engine.okima.state.systems import Structure
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL
from engine.okima.topics import Topic

WAR_CARD, TAKE_BACK = "war_card", "take_back"
AT_A_HOME = _("Your diplomat has to be at another player's home.")
AT_A_COLONY = _("Your character has to be at another player's colony.")


def has_embassy(game: Okima, seat: Seat, at: Position) -> bool:
    return any(embassy.at == at for embassy in structures(game, Works.EMBASSY, seat))


def _host(deed: Deed, at: Position) -> Seat:
    host = foreign_home(deed, at)
    assert host
    return host


@action
def win_over(deed: Deed) -> Steps:
    game = deed.game
    open_units = {**foreign_ships(game, deed.seat), **{f"{NEUTRAL}/{s.design}/{s.at}": s for s in game.neutrals}}
    units = {key: (unit.owner, unit.design, unit.at) for key, unit in open_units.items()} | scouted_units(deed)

    def prices(here: Position) -> dict[str, dict[Resource, int]]:
        near = (here, *adjacent(game, deed.seat, here))
        return {
            key: {Resource.MONEY: max(0, 2 * base_price(design)[1] - weariness(game, owner)), **fee(deed, here)}
            for key, (owner, design, at) in units.items()
            if at in near
        }

    diplomat = operative(deed, prices, _("Your diplomat has to be near a unit that you know of."))
    key = deed.buy(Topic.WHAT, _("Which unit?"), prices(diplomat.at))
    owner, design, at = units[key]
    unit = find_unit(deed, owner, design, at)
    yield _("Win over {units} of {player} in {system}", units={design: 1}, player=owner, system=at)

    if proceeds(deed, diplomat) and unit:
        change_hands(game, unit, deed.seat)
        if owner != NEUTRAL:
            game.empires[owner].gain({Resource.MONEY: deed.price[Resource.MONEY]})


@action
def bribery(deed: Deed) -> Steps:
    game = deed.game

    def abilities(at: Position) -> list[CardId]:
        host = foreign_home(deed, at)
        adviser = game.empires[host].adviser if host else []
        return adviser if adviser and not ADVISERS[adviser[0]].incorruptible else []

    diplomat = operative(
        deed, abilities, _("Your diplomat has to be at the home of a player whose adviser can be bribed.")
    )
    host, adviser = _host(deed, diplomat.at), abilities(diplomat.at)
    taken = [bribe.ability for bribe in game.bribes if bribe.victim == host]
    level_prices = zip(adviser, (ADVISERS[adviser[0]].price, *NUMBERS.adviser_level_prices), strict=False)
    prices = {each: fee(deed, diplomat.at, price // 2) for each, price in level_prices if each not in taken}
    ability = deed.buy(Topic.WHAT, _("Which ability?"), prices)
    yield _("Bribe the adviser of {player} for {ability}", player=host, ability=ability)

    if proceeds(deed, diplomat):
        before = {seat: political_actions(game, seat) for seat in (deed.seat, host)}
        game.bribes.append(Bribe(deed.seat, host, ability))
        for seat, former in before.items():
            actions = game.empires[seat].actions
            for kind, count in political_actions(game, seat).items():
                actions[kind] = max(0, actions.get(kind, 0) + count - former[kind])


@action
def open_embassy(deed: Deed) -> Steps:
    diplomat = operative(deed, lambda at: at in embassy_sites(deed), _("There is no place for it."))
    pay_for_works(deed, building_price(deed, Works.EMBASSY), diplomat.at)
    yield _("Build {building} in {system}", building=str(Works.EMBASSY), system=diplomat.at)

    if proceeds(deed, diplomat):
        deed.game.structures.append(Structure(Works.EMBASSY, deed.seat, diplomat.at, deed.game.round))


@action
def dialogue(deed: Deed) -> Steps:
    game = deed.game
    diplomat = operative(deed, partial(foreign_colony, deed), AT_A_COLONY)
    colony = game.colonies[diplomat.at]
    yield _("Hold a dialogue with {player} in {system}", player=colony.owner, system=colony.at)

    if proceeds(deed, diplomat):
        times = 1 + has_embassy(game, deed.seat, colony.at)
        deed.empire.gain({Resource.CULTURE: colony.level}, times)
        game.empires[colony.owner].gain({Resource.CULTURE: 1}, times)


@action
def pressure(deed: Deed) -> Steps:
    game, seat = deed.game, deed.seat
    diplomat = operative(deed, partial(foreign_home, deed), AT_A_HOME)
    host, times = _host(deed, diplomat.at), 1 + has_embassy(game, seat, diplomat.at)
    deed.charge(fee(deed, diplomat.at))
    if are_hostile(game, seat, host):
        yield _("Wear down the will of {player} to fight", player=host)

        if proceeds(deed, diplomat):
            add_weariness(game, host, times)
        return

    cards = [WAR_CARD, *(pact for pact in Pact if pact is not Pact.FEDERATION and may_conclude(game, seat, host, pact))]
    own = {f"{TAKE_BACK}/{c.holder}/{c.card}": c for c in game.cubes if c.owner == seat and c.card in (WAR_CARD, *Pact)}
    cube = deed.pick(Topic.WHAT, _("On which card?"), {**{card: Cube(seat, host, card) for card in cards}, **own})
    is_enough = cube.holder == seat and game.cubes.count(cube) + times >= NUMBERS.pressure_needed
    treaty = terms_of(deed, host, Pact(cube.card)) if is_enough and cube.card != WAR_CARD else None
    if treaty:
        deed.charge(treaty_price(game, treaty))
        yield _("Force {treaty}", treaty=treaty_in_words(treaty))
    elif cube.holder == seat:
        yield _("Put pressure on {player}: {card}", player=host, card=cube.card)
    else:
        yield _("Shake off the pressure of {player}: {card}", player=cube.holder, card=cube.card)

    if not proceeds(deed, diplomat):
        return

    count = game.cubes.count(cube) + (times if cube.holder == seat else -times)
    game.cubes = [other for other in game.cubes if other != cube] + [cube] * (0 if is_enough else count)
    if treaty:
        conclude(game, treaty)
    elif is_enough:
        give_ground(game, seat, host)


@action
def influence(deed: Deed) -> Steps:
    game, seat = deed.game, deed.seat
    diplomat = operative(deed, partial(foreign_home, deed), AT_A_HOME)
    host = _host(deed, diplomat.at)
    deed.charge(fee(deed, diplomat.at))

    laws = [*LAWS, *(Motion if has_embassy(game, seat, diplomat.at) else ())]
    placed = {f"{TAKE_BACK}/{c.holder}/{c.card}": c for c in game.cubes if c.owner == host and c.card in laws}
    cubes = {str(law): Cube(seat, host, law) for law in laws}
    cube = deed.pick(Topic.WHAT, _("On which card?"), {**cubes, **placed})
    is_placing = next(iter(deed.answers[Topic.WHAT])) in cubes
    if is_placing:
        yield _("Win a vote of {player} on {law}", player=host, law=cube.card)
    else:
        yield _("Free a vote of {player} on {law}", player=host, law=cube.card)

    if proceeds(deed, diplomat):
        (game.cubes.append if is_placing else game.cubes.remove)(cube)


@action
def support(deed: Deed) -> Steps:
    """It takes no action. With an embassy, it goes the other way too."""
    game, empire = deed.game, deed.empire
    hosts = [game.owner_of(ship.at) for ship in empire.civil if value_of(game, ship, Keyword.DIPLOMAT)]
    guests = [each.owner for each in structures(game, Works.EMBASSY) if game.owner_of(each.at) == deed.seat]
    friend = deed.whom(seat for seat in game.others(deed.seat) if seat in (*hosts, *guests))
    gifts: dict[str, Perk | Held] = {kind: kind for kind in actions_left(empire)}
    gift = deed.pick(Topic.WHAT, _("Give what?"), gifts | {held.card: held for held in empire.hand})
    thing = gift.card if isinstance(gift, Held) else str(gift)
    deed.political = gift if isinstance(gift, Perk) else None
    yield _("Give {thing} to {player}", thing=thing, player=friend)

    receiver = game.empires[friend]
    game.tell(friend, _("{player} gives you {thing}.", player=deed.seat, thing=thing))
    if isinstance(gift, Held):
        empire.hand.remove(gift)
        receiver.hand.append(gift)
    else:
        receiver.actions[gift] = receiver.actions.get(gift, 0) + 1
