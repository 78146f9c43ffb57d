"""What has to hold in every position."""

from collections import Counter
from collections.abc import Iterator

from data.ti3 import PLANETS, UNITS, CardId, Facility, UnitKind
from engine.ti3.rules.action_phase import Turn
from engine.ti3.rules.command_counters import spare_counters
from engine.ti3.rules.facilities import facilities_left
from engine.ti3.rules.limits import first_correction
from engine.ti3.rules.mines import mines_left
from engine.ti3.rules.routes import IMPENETRABLE
from engine.ti3.rules.shock_troops import shock_troops_left
from engine.ti3.rules.trade import can_coexist
from engine.ti3.rules.trade_goods import trade_supply
from engine.ti3.rules.units import CARGO, SHIPS
from engine.ti3.state import NEUTRAL, Game


def census(game: Game) -> Counter[CardId]:
    """Every card that is dealt, wherever it lies. A scored public objective stays where it is."""
    cards = Counter([*game.objectives, *game.objective_deck, *game.set_aside, *game.on_the_table])
    cards.update(law.card for law in game.laws)
    for deck in (game.action_deck, game.political_deck):
        cards.update([*deck.cards, *deck.discards, *deck.purged])
    for player in game.players.values():
        cards.update([*player.action_cards, *player.political_cards, *player.secrets, *player.looking_at])
        cards.update(card for card in player.scored if card not in game.objectives)

    return cards


def violations(game: Game, dealt: Counter[CardId]) -> Iterator[str]:
    """While the galaxy is being built no card is dealt, so an empty count is filled by the first that is not."""
    found = census(game)
    if not dealt:
        dealt.update(found)

    if found != dealt:
        yield f"cards are lost or there twice: {sorted((found - dealt) + (dealt - found))}"

    yield from _pieces(game)
    yield from _supplies(game)
    if game.result is None and isinstance(game.stack[-1], Turn):
        yield from _between_actions(game)


def _pieces(game: Game) -> Iterator[str]:
    for (owner, kind), count in Counter((unit.owner, unit.kind) for unit in game.units.values()).items():
        if count > (UNITS[kind].pieces or count):
            yield f"{owner} has {count} of {kind}"

    for unit in game.units.values():
        ship = game.units.get(unit.aboard) if unit.aboard else None
        if unit.aboard and not (ship and (ship.owner, ship.system) == (unit.owner, unit.system)):
            yield f"{unit} rides no ship"
        if unit.kind in CARGO and bool(unit.planet) == bool(unit.aboard):
            yield f"{unit} is not either on a planet or aboard"
        if unit.planet and (unit.kind in SHIPS or PLANETS[unit.planet].trade_station):
            yield f"{unit} cannot be on that planet"
        if unit.planet and game.planets[unit.planet].system != unit.system:
            yield f"{unit} is not in its planet's system"
        if game.systems[unit.system].tile.anomaly in IMPENETRABLE:
            yield f"{unit} is where nothing can stop"


def _supplies(game: Game) -> Iterator[str]:
    if trade_supply(game) < 0:
        yield "there are more trade goods than in the box"

    if min(mines_left(game), shock_troops_left(game), *(facilities_left(game, kind) for kind in Facility)) < 0:
        yield "there are more mines, shock troops or facilities than in the box"

    for seat, player in game.players.items():
        if min(*player.counters.values(), spare_counters(game, seat), player.trade_goods, player.points) < 0:
            yield f"{seat} has less than nothing of something"
        if len(set(player.technologies)) < len(player.technologies) or len(set(player.scored)) < len(player.scored):
            yield f"{seat} has a technology or an objective twice"

    if any(len(set(system.counters)) < len(system.counters) for system in game.systems.values()):
        yield "a system has two command counters of one player"

    held = [card for player in game.players.values() for card in player.strategy_cards]
    if len(set(held)) < len(held):
        yield "a strategy card is held twice"

    if not can_coexist(game.model_copy(update={"agreements": []}), [each.contracts for each in game.agreements]):
        yield "a trade contract is handed over twice"


def _between_actions(game: Game) -> Iterator[str]:
    if correction := first_correction(game):
        yield f"a limit is not kept: {correction!r}"

    fleets = {(unit.system, unit.owner) for unit in game.units.values() if unit.kind in SHIPS}
    for system, count in Counter(system for system, _owner in fleets).items():
        if count > 1:
            yield f"{system} has {count} fleets"

    for unit in game.units.values():
        if unit.planet and unit.owner != (game.planets[unit.planet].owner or NEUTRAL):
            yield f"{unit} is on another's planet"

    for leader in game.leaders.values():
        ship = game.units.get(leader.aboard) if leader.aboard else None
        hosts = [ship and ship.owner, leader.planet and game.planets[leader.planet].owner]
        if list(filter(None, hosts)) != ([] if leader.captor else [leader.owner]):
            yield f"{leader} is not either a captive, on an own planet or aboard an own ship"

    for planet, card in game.planets.items():
        if card.owner and (card.domain_counters or planet in game.unexplored or planet in game.buried):
            yield f"{planet} is controlled and still has a counter"

    docks = Counter(unit.planet for unit in game.units.values() if unit.kind is UnitKind.SPACE_DOCK and unit.planet)
    yield from (f"{planet} has {count} space docks" for planet, count in docks.items() if count > 1)
