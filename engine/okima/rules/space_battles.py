"""A space battle in the game: who takes part, playing it by hand, and its result."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from data.cards import CardId
from data.okima.catalogue import BUILDINGS, FIXED_SHIPS, HULL_OF, ITEMS, TROOPERS
from data.okima.components import Item
from data.okima.vocabulary import Family, Keyword, Resource, Tally, Works
from engine.core.dice import number
from engine.core.procedure import Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.core.visibility import Owners, Private
from engine.hexes import Position
from engine.okima.combat.approach import approach
from engine.okima.combat.battle import ATTACKER, DEFENDER, Arena, Battle, Side
from engine.okima.combat.by_hand import decide_by_hand
from engine.okima.combat.deployment import deploy, emplace, enter, lay_terrain
from engine.okima.combat.grid import PLANET
from engine.okima.combat.gunnery import BEST_FACE, is_guided
from engine.okima.combat.replay import Replay
from engine.okima.combat.tactics import Captain
from engine.okima.combat.turns import fire, next_piece, take_turn
from engine.okima.rules.encounters import refuge, withdraw
from engine.okima.rules.galaxy import is_cloaked, tile_at
from engine.okima.rules.losses import destroy, places
from engine.okima.rules.perks import is_built_as, is_ship, sheet_of, value_of
from engine.okima.sheets import Build
from engine.okima.state.systems import Colony
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, BattlePlan, Service, Tactic, Unit


def dice_for(game: Okima, purpose: str) -> Callable[[], int]:
    """They follow from the seed like any others. The log shows none, since their number would betray equipment."""
    chance = game.reveal()
    return lambda: chance.face_of(chance.next_die(purpose, BEST_FACE))


def plan_of(game: Okima, seat: Seat, at: Position) -> BattlePlan:
    return BattlePlan() if seat == NEUTRAL else game.empires[seat].plan_at(at)


def best_missile(game: Okima, seat: Seat) -> Item | None:
    """What a missile base fires (209): the dearest that harms any ship."""
    known = set(game.empires[seat].technologies)
    missiles = [item for item in ITEMS.values() if is_guided(item) and Family.BOMBER not in item.families]
    usable = [item for item in missiles if known.issuperset(item.needs) and not item.harmless]
    return max(usable, key=lambda item: (item.range, item.price), default=None)


def emplacements(game: Okima, colony: Colony) -> list[Build]:
    missile = best_missile(game, colony.owner)
    armed = {Works.MISSILE_BASE: missile and missile.id, Works.GUN: BUILDINGS[Works.GUN].weapon}
    return [
        Build(TROOPERS[CardId(each.kind)].id, (weapon,))
        for each in colony.buildings
        if (weapon := armed.get(each.kind))
    ]


@dataclass(frozen=True)
class Force:
    seats: list[Seat]
    ships: list[Unit]


def _lots(game: Okima, at: Position) -> Random:
    chance = game.reveal()
    return Random(number(chance.seed, chance.next_die(f"battlefield|{at}", BEST_FACE)))


def line_up(game: Okima, at: Position, forces: Sequence[Force]) -> Battle:
    """The ships leave the map for as long as the battle lasts."""
    sides = [
        Side(seats=force.seats, can_retreat=refuge(game, force.seats[0], at) is not None, stays=NEUTRAL in force.seats)
        for force in forces
    ]
    plans = {seat: plan_of(game, seat, at) for force in forces for seat in force.seats}
    battle = Battle(sides=sides, plans=plans, planet=PLANET if game.systems[at].planet else None)
    lay_terrain(battle, tile_at(game, at).terrain, _lots(game, at))

    hidden = [
        ship
        for side, force in enumerate(forces)
        for ship in force.ships
        if is_cloaked(game, ship, forces[1 - side].seats[0])
    ]
    colony = game.colonies.get(at)
    for side, force in enumerate(forces):
        for piece in enter(battle, side, [(ship, sheet_of(game, ship).build) for ship in force.ships]):
            piece.is_cloaked = piece.members[0] in hidden
        for ship in force.ships:
            game.roster(ship).remove(ship)
        for build in emplacements(game, colony) if colony and colony.owner in force.seats else ():
            emplace(battle, side, game.colonies[at].owner, build)

    return battle


def buy_mercenaries(game: Okima, at: Position, forces: Sequence[Force]) -> None:
    """They go over to an enemy whose plan pays their full price (54)."""
    hired = [[ship for ship in force.ships if ship.service is Service.MERCENARY] for force in forces]
    for ships, force, enemy in zip(hired, forces, reversed(forces), strict=True):
        buyer = enemy.seats[0]
        for ship in ships if Tactic.BUY_MERCENARIES in plan_of(game, buyer, at).tactics else ():
            if game.empires[buyer].holds(Resource.MONEY) >= (price := FIXED_SHIPS[ship.design].price):
                game.empires[buyer].lose(Resource.MONEY, price)
                game.log(_("{player} buys a mercenary of {other}.", player=buyer, other=ship.owner))
                change_hands(game, ship, buyer)
                force.ships.remove(ship)
                enemy.ships.append(ship)


def change_hands(game: Okima, unit: Unit, owner: Seat) -> None:
    game.remove(unit)
    unit.owner, unit.condition, unit.knacks = owner, None, ()
    game.add(unit)


def fire_from_the_planet(game: Okima, colony: Colony, seat: Seat) -> None:
    """Where there was no space battle, its missile bases and guns fire once, at any range."""
    if not emplacements(game, colony):
        return

    battle = line_up(game, colony.at, [Force([colony.owner], []), Force([seat], game.fleet(seat, colony.at))])
    arena = Arena(battle, dice_for(game, f"battery|{colony.at}"), game.note)
    deploy(arena, _lots(game, colony.at))
    game.log(_("The colony in {system} opens fire on {player}.", system=colony.at, player=seat))
    for piece in battle.pieces:
        if piece.is_emplaced:
            fire(arena, piece, any_range=True)

    _return_to_the_map(game, colony.at, battle)


class SpaceBattle(Procedure):
    """The engine fights it under the plans, unless every side's asks to play it by hand."""

    system: Position
    battle: Private[Battle]
    active: Private[int | None] = None
    """The piece whose turn has begun."""

    @classmethod
    def between(cls, game: Okima, at: Position, defender: Force, attacker: Force) -> "SpaceBattle":
        game.log(_("⚔ {player} attacks {other} in {system}.", player=attacker.seats, other=defender.seats, system=at))
        buy_mercenaries(game, at, [defender, attacker])
        fought = cls(system=at, battle=line_up(game, at, [defender, attacker]))
        approach(fought.arena(game), _lots(game, at))
        return fought

    def known_to(self) -> Owners:
        return self.battle.known_to()

    def arena(self, game: Okima) -> Arena:
        def roll() -> int:
            return dice_for(game, f"battle|{self.system}")()

        return Arena(self.battle, roll, game.note)

    @property
    def is_by_hand(self) -> bool:
        return all(Tactic.BY_HAND in plan.tactics for seat, plan in self.battle.plans.items() if seat != NEUTRAL)

    @step
    def fight(self, game: Okima) -> None:
        game.reveal()
        arena, is_by_hand = self.arena(game), self.is_by_hand
        while piece := next_piece(arena):
            if is_by_hand and piece.owner != NEUTRAL and not piece.is_emplaced:
                self.active = piece.number
                return

            take_turn(arena, piece, Captain(arena, piece).decide())

        self.go_to(self.conclude)

    @step
    def command(self, game: Okima) -> None:
        assert self.active is not None
        arena, piece = self.arena(game), self.battle.pieces[self.active]
        decision = decide_by_hand(self, arena, piece, self.system)
        game.reveal()
        if decision is None:
            plan = self.battle.plans[piece.owner]
            tactics = tuple(tactic for tactic in plan.tactics if tactic is not Tactic.BY_HAND)
            self.battle.plans[piece.owner] = replace(plan, tactics=tactics)

        take_turn(arena, piece, decision or Captain(arena, piece).decide())
        self.active = None
        self.go_to(self.fight)

    @step
    def conclude(self, game: Okima) -> None:
        battle, at = self.battle, self.system
        victor = next((side for side in (DEFENDER, ATTACKER) if battle.has_warships(side)), None)
        winner = None if victor is None else battle.sides[victor].seats[0]
        _report(game, at, battle, winner)
        _return_to_the_map(game, at, battle)
        if victor is not None and winner != NEUTRAL:
            _reward(game, battle, victor)


