"""What a computer player designs, and which ships and ground units it builds."""

from data.cards import CardId
from data.okima.catalogue import BLUEPRINTS, FIXED_SHIPS, HULL_OF, ITEMS
from data.okima.components import Item
from data.okima.vocabulary import RANK, Keyword, Mount, Resource, ShipClass
from engine.okima.computer.appraisal import besiegers, firepower, might, toughness
from engine.okima.computer.drafter import Drafter
from engine.okima.computer.economy import LAST_ROUND_TO_INVEST
from engine.okima.rules import blueprints, buildings, shipyards
from engine.okima.rules.income import income
from engine.okima.rules.losses import places
from engine.okima.rules.perks import design_sheet, is_built_as
from engine.okima.rules.relations import camps_of
from engine.okima.sheets import Build, sheet_from
from engine.okima.state.empire import Grant

NOVELTY = 0.12
"""How much better than nothing it takes a component to be, whose effect it cannot weigh."""
SMALLEST_ARMY = 6


def _unlocked(drafter: Drafter) -> list[CardId]:
    known = set(drafter.empire.technologies)
    return [design for design, hull in BLUEPRINTS.items() if known.issuperset(hull.needs)]


def _newest(drafter: Drafter, model: str) -> CardId | None:
    designs = [design for design in _unlocked(drafter) if HULL_OF[design].model == model]
    return max(designs, key=lambda design: HULL_OF[design].advanced, default=None)


def line_ship(drafter: Drafter) -> CardId | None:
    """The design that it builds its fleet of: its favourite, or else the largest that it can."""
    temperament, known = drafter.temperament, set(drafter.empire.technologies)
    is_armed = any(
        item.mount is Mount.WEAPON and item.needs and known.issuperset(item.needs) for item in ITEMS.values()
    )
    if temperament.designs_its_own and is_armed and (design := _newest(drafter, temperament.flagship)):
        return design

    standard = [ship.id for ship in FIXED_SHIPS.values() if ship.price and known.issuperset(ship.needs)]
    liked = [ship for ship in standard if HULL_OF[ship].model == temperament.flagship]
    fighting = [
        ship for ship in standard if HULL_OF[ship].strategic and RANK[HULL_OF[ship].size] <= RANK[ShipClass.MAIN]
    ]
    return max(liked or fighting, key=lambda ship: FIXED_SHIPS[ship].price, default=None)


def _worth(design: CardId, items: tuple[CardId, ...]) -> float:
    sheet = sheet_from(Build(design, items))
    extras = sum(bool(item.keywords or item.tactical) for item in sheet.items if item.mount is not Mount.WEAPON)
    defence = sum(Keyword.POINT_DEFENCE in item.keywords or Keyword.MARKER in item.keywords for item in sheet.items)
    return (firepower(sheet) + 0.2 * defence + 0.1) * toughness(sheet) * (1 + NOVELTY * extras)


def refit(drafter: Drafter, design: CardId, items: list[Item], grant: Grant | None = None) -> bool:
    """The one item that it likes best, if any is an improvement. Its liking varies a little."""
    now = _worth(design, drafter.empire.blueprints.get(design, ()))
    choices = [
        (gain * drafter.lots.uniform(0.4, 1.6), item.id, old)
        for item in items
        for old, fitted in blueprints.refits(drafter.empire, design, item.id).items()
        if (gain := _worth(design, fitted) - now) > 0.05 * now
    ]
    best = sorted(choices, reverse=True)[:3]
    return any(
        drafter.do(blueprints.equip, grant=grant, unit=design, what=item, which=old) for _gain, item, old in best
    )


def _for_sale(drafter: Drafter) -> list[Item]:
    known = set(drafter.empire.technologies)
    return [item for item in ITEMS.values() if item.for_sale and known.issuperset(item.needs)]


def use_refit_bonus(drafter: Drafter, grant: Grant) -> bool:
    items = [ITEMS[item] for item in grant.bonus.ways[0].only if grant.item in (None, item)]
    first = [line_ship(drafter), *(ship.design for ship in drafter.empire.warships)]
    designs = [design for design in dict.fromkeys(first) if design in BLUEPRINTS]
    return any(refit(drafter, design, items, grant) for design in designs if design)


