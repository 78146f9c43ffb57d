"""Sets two forces against each other without a game."""

from collections import Counter
from dataclasses import dataclass

from data.ti4 import BASE_BOX, Anomaly, CardId, Colour, DeckId, PlanetId, Pool, Role, UnitKind
from engine.core.decks import Deck
from engine.core.edition import Edition
from engine.core.odds import Place
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.hexes import CENTRE, Position
from engine.ti4.editions import BASE_EDITION
from engine.ti4.maps import MECATOL_REX_TILE
from engine.ti4.odds.battle import AttackStep, Battle
from engine.ti4.rules.invasion import landing_tolls
from engine.ti4.rules.placement import stays_in_space
from engine.ti4.rules.units import UNLIMITED, create, sheets_of
from engine.ti4.state import MECATOL_REX, Game, Law, PlanetCard, Player, System

MOST_TOKENS = 50
"""Fighters, and infantry, on one side."""

FLEET_POOL = 16
"""Every token that a player has."""

BATTLEFIELD = PlanetId("abyz")
OUTPOST = PlanetId("fria")
"""In the same system. The attacker's structures stand there."""
FAR_AWAY = Position("900")
"""Cards may look for Mecatol Rex. It lies here, adjacent to nothing."""
ANY_NUMBER_OF_PDS = CardId("homeland_defense_act")
"""A side's PDS all stand on one planet here, where in a game they would be spread over several."""
PLAIN = next(number for number, tile in BASE_BOX.tiles.items() if BATTLEFIELD in tile.planets)
NEBULA = next(number for number, tile in BASE_BOX.tiles.items() if Anomaly.NEBULA in tile.anomalies)

SEATS_OF_POWER = {CardId("iihq_modernization"): MECATOL_REX, CardId("ul_the_progenitor"): PlanetId("elysium")}
"""These cards fight only for one planet, so a defender who has one is taken to stand there. A leader is attached."""


@dataclass(frozen=True)
class Side:
    units: dict[UnitKind, int]
    damaged: dict[UnitKind, int]
    """How many of the units."""
    faction: Seat | None = None
    technologies: tuple[CardId, ...] = ()
    leaders: tuple[CardId, ...] = ()
    """Unlocked."""
    relics: tuple[CardId, ...] = ()

    @property
    def has_ships(self) -> bool:
        return any(Role.SHIP in kind.usual_roles and count for kind, count in self.units.items())

    @property
    def has_troops(self) -> bool:
        return any(Role.GROUND_FORCE in kind.usual_roles and count for kind, count in self.units.items())


def stage(
    attacker: Side, defender: Side, place: Place, *, nebula: bool = False, edition: Edition = BASE_EDITION
) -> Battle:
    """Raises a `Refusal` for a battle that no game could hold."""
    _check(attacker, defender, place, nebula=nebula)
    seats = attacker.faction or Seat("attacker"), defender.faction or Seat("defender")
    tokens = {Pool.TACTIC: 0, Pool.FLEET: FLEET_POOL, Pool.STRATEGY: 0}

    game = Game(
        chance=None,
        edition=edition,
        players={
            seat: Player(
                colour=colour,
                home=CENTRE,
                tokens=dict(tokens),
                technologies=list(side.technologies),
                leaders=list(side.leaders),
                relics=list(side.relics),
            )
            for seat, side, colour in zip(seats, (attacker, defender), Colour, strict=False)
        },
        speaker=seats[0],
        active_player=seats[0],
        active_system=CENTRE,
        systems={CENTRE: System(number=NEBULA if nebula else PLAIN), FAR_AWAY: System(number=MECATOL_REX_TILE)},
        planets={
            OUTPOST: PlanetCard(system=CENTRE, owner=seats[0], exhausted=True),
            BATTLEFIELD: PlanetCard(system=CENTRE, owner=seats[1], exhausted=True),
            MECATOL_REX: PlanetCard(system=FAR_AWAY),
        },
        decks={name: Deck(name=name) for name in DeckId},
        laws=[Law(card=ANY_NUMBER_OF_PDS)],
    )
    battlefield = BATTLEFIELD if nebula else _move_to_seat_of_power(game, seats[1])
    deploy(game, seats[0], attacker, CENTRE, OUTPOST)
    deploy(game, seats[1], defender, CENTRE, battlefield)

    if place is Place.SPACE:
        for mech in game.units_of(seats[1], UnitKind.MECH):
            mech.planet = None

    game.players[seats[0]].trade_goods = len(landing_tolls(game, seats[0], [battlefield]))
    planet = None if place is Place.SPACE else battlefield
    first = AttackStep.BOMBARDMENT if place is Place.GROUND else AttackStep.CANNON_OFFENSE
    return Battle(game, *seats, CENTRE, planet, first, keeps_limits=False)


def _move_to_seat_of_power(game: Game, defender: Seat) -> PlanetId:
    """Returns the planet that is fought for."""
    sheet = game.players[defender]
    card = next((card for card in SEATS_OF_POWER if card in (*sheet.technologies, *sheet.leaders)), None)
    if card is None:
        return BATTLEFIELD

    planet = SEATS_OF_POWER[card]
    if planet == MECATOL_REX:
        del game.systems[FAR_AWAY]

    game.planets[planet] = game.planets.pop(BATTLEFIELD)
    game.systems[CENTRE].planet_tokens.append(planet)
    game.custodians_taken_by = defender
    if card in sheet.leaders:
        sheet.leaders.remove(card)
        game.attachments[card] = planet

    return planet


def deploy(game: Game, seat: Seat, side: Side, system: Position, planet: PlanetId | None) -> None:
    """The active player's troops are aboard. Whatever else does not fly stands on the planet."""
    for kind, count in (+Counter(side.units)).items():
        if side.damaged.get(kind) and not sheets_of(game, seat)[kind].sustain_damage:
            raise Refusal(_("{unit}: it cannot sustain damage, so it is never damaged.", unit=kind))

        is_aboard = Role.GROUND_FORCE in kind.usual_roles and seat == game.active_player
        for index in range(count):
            unit = create(game, seat, kind, system, None if is_aboard or stays_in_space(game, seat, kind) else planet)
            unit.damaged = index < side.damaged.get(kind, 0)


def _check(attacker: Side, defender: Side, place: Place, *, nebula: bool) -> None:
    if attacker.faction and attacker.faction == defender.faction:
        raise Refusal(_("Both sides are {faction}. A faction cannot fight itself.", faction=attacker.faction))

    for side in (attacker, defender):
        check_units(side)

    if place is Place.SPACE and not attacker.has_ships:
        raise Refusal(_("The attacker has no ships for a battle in space."))

    if place is not Place.SPACE and not attacker.has_troops:
        raise Refusal(_("The attacker has no infantry to land."))

    if place is not Place.SPACE and nebula:
        raise Refusal(_("A nebula has no planet to fight for."))


def check_units(side: Side) -> None:
    for kind, count in side.units.items():
        most = MOST_TOKENS if kind in UNLIMITED else kind.pieces
        if count > most:
            raise Refusal(_("{units} are too many: a side has up to {most}.", units={kind: count}, most=most))

    for kind, count in side.damaged.items():
        if count > side.units.get(kind, 0):
            raise Refusal(_("{unit}: more are damaged than there are.", unit=kind))

    if side.units.get(UnitKind.FLAGSHIP) and not side.faction:
        raise Refusal(_("Each faction has a flagship of its own. Name the faction."))
