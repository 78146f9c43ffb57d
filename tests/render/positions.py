"""Positions to draw, laid out by hand so that they can be fuller than any played game."""

import random
from functools import cache

from data.ti4 import (
    BASE_BOX,
    TILES,
    Colour,
    Elect,
    Phase,
    Pool,
    Role,
    UnitKind,
    Wormhole,
)
from engine.core.command import apply
from engine.core.table import Awaited
from engine.core.text import Text
from engine.hexes import distance, neighbours
from engine.ti4.computer import command_for
from engine.ti4.editions import OFFERING
from engine.ti4.galaxy import generated
from engine.ti4.rules.battle_report import BattleReport, Die, Volley
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.units import Cause
from engine.ti4.state import Game, LastMove, Law, PlanetCard, Player, System, Unit

SEATS = ("sol", "hacan", "sardakk", "jolnar", "xxcha", "letnev")
NAMES = dict(zip(SEATS, ("Mara", "Jürgen", "Björn", "Priya", "Tom", "Käthe"), strict=True))
AWKWARD_NAMES = ("W" * 32, "李明 さくら", "Александр Македонский 🔥", "محمد", "Ẫ\u0353\u0353ȘǺ gjpq {player}", "")
SPACE_KINDS = [kind for kind in BASE_BOX.unit_kinds if Role.STRUCTURE not in kind.usual_roles]


@cache
def galaxy_for(players):
    return generated(BASE_BOX, players, random.Random(players)).tiles


def opening(seats=SEATS, goal=10):
    tiles = dict(galaxy_for(len(seats)))
    players = {}
    for seat, colour, place_at_table in zip(seats, Colour, BASE_BOX.layouts[len(seats)].homes, strict=False):
        faction = BASE_BOX.factions[seat]
        home = "900" if faction.gate_tile else place_at_table
        tiles[place_at_table] = faction.gate_tile
        tiles[home] = faction.home_tile
        players[seat] = Player(
            colour=colour,
            home=home,
            tokens=dict(zip(Pool, (3, 3, 2), strict=True)),
            technologies=list(faction.starting_technologies),
            secrets=["unveil_flagship"],
            notes=[f"ceasefire/{seat}"],
        )

    game = Game(
        chance=None,
        edition=OFFERING.edition(options={"points": goal}),
        players=players,
        speaker=seats[0],
        round=1,
        phase=Phase.STRATEGY,
        systems={position: System(number=number) for position, number in tiles.items()},
        planets={planet: PlanetCard(system=at) for at, number in tiles.items() for planet in TILES[number].planets},
        strategy_cards=dict.fromkeys(BASE_BOX.strategy_cards, 0),
        objectives=["corner_the_market", "sway_the_council"],
    )
    for seat, player in players.items():
        planets = game.planets_in(player.home)
        for planet in planets:
            game.planets[planet].owner = seat

        for kind, count in BASE_BOX.factions[seat].starting_units.items():
            place(game, seat, player.home, kind, count, planet=None if Role.SHIP in kind.usual_roles else planets[0])

    game.now.awaited = [Awaited(seats[0], Text("Pick a strategy card"))]
    return game


def place(game, seat, system, kind, count=1, *, planet=None, damaged=0):
    for number in range(count):
        game.units_made += 1
        game.units[game.units_made] = Unit(
            id=game.units_made, owner=seat, kind=kind, system=system, planet=planet, damaged=number < damaged
        )


def late_game(seats=SEATS, *, fullness, seed=0):
    """A battle in the action phase. At `fullness` 1, every system and sheet holds all that it can."""
    dice = random.Random(seed)
    game = opening(seats, goal=14 if fullness > 0.5 else 10)
    game.round, game.phase = 9, Phase.ACTION
    game.units.clear()
    game.custodians_taken_by = seats[0]

    public = [card.id for card in BASE_BOX.objectives.values() if card.stage]
    game.objectives = sorted(dice.sample(public, 4 + round(6 * fullness)), key=public.index)
    for seat in seats:
        _fill_sheet(game, seat, dice, fullness)

    for position in game.systems:
        _fill_system(game, position, dice, fullness)

    for card in dice.sample([card for card in BASE_BOX.agendas.values() if card.is_law], round(10 * fullness)):
        law = Law(card=card.id)
        if card.elect is Elect.PLAYER:
            law.owner = dice.choice(seats)
        elif card.elect is Elect.SCORED_SECRET:
            law.objective = "make_an_example_of_their_world"
            game.objectives.append(law.objective)
        elif card.elect is not Elect.FOR_AGAINST:
            law.planet = dice.choice(list(game.planets))

        game.laws.append(law)

    _attack(game, dice, fullness)
    return game