def wanted_might(drafter: Drafter) -> float:
    game, seat = drafter.game, drafter.seat
    besieged = max(besiegers(game, seat).values(), default=0)
    if drafter.temperament.is_fighter:
        return max(1.5 * besieged, min(2.5 * game.round, 7 + game.round / 2) + 5 * bool(camps_of(game, seat)))

    return 1.5 * besieged


def arm(drafter: Drafter) -> None:
    game, empire = drafter.game, drafter.empire
    design, items = line_ship(drafter), _for_sale(drafter)
    if design is None:
        return

    for _ship in range(4):
        is_enough = might(game, empire.warships) >= wanted_might(drafter)
        if is_enough or income(game, drafter.seat)[Resource.MONEY] < 3 or not _launch(drafter, design, items):
            break

    for each in sorted(
        {ship.design for ship in empire.warships}.intersection(BLUEPRINTS), key=lambda d: (d != design, d)
    ):
        for _item in range(4 if game.round <= LAST_ROUND_TO_INVEST else 1):
            if not refit(drafter, each, items):
                break

    if drafter.temperament.is_invader and game.round > 3:
        _raise_an_army(drafter)

    if drafter.has(Resource.MONEY) > 18 and drafter.chance(0.25):
        designs = [
            each
            for each in _unlocked(drafter)
            if HULL_OF[each].strategic and Keyword.CIVIL not in HULL_OF[each].keywords
        ]
        newest = sorted(designs, key=lambda each: HULL_OF[each].advanced or HULL_OF[each].size is ShipClass.MEGA)[-8:]
        if drafter.chance(0.3) or not newest or not _launch(drafter, drafter.lots.choice(newest), items):
            drafter.do(shipyards.build_starbase)


def _launch(drafter: Drafter, design: CardId, items: list[Item]) -> bool:
    """Hangars are filled before another ship is built."""
    game, empire = drafter.game, drafter.empire
    for at in sorted({ship.at for ship in empire.warships}):
        fleet = game.fleet(drafter.seat, at)
        if places(game, fleet, Keyword.HANGAR) > sum(is_built_as(ship, Keyword.SMALL) for ship in fleet) + 1:
            small = [each for each in (*_unlocked(drafter), *FIXED_SHIPS) if Keyword.SMALL in HULL_OF[each].keywords]
            if any(
                drafter.do(shipyards.build_ships, what=each, where=at, amount=2)
                for each in drafter.lots.sample(small, 3)
            ):
                return True

    if design in BLUEPRINTS and not empire.blueprints.get(design) and design_sheet(game, drafter.seat, design).weapons:
        refit(drafter, design, items)

    return drafter.do(shipyards.build_ships, what=design, where=empire.home)


def _raise_an_army(drafter: Drafter) -> None:
    game, empire = drafter.game, drafter.empire
    room = places(game, empire.warships, Keyword.TRANSPORT)
    if room < SMALLEST_ARMY and (transport := _newest(drafter, "transport")):
        drafter.do(shipyards.build_ships, what=transport, where=empire.home)

    for _unit in range(min(4, places(game, empire.warships, Keyword.TRANSPORT) - len(empire.troops))):
        drafter.do(shipyards.raise_troops, where=empire.home, amount=1)


def equip_explorers(drafter: Drafter) -> None:
    """Characters and sensors for its research ships."""
    designs = sorted({ship.design for ship in drafter.empire.civil if is_built_as(ship, Keyword.SURVEYOR)})
    useful = (Keyword.AGENT, Keyword.DIPLOMAT, Keyword.POLICE, Keyword.SENSORS, Keyword.CLOAK)
    for item in _for_sale(drafter):
        for design in designs if any(keyword in item.keywords for keyword in useful) else ():
            if blueprints.KEEP_ALL in blueprints.refits(drafter.empire, design, item.id):
                drafter.do(blueprints.equip, unit=design, what=item.id)

    if drafter.chance(0.3) and income(drafter.game, drafter.seat)[Resource.FOOD] > 6:
        drafter.do(buildings.build_embassy)
