"""Puts supposed forces on a copy of the board, and asks the rules what they roll and what they can bear."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from data.ti4 import PlanetId, UnitKind
from engine.core.dice import SIDES as FACES
from engine.core.question import Seat
from engine.ti4.abilities import MODIFIERS, Ability, settle
from engine.ti4.odds.battle import Battle, Stage
from engine.ti4.odds.effort import QUERY, UNIT_QUERIED, Effort
from engine.ti4.odds.forces import ATTACKER, DEFENDER, KINDS, SHIPS, SLOT, TROOPS, Counts, Force, Forces
from engine.ti4.odds.volleys import Faces, Volley, volley_of
from engine.ti4.rules.battle_report import Die
from engine.ti4.rules.combat import CombatRound, combatants
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import hits_absorbed
from engine.ti4.rules.rolls import Gun, Roll, Tally, salvo
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.units import Cause, sheet_of
from engine.ti4.state import Effect, Game, Unit


class Field:
    """The space of the system, or the planet with the invader's troops on it and their ships above."""

    def __init__(self, battle: Battle, planet: PlanetId | None, effort: Effort) -> None:
        self.battle, self.system, self.planet = battle, battle.system, planet
        self.seats = battle.attacker, battle.holder if planet else battle.defender
        self.fighting = TROOPS if planet else SHIPS
        self.effort = effort

        self._game = battle.game.model_copy()
        present = [self._present(side) for side in (ATTACKER, DEFENDER)]
        self.opening: Forces = Force.of(present[ATTACKER]), Force.of(present[DEFENDER])

        taking_part = {unit.id for units in present for unit in units}
        self._scenery = {unit.id: unit for unit in battle.game.units.values() if unit.id not in taking_part}
        self._pieces = [[self._both_ways(units, kind) for kind in KINDS] for units in present]

        self._bearings: dict[tuple[int, Counts], tuple[int, Counts]] = {}
        self._ways_of_firing: dict[object, int] = {}
        self._volleys: dict[tuple[int, Counts, int], Volley] = {}
        self._barrages: dict[tuple[int, Counts], Volley] = {}
        self._faces: dict[object, Faces] = {}

    def _present(self, side: int) -> list[Unit]:
        game, seat = self._game, self.seats[side]
        aloft = [unit for unit in game.units_in(self.system, seat) if not unit.planet and unit.kind in KINDS]
        if not self.planet:
            return aloft

        landing = self.battle.stage <= Stage.BOMBARDMENT
        landed = [unit for unit in game.units_on(self.planet, seat) if unit.kind in TROOPS]
        return landed + [unit for unit in aloft if side == ATTACKER and (landing or unit.kind.is_ship)]

    def _both_ways(self, units: list[Unit], kind: UnitKind) -> tuple[list[Unit], list[Unit]]:
        planet = self.planet if kind in TROOPS else None
        whole = [replace(unit, damaged=False, planet=planet) for unit in units if unit.kind is kind]
        return whole, [replace(unit, damaged=True) for unit in whole]

    def suppose(self, forces: Forces, using: Sequence[Ability] = ()) -> Game:
        """The game with these forces, and these abilities in force. It is good until the next call."""
        units = dict(self._scenery)
        for force, pieces in zip(forces, self._pieces, strict=True):
            for (whole, damaged), count, hurt in zip(pieces, force.units, force.damaged, strict=True):
                units.update({unit.id: unit for unit in damaged[:hurt] + whole[hurt:count]})

        self.effort.spend(QUERY + UNIT_QUERIED * (len(units) - len(self._scenery)))
        self._game.units = units
        self._game.effects = [*self.battle.game.effects, *(Effect(ability=used, until=None) for used in using)]
        return self._game

    def both_remain(self, forces: Forces) -> bool:
        return all(force.size(*self.fighting) for force in forces)

    def combat_round(self, number: int = 1) -> CombatRound:
        kind = GroundCombatRound if self.planet else SpaceCombatRound
        attacker, defender = self.seats
        return kind(attacker=attacker, defender=defender, system=self.system, planet=self.planet, number=number)

    def roll(self, player: Seat, target: Seat, cause: Cause) -> Roll:
        return Roll(player=player, target=target, cause=cause, units=[], system=self.system, planet=self.planet)

    def volley(self, game: Game, units: list[Unit], target: int, cause: Cause) -> Volley:
        """What one player's units score against a side."""
        guns = self.guns(game, units, target, cause)
        tallies = tuple(kind for kind, _method in MODIFIERS[Tally] if kind.in_force(game))
        if not guns or not tallies:
            return volley_of(guns, Faces.plain)

        company = tallies, cause, target, frozenset(unit.kind for unit in units)
        return volley_of(guns, partial(self._tallied, game, company, self.seats[target], cause))

    def _tallied(self, game: Game, company: object, target: Seat, cause: Cause, gun: Gun) -> Faces:
        """Abilities that change a tally go die by die, so each face is put to them alone."""
        unit = gun.unit
        key = company, unit.owner, unit.kind, gun.hits_on, gun.bonus
        if key not in self._faces:
            roll, tallies = self.roll(unit.owner, target, cause), []
            for face in range(1, FACES + 1):
                roll.dice = [Die(unit=unit.id, kind=unit.kind, hits_on=gun.hits_on, bonus=gun.bonus, face=face)]
                tallies.append(settle(game, Tally(roll, int(roll.dice[0].hits))))
            self._faces[key] = Faces.tallied(tallies)

        return self._faces[key]

    def guns(self, game: Game, units: list[Unit], target: int, cause: Cause) -> list[Gun]:
        return salvo(game, units, self.seats[target], cause, self.system, self.planet).guns if units else []

    def combatants(self, game: Game, side: int) -> list[Unit]:
        return combatants(game, self.seats[side], self.system, self.planet)

    def combat_volley(self, side: int, forces: Forces, using: Sequence[Ability] = ()) -> Volley:
        key = side, forces[side].units, self._bearing(side, forces)[0]
        if using or key not in self._volleys:
            game = self.suppose(forces, using)
            volley = self.volley(game, self.combatants(game, side), 1 - side, Cause.COMBAT)
            return volley if using else self._volleys.setdefault(key, volley)

        return self._volleys[key]

    def barrage(self, side: int, forces: Forces) -> Volley:
        key = side, forces[side].units
        if key not in self._barrages:
            game = self.suppose(forces)
            gunships = [ship for ship in self.combatants(game, side) if sheet_of(game, ship).barrage]
            self._barrages[key] = self.volley(game, gunships, 1 - side, Cause.ANTI_FIGHTER_BARRAGE)

        return self._barrages[key]

    def armour(self, side: int, forces: Forces) -> Counts:
        return self._bearing(side, forces)[1]

    def _bearing(self, side: int, forces: Forces) -> tuple[int, Counts]:
        """How the enemy bears on a side: a number for the way in which it then fires, and its armour.

        It is tried on the side at full strength, which spares asking the rules about every pair of forces.
        """
        enemy = forces[1 - side]
        if (side, enemy.units) not in self._bearings:
            whole = Force(self.opening[side].units)
            game = self.suppose((whole, enemy) if side == ATTACKER else (enemy, whole))
            units = self.combatants(game, side)
            firing = tuple((g.hits_on, g.dice, g.bonus) for g in self.guns(game, units, 1 - side, Cause.COMBAT))
            samples = {SLOT[unit.kind]: unit for unit in units}
            self._bearings[side, enemy.units] = (
                self._ways_of_firing.setdefault(firing, len(self._ways_of_firing)),
                tuple(hits_absorbed(game, samples[slot]) if slot in samples else 0 for slot in SLOT.values()),
            )

        return self._bearings[side, enemy.units]