def _fill_sheet(game, seat, dice, fullness):
    player = game.players[seat]
    for _ in range(2 if len(game.players) < 5 else 1):
        player.strategy_cards.append(dice.choice(list(game.strategy_cards)))
        del game.strategy_cards[player.strategy_cards[-1]]

    open_to = [card.id for card in BASE_BOX.technologies.values() if card.faction in (None, seat)]
    secrets = [card.id for card in BASE_BOX.objectives.values() if not card.stage]
    player.technologies = dice.sample(open_to, round(len(open_to) * fullness))
    player.exhausted = [card for card in player.strategy_cards + player.technologies[:1] if dice.random() < 0.5]
    player.scored = dice.sample(game.objectives, 3) + dice.sample(secrets, round(3 * fullness))
    player.notes_in_play = [f"support_for_the_throne/{other}" for other in game.others(seat)[: int(3 * fullness)]]
    player.points = sum(BASE_BOX.objectives[card].points for card in player.scored) + len(player.notes_in_play) + 1
    player.trade_goods = dice.randrange(round(120 * fullness**2) + 2)
    player.passed = dice.random() < 0.4


def _fill_system(game, position, dice, fullness):
    def steps_from_home(seat):
        home = game.players[seat].home
        return (home != position) * 9 if "900" in (home, position) else distance(home, position)

    seat = min(game.players, key=steps_from_home)
    game.systems[position].tokens = [other for other in game.players if dice.random() < fullness**2]
    _muster(game, seat, position, dice, fullness)

    for planet in game.planets_in(position):
        game.planets[planet].owner = seat
        game.planets[planet].exhausted = dice.random() < 0.4
        for kind, most in ((UnitKind.INFANTRY, 14), (UnitKind.PDS, 2), (UnitKind.SPACE_DOCK, 1)):
            if dice.random() < fullness + 0.5 * (kind is UnitKind.INFANTRY):
                place(game, seat, position, kind, dice.randint(1, max(round(most * fullness), 1)), planet=planet)


def _muster(game, seat, position, dice, fullness):
    for kind in SPACE_KINDS:
        if dice.random() < fullness:
            count = dice.randint(1, max(round(kind.pieces * fullness * (2 if kind.pieces > 8 else 1)), 1))
            sturdy = kind in (UnitKind.WAR_SUN, UnitKind.FLAGSHIP, UnitKind.DREADNOUGHT)
            place(game, seat, position, kind, count, damaged=sturdy and dice.random() < fullness)


def _attack(game, dice, fullness):
    target = dice.choice([at for at in game.systems if len(game.planets_in(at)) > 1])
    defender = game.planets[game.planets_in(target)[0]].owner
    attacker = dice.choice(game.others(defender))

    _muster(game, attacker, target, dice, max(fullness, 0.6))
    place(game, attacker, target, UnitKind.INFANTRY, 3, planet=game.planets_in(target)[0])
    game.systems[dice.choice(list(game.systems))].wormhole_tokens = [Wormhole.ALPHA, Wormhole.BETA]

    near = [at for at in neighbours(target) if at in game.systems]
    far = [at for step in near for at in neighbours(step) if at in game.systems and distance(at, target) == 2]
    moved = {kind: sum(unit.kind is kind for unit in game.units_in(target, attacker)) for kind in SPACE_KINDS}
    game.last_move = LastMove(
        player=attacker, system=target, origins=[dice.choice(near), dice.choice(far)], units=moved
    )
    game.active_player, game.active_system = attacker, target
    game.players[attacker].passed = False
    game.now.awaited = [Awaited(attacker, Text("Assign 2 hits"))]


def battle_in(game):
    """The battle of a late game, fought for one round in which a third of the ships are lost."""
    dice = random.Random(0)
    ships = ships_in(game, game.active_system)
    attacker = game.active_player
    defender = next(ship.owner for ship in ships if ship.owner != attacker)

    volleys = []
    for cause in (Cause.ANTI_FIGHTER_BARRAGE, Cause.COMBAT):
        for seat in (attacker, defender):
            rolled = [
                Die(unit=ship.id, kind=ship.kind, hits_on=7, bonus=0, face=dice.randint(1, 10))
                for ship in ships
                if ship.owner == seat and (cause is Cause.COMBAT or ship.kind is UnitKind.DESTROYER)
            ]
            volleys.append(Volley(round=1, player=seat, cause=cause, dice=rolled, hits=sum(die.hits for die in rolled)))

    return BattleReport(
        attacker=attacker,
        defender=defender,
        system=game.active_system,
        planet=None,
        winner=attacker,
        volleys=volleys,
        opening_forces=ships,
        survivors=[ship for ship in ships if ship.id % 3],
    )


def played_out(game):
    """Computer players take the game to its end. Yields the outcome of each command."""
    while game.winner is None:
        seats = [*(offer.partner for offer in game.offers), *game.seats]
        yield apply(game, next(filter(None, (command_for(game, seat) for seat in seats))))