def _report(game: Okima, at: Position, battle: Battle, winner: Seat | None) -> None:
    if winner:
        game.log(
            _(
                "The battle in {system} goes to {player}, in round {count}.",
                player=winner,
                system=at,
                count=battle.round,
            )
        )
    else:
        game.log(_("Nobody is left to win the battle in {system}.", system=at))

    defender, attacker = (side.seats[0] for side in battle.sides)
    replay = Replay(
        at, game.round, defender, attacker, winner, tuple(battle.terrain), battle.planet, tuple(battle.frames)
    )
    for own, other in (battle.sides, battle.sides[::-1]):
        lost, destroyed = (
            dict(Counter(str(unit.design) for unit in side.fallen)) or _("nothing") for side in (own, other)
        )
        for seat in filter(game.empires.__contains__, own.seats):
            game.empires[seat].replays.append(replay)
            game.tell(
                seat,
                _(
                    "In {system} your side lost {lost}, and destroyed {destroyed}.",
                    system=at,
                    lost=lost,
                    destroyed=destroyed,
                ),
            )


def _return_to_the_map(game: Okima, at: Position, battle: Battle) -> None:
    leaving: dict[Seat, list[Unit]] = {}
    for piece in battle.pieces:
        for unit in piece.members:
            is_own = unit.owner == piece.owner
            unit.condition = piece.condition if unit is piece.members[-1] and piece.damage and is_own else None
            unit.owner, unit.service = piece.owner, unit.service if is_own else Service.REGULAR
            game.roster(unit).append(unit)
            leaving.setdefault(unit.owner, []).extend([unit] * piece.has_left)

    for side, enemy in (battle.sides, battle.sides[::-1]):
        for unit in side.fallen:
            game.roster(unit).append(unit)
            destroy(game, unit, enemy.seats[0], blamed=_blamed(game, battle, enemy))

    for seat in battle.plans:
        game.muster(seat, at)

    for seat, ships in leaving.items():
        if ships and (to := refuge(game, seat, at)):
            troops = (
                [] if game.owner_of(at) == seat else [unit for unit in game.units_at(seat, at) if not is_ship(unit)]
            )
            withdraw(game, [*ships, *troops[: places(game, ships, Keyword.TRANSPORT)]], to)
            game.log(_("Ships of {player} retreat to {system}.", player=seat, system=to))

    for prize in battle.prizes:
        empire = game.empires[prize.captor]
        needs = [
            *HULL_OF[prize.build.design].needs,
            *(need for item in prize.build.items for need in ITEMS[item].needs),
        ]
        learnt = [
            need
            for need in dict.fromkeys(needs)
            if need not in empire.technologies and prize.build.design not in FIXED_SHIPS
        ]
        empire.technologies += learnt
        game.log(_("{player} boards and takes a ship of {other}.", player=prize.captor, other=prize.loser))
        if learnt:
            game.log(_("{player} learns {technologies}.", player=prize.captor, technologies=learnt))


def _blamed(game: Okima, battle: Battle, side: Side) -> Seat | None:
    """Freebooters bring no sanction (288)."""
    ships = [
        unit for piece in battle.pieces if piece.owner in side.seats and piece.is_warship for unit in piece.members
    ]
    return None if ships and all(value_of(game, ship, Keyword.FREEBOOTER) for ship in ships) else side.seats[0]


def loot(fallen: Sequence[Unit]) -> int:
    """A point for each printed hull point, and half for small ships (296)."""
    return sum(HULL_OF[unit.design].hull * (1 if is_built_as(unit, Keyword.SMALL) else 2) for unit in fallen) // 2


def _reward(game: Okima, battle: Battle, victor: int) -> None:
    empire = game.empires[battle.sides[victor].seats[0]]
    empire.count(Tally.BATTLES_WON)
    if points := loot(battle.sides[1 - victor].fallen):
        empire.gain({Resource.MONEY: points, Resource.RESEARCH: points})
        game.tell(empire.seat, _("Your loot is {count} money, and as much research.", count=points))
