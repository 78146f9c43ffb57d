"""Trade goods (322) and contraband (420)."""

from collections.abc import Sequence

from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword, Resource, Tally
from engine.core.text import _
from engine.hexes import Position
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.rules.galaxy import is_cloaked
from engine.okima.rules.losses import free_places
from engine.okima.rules.perks import is_built_as, use
from engine.okima.rules.relations import are_federated
from engine.okima.rules.shipyards import pick_unit, unit_in
from engine.okima.state.systems import Colony
from engine.okima.state.table import Okima
from engine.okima.state.units import Cargo, Unit
from engine.okima.topics import Topic

FLOOD = "flood"
CONTRABAND = (Cargo.CONTRABAND, Cargo.GOLD)


@action
def load_goods(deed: Deed) -> Steps:
    game = deed.game
    empty = [ship for ship in deed.empire.warships if is_built_as(ship, Keyword.TRANSPORT) and not ship.cargo]
    lack = _("It takes a transport without cargo at your colony.")
    transport = pick_unit(deed, (ship for ship in empty if game.owner_of(ship.at) == deed.seat), lack)
    yield _("Load trade goods onto {unit}", unit=unit_in(transport))

    transport.cargo = Cargo.GOODS


@action
def hand_over(deed: Deed) -> Steps:
    holders = [
        ship
        for ship in deed.empire.ships
        if is_built_as(ship, Keyword.TRANSPORT) or is_built_as(ship, Keyword.SURVEYOR)
    ]
    empty = [ship for ship in holders if not ship.cargo]
    giver = pick_unit(deed, (ship for ship in holders if ship.cargo and any(ship.at == other.at for other in empty)))
    taker = pick_unit(deed, (ship for ship in empty if ship.at == giver.at), topic=Topic.WHICH)
    yield _("Hand {cargo} over to {unit}", cargo=str(giver.cargo), unit=unit_in(taker))

    taker.cargo, giver.cargo = giver.cargo, None


def deliver_goods(game: Okima, group: Sequence[Unit]) -> None:
    """Each colony takes goods once."""
    for ship in group:
        colony = game.colonies.get(ship.at)
        if ship.cargo is not Cargo.GOODS or not colony or colony.owner == ship.owner or colony.supplied:
            continue

        if price := free_places(game, ship) * NUMBERS.goods_per_place:
            ship.cargo, colony.supplied = None, True
            game.empires[ship.owner].gain({Resource.MONEY: price})
            game.empires[colony.owner].gain({Resource.MONEY: price // 2})
            game.log(
                _("{player} sells goods in {system} for {count} money.", player=ship.owner, system=ship.at, count=price)
            )


def check_for_contraband(game: Okima, at: Position) -> None:
    """Outside colonies, police seize it and fine its carrier."""
    if at in game.colonies:
        return

    for ship in [ship for seat in game.seats for ship in game.empires[seat].ships if ship.cargo in CONTRABAND]:
        for other in game.others(ship.owner) if ship.at == at else ():
            patrols = (each for each in game.empires[other].civil if each.at == at)
            if not is_cloaked(game, ship, other) and any(use(game, each, Keyword.POLICE) for each in patrols):
                fine = NUMBERS.contraband_fine * (2 if ship.cargo is Cargo.GOLD else 1)
                game.empires[other].gain({Resource.MONEY: game.empires[ship.owner].lose(Resource.MONEY, fine)})
                ship.cargo = None
                game.log(
                    _(
                        "Police of {player} seize contraband of {other} in {system}.",
                        player=other,
                        other=ship.owner,
                        system=at,
                    )
                )
                break


def sell_contraband(game: Okima) -> None:
    """As the movement phase ends. Gold can only flood a market."""
    for seat in game.seats:
        for ship in game.empires[seat].ships:
            colony = game.colonies.get(ship.at)
            if ship.cargo not in CONTRABAND or not colony or colony.pips:
                continue

            floods = f"{FLOOD}/{ship.at}" in game.empires[seat].spent
            is_abroad = colony.owner != seat and not are_federated(game, seat, colony.owner)
            if is_abroad and (floods or ship.cargo is Cargo.CONTRABAND):
                _sell(game, ship, colony, floods=floods)


def _sell(game: Okima, ship: Unit, colony: Colony, *, floods: bool) -> None:
    reward = colony.level * NUMBERS.smuggling_reward
    if floods:
        factor = 2 if ship.cargo is Cargo.GOLD else 1
        reward, colony.pips, ship.cargo = 2 * factor * reward, factor * colony.level, None
    else:
        colony.drained += 1
        ship.cargo = Cargo.GOLD

    game.empires[ship.owner].gain({Resource.MONEY: reward})
    game.empires[ship.owner].count(Tally.DELIVERIES)
    game.log(
        _("{player} sells contraband in {system} for {count} money.", player=ship.owner, system=ship.at, count=reward)
    )


@action
def clear_smuggling(deed: Deed) -> Steps:
    flooded = (colony.at for colony in deed.game.colonies_of(deed.seat) if colony.pips)
    colony = deed.game.colonies[deed.where(flooded, lack=_("No smugglers have flooded a colony of yours."))]
    most = min(colony.pips, deed.means(Resource.MONEY) // NUMBERS.pip_price)
    pips = deed.number(Topic.AMOUNT, _("How many?"), 1, most)
    deed.charge({Resource.MONEY: pips * NUMBERS.pip_price})
    yield _("Remove {count} of the smugglers' pips from {system}", count=pips, system=colony.at)

    colony.pips -= pips
