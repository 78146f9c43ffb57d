"""Fixes to what stands on the board."""

from data.ti4 import PlanetId, Rule, UnitKind, Wormhole
from engine.core.question import Refusal, Seat
from engine.core.text import _, _n
from engine.hexes import Position
from engine.ti4.editions import TOTAL_WAR
from engine.ti4.rules.command_tokens import spare_tokens
from engine.ti4.rules.control import pass_on_legend
from engine.ti4.rules.invasion import Invasion
from engine.ti4.rules.placement import stays_in_space
from engine.ti4.rules.units import count_kinds, create, in_reinforcements, remove, sheets_of
from engine.ti4.state import MECATOL_REX, NEUTRAL, Game, Unit

MOST_OF_A_KIND = 99
"""In one place. Fighters and infantry have no pieces to run out of."""


def add_units(game: Game, player: Seat, kind: UnitKind, count: int, place: str, *, damaged: bool = False) -> None:
    """`place` is a system, for its space area, or a planet. Ships named with a planet go to the space above it.

    A planet that nobody controls comes with the units that are put on it.
    """
    if player == NEUTRAL:
        _check_guards(game, kind, place)

    system, planet = _spot(game, player, kind, place)
    if sheets_of(game, player)[kind].is_structure and not planet and not stays_in_space(game, player, kind):
        raise Refusal(_("{unit} stands on a planet. Name one.", unit=kind), Rule.STRUCTURES)

    left = in_reinforcements(game, player, kind)
    if left is None:
        left = MOST_OF_A_KIND - len(_standing(game, player, kind, place))
    if count > left:
        reason = _("{player} has {units} left to place.", player=player, units={kind.value: left} if left else 0)
        raise Refusal(reason, Rule.COMPONENT_LIMITATIONS)

    if planet and player != NEUTRAL and not _is_invading(game, player, planet):
        _occupy(game, player, planet)

    units = [create(game, player, kind, system, planet) for _unit in range(count)]
    game.log(_("{player} gets {units} at {where}.", player=player, units={kind.value: count}, where=planet or system))
    if damaged:
        _turn_over(game, units, damaged=True)


def remove_units(game: Game, player: Seat, kind: UnitKind, count: int, place: str, *, damaged: bool = False) -> None:
    """Damaged units go only if they are named, or no others are left."""
    there = sorted(_standing(game, player, kind, place), key=lambda unit: unit.damaged)
    units = _so_many([unit for unit in there if unit.damaged or not damaged], count, player, kind, place)

    remove(game, units)
    game.log(_("{player} loses {units} at {where}.", player=player, units={kind.value: count}, where=place))


def set_damage(game: Game, player: Seat, kind: UnitKind, count: int, place: str, *, damaged: bool) -> None:
    others = [unit for unit in _standing(game, player, kind, place) if unit.damaged != damaged]
    _turn_over(game, _so_many(others, count, player, kind, place), damaged=damaged)


def set_owner(game: Game, planet: PlanetId, owner: Seat | None) -> None:
    """The units of others leave the planet, unless they are invading it."""
    for other in (*game.seats, NEUTRAL):
        if other != owner and not _is_invading(game, other, planet) and (units := game.units_on(planet, other)):
            remove(game, units)
            game.log(_("{player} loses {units} at {where}.", player=other, units=count_kinds(units), where=planet))

    if previous := game.planets[planet].owner:
        pass_on_legend(game, planet, previous, owner)

    game.planets[planet].owner = owner
    if owner is None:
        game.planets[planet].exhausted = False
        game.log(_("Nobody controls {planet}.", planet=planet))
        return

    game.log(_("{player} controls {planet}.", player=owner, planet=planet))
    if planet == MECATOL_REX and game.custodians_taken_by is None:
        set_custodians(game, owner)


def turn_planet(game: Game, planet: PlanetId, *, exhausted: bool) -> None:
    if game.planets[planet].owner is None:
        raise Refusal(_("Nobody controls {planet}.", planet=planet))

    game.planets[planet].exhausted = exhausted
    game.log(_("Exhausted: {planets}.", planets=planet) if exhausted else _("Readied: {planets}.", planets=planet))


def set_spoils(game: Game, planet: PlanetId, count: int) -> None:
    if not TOTAL_WAR.of(game.edition):
        raise Refusal(_("{card} is not part of this game.", card=TOTAL_WAR.label))

    game.planets[planet].spoils = count
    game.log(_n("{planet} holds {count} commodity.", "{planet} holds {count} commodities.", count, planet=planet))


def set_custodians(game: Game, taker: Seat | None) -> None:
    if taker is None and game.planets[MECATOL_REX].owner:
        raise Refusal(_("The custodians cannot return while someone controls {planet}.", planet=MECATOL_REX))

    game.custodians_taken_by = taker
    game.log(_("{player} has the custodians token.", player=taker) if taker else _("The custodians are back."))


def set_token(game: Game, player: Seat, system: Position, *, present: bool) -> None:
    tokens = game.systems[system].tokens
    if not present:
        game.systems[system].tokens = [seat for seat in tokens if seat != player]
        game.log(_("{player} has no command token in {system}.", player=player, system=system))
        return

    if player not in tokens:
        if not spare_tokens(game, player):
            reason = _("All command tokens of {player} are in use. Take one out of a pool first.", player=player)
            raise Refusal(reason, Rule.COMPONENT_LIMITATIONS)
        tokens.append(player)

    game.log(_("{player} has a command token in {system}.", player=player, system=system))


def move_wormhole_token(game: Game, wormhole: Wormhole, system: Position | None) -> None:
    if wormhole is Wormhole.GAMMA and not game.box.dormant_tiles:
        raise Refusal(_("{card} is not part of this game.", card=wormhole))

    for other in game.systems.values():
        other.wormhole_tokens = [token for token in other.wormhole_tokens if token is not wormhole]

    if system is None:
        game.log(_("The {wormhole} token is off the board.", wormhole=wormhole))
        return

    game.systems[system].wormhole_tokens.append(wormhole)
    game.log(_("The {wormhole} token lies in {system}.", wormhole=wormhole, system=system))


def _is_invading(game: Game, player: Seat, planet: PlanetId) -> bool:
    invasion = game.find(Invasion)
    return invasion is not None and invasion.player == player and planet in invasion.landed_on


def _check_guards(game: Game, kind: UnitKind, place: str) -> None:
    planet = PlanetId(place)
    card = game.planets.get(planet)
    is_free = card and card.owner is None and game.systems[card.system].minor
    if kind is not UnitKind.INFANTRY or not is_free or any(_is_invading(game, seat, planet) for seat in game.seats):
        raise Refusal(_("Neutral units are infantry, on a minor faction's planet that no player controls or invades."))


def _occupy(game: Game, player: Seat, planet: PlanetId) -> None:
    owner = game.planets[planet].owner
    if any(_is_invading(game, other, planet) for other in game.others(player)) and not game.units_on(planet, player):
        reason = _("{planet} is being invaded. `/admin undo` goes back to before the landing.", planet=planet)
        raise Refusal(reason, Rule.INVASION)

    if owner is None:
        set_owner(game, planet, player)
    elif owner != player:
        reason = _(
            "{owner} controls {planet}. Give it to {player} first, with `/admin fix planet`.",
            owner=owner,
            planet=planet,
            player=player,
        )
        raise Refusal(reason, Rule.CONTROL)


def _spot(game: Game, player: Seat, kind: UnitKind, place: str) -> tuple[Position, PlanetId | None]:
    if place in game.systems:
        return Position(place), None

    planet = PlanetId(place)
    return game.planets[planet].system, None if stays_in_space(game, player, kind) else planet


def _standing(game: Game, player: Seat, kind: UnitKind, place: str) -> list[Unit]:
    system, planet = _spot(game, player, kind, place)
    return [unit for unit in game.units_of(player, kind) if (unit.system, unit.planet) == (system, planet)]


def _so_many(units: list[Unit], count: int, player: Seat, kind: UnitKind, place: str) -> list[Unit]:
    if len(units) < count:
        raise Refusal(
            _(
                "That would take {units} of {player} at {where}, and there are {found} such units.",
                units={kind.value: count},
                player=player,
                where=place,
                found=len(units),
            )
        )

    return units[:count]


def _turn_over(game: Game, units: list[Unit], *, damaged: bool) -> None:
    first = units[0]
    if damaged and not sheets_of(game, first.owner)[first.kind].sustain_damage:
        raise Refusal(_("{unit} cannot be damaged.", unit=first.kind), Rule.SUSTAIN_DAMAGE)

    for unit in units:
        unit.damaged = damaged

    which = _(
        "{units} of {player} at {where}",
        units={first.kind.value: len(units)},
        player=first.owner,
        where=first.planet or first.system,
    )
    game.log(_("Damaged: {which}.", which=which) if damaged else _("Repaired: {which}.", which=which))
