"""Puts supposed forces on a copy of the board, and asks the rules what they roll and what they can bear."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count
from typing import TypeAlias, TypeVar

import numpy as np

from data.ti4 import PlanetId, UnitKind
from engine.core.dice import SIDES as FACES
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.ti4.abilities import MODIFIERS, Ability, Timing, settle
from engine.ti4.factions.nekro import TheAlastor
from engine.ti4.odds.battle import Battle
from engine.ti4.odds.forces import (
    COUNT,
    DAMAGED,
    FLAGSHIP,
    KINDS,
    NON_FIGHTERS,
    PASSENGERS,
    SIDES,
    STURDY,
    Numbers,
    Pairs,
    Truths,
    distinct,
    facing,
    one_of_each,
    only,
    size,
)
from engine.ti4.odds.volleys import Armament, Faces, Volley, Volleys, handful
from engine.ti4.rules.battle_report import Die
from engine.ti4.rules.combat import CombatRound
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import hits_absorbed
from engine.ti4.rules.rolls import Gun, Roll, Tally, printed_shots, salvo
from engine.ti4.rules.space_combat import SpaceCombatRound
from engine.ti4.rules.units import UNLIMITED, Cause, sheets_of
from engine.ti4.state import Effect, Game, Unit, UnitId
from engine.ti4.timing import usable

T = TypeVar("T")
Question: TypeAlias = Callable[[Game], T]


class Field:
    """The space of the system, or the planet with the invader's troops on it and their ships above."""

    def __init__(self, battle: Battle, planet: PlanetId | None) -> None:
        self.battle, self.system, self.planet = battle, battle.system, planet
        self.seats = battle.attacker, battle.holder if planet else battle.defender
        self.fighting = UNLIMITED if planet else KINDS

        self._game = battle.game.model_copy()
        self._game.stack = [*battle.game.stack, *([] if planet else [battle.space_combat()])]
        self._effects = [effect for effect in battle.game.effects if not isinstance(effect.ability, TheAlastor)]
        self._scenery = {unit.id: unit for unit in battle.game.units.values() if not self._takes_part(unit)}

        present = [{unit.kind for unit in battle.game.units_in(self.system, seat)} for seat in self.seats]
        self._kinds = [[kind for kind in KINDS if kind in kinds] for kinds in present]

        self._faces: dict[object, Faces] = {}
        self._situations: dict[object, Armament] = {}
        self._armaments: dict[object, Armament] = {}

    def _takes_part(self, unit: Unit) -> bool:
        if unit.system != self.system or unit.kind not in KINDS:
            return False

        return unit.planet == self.planet if unit.planet else unit.owner in self.seats

    def as_it_stands(self) -> Game:
        """The game with its real units, once no infantry fights in space any more."""
        return self.battle.game.model_copy(update={"effects": self._effects})

    def suppose(self, forces: Sequence[int], using: Sequence[Ability] = ()) -> Game:
        """The game with these forces, and these abilities in force. It is good until the next call."""
        game, ids, abilities = self._game, map(UnitId, count(-1, -1)), list(using)
        game.units = dict(self._scenery)

        def place(seat: Seat, kind: UnitKind, planet: PlanetId | None, *, damaged: bool = False) -> UnitId:
            unit = Unit(id=next(ids), owner=seat, kind=kind, system=self.system, planet=planet, damaged=damaged)
            game.units[unit.id] = unit
            return unit.id

        for seat, force in zip(self.seats, forces, strict=True):
            for _passenger in range(PASSENGERS.of(force)):
                place(seat, UnitKind.INFANTRY, None)

            for kind in KINDS:
                planet = self.planet if kind in self.fighting else None
                damaged = DAMAGED[kind].of(force) if kind in STURDY else 0
                placed = [place(seat, kind, planet, damaged=index < damaged) for index in range(COUNT[kind].of(force))]
                if placed and kind.is_ground_force and not planet:
                    abilities.append(TheAlastor(player=seat, joined=placed))

        game.effects = [*self._effects, *(Effect(ability=ability, until=None) for ability in abilities)]
        return game

    def ask(self, question: Question[T], pairs: Pairs, using: Sequence[Ability] = ()) -> tuple[list[T], Numbers]:
        """The answer for each different pair, and which is whose. Strip the pairs of all that has no bearing on it."""
        samples, which = distinct(*pairs)
        return [question(self.suppose(pair, using)) for pair in pairs[:, samples].T.tolist()], which

    def whether(self, question: Question[bool], pairs: Pairs) -> Truths:
        answers, which = self.ask(question, pairs)
        return np.array(answers, bool)[which]

    def both_remain(self, pairs: Pairs) -> Truths:
        return np.asarray(only(pairs, self.fighting).all(axis=0))

    def armed(self, side: int, cause: Cause) -> list[UnitKind]:
        """The kinds that have a bearing on a roll: those that take part, and the flagship with its ability."""
        sheets = sheets_of(self._game, self.seats[side])
        return [kind for kind in self._kinds[side] if kind is UnitKind.FLAGSHIP or printed_shots(sheets[kind], cause)]

    @cached_property
    def first_round(self) -> CombatRound:
        kind = GroundCombatRound if self.planet else SpaceCombatRound
        attacker, defender = self.seats
        return kind(attacker=attacker, defender=defender, system=self.system, planet=self.planet, number=1)

    def roll(self, player: Seat, target: int, cause: Cause) -> Roll:
        seat = self.seats[target]
        return Roll(player=player, target=seat, cause=cause, units=[], system=self.system, planet=self.planet)

    def usable(self, game: Game, event: Procedure) -> list[Ability]:
        """The abilities that the players can use as this begins."""
        return [ability for ability in usable(game, event, Timing.WHEN) if not ability.hidden]

    def guns(self, game: Game, units: list[Unit], target: int, cause: Cause) -> list[Gun]:
        return salvo(game, units, self.seats[target], cause, self.system, self.planet).guns if units else []

    def volley(self, game: Game, units: list[Unit], target: int, cause: Cause) -> Volley:
        """What one player's units score against a side."""
        dice: Counter[Faces] = Counter()
        for faces, gun in self._dice(game, units, target, cause):
            dice[faces] += gun.dice

        return sum((handful(faces, number) for faces, number in dice.items()), Volley())

    def _dice(self, game: Game, units: list[Unit], target: int, cause: Cause) -> list[tuple[Faces, Gun]]:
        guns = self.guns(game, units, target, cause)
        tallies = tuple(
            kind for kind, _method in MODIFIERS[Tally] if game.box.holds(kind.printing) and kind.in_force(game)
        )
        if not tallies:
            return [(Faces.plain(gun), gun) for gun in guns]

        company = tallies, cause, frozenset(unit.kind for unit in units)
        return [(self._tallied(game, company, target, cause, gun), gun) for gun in guns]

    def _tallied(self, game: Game, company: object, target: int, cause: Cause, gun: Gun) -> Faces:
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

    def combat_volleys(self, side: int, pairs: Pairs, using: Sequence[Ability] = ()) -> Volleys:
        """A unit's dice depend on whether its flagship is there, and a flagship's on how many ships it faces.

        So the rules are asked once for each such situation, about one unit of each kind.
        """
        own, enemy = pairs[side], pairs[1 - side]
        situations = FLAGSHIP.of(own) * (1 + size(enemy, NON_FIGHTERS))
        samples, which = distinct(situations)
        met = zip(situations[samples].tolist(), enemy[samples].tolist(), strict=True)
        armaments = [self._armament(side, situation, ships, using) for situation, ships in met]

        units = only(own, self.fighting)
        alike = np.array([armaments.index(armament) for armament in armaments])[which]
        samples, which = distinct(units, alike)
        sorts = zip(alike[samples].tolist(), units[samples].tolist(), strict=True)
        return Volleys([armaments[place].volley(force) for place, force in sorts], which)

    def _armament(self, side: int, situation: int, enemy: int, using: Sequence[Ability]) -> Armament:
        key = side, situation, tuple(ability.key for ability in using)
        if key not in self._situations:
            kinds = [kind for kind in self._kinds[side] if kind in self.fighting and kind is not UnitKind.FLAGSHIP]
            own = one_of_each(kinds) + FLAGSHIP.times(int(situation > 0))
            game = self.suppose(facing(side, own, only(enemy, NON_FIGHTERS)), using)
            rolled = self._dice(game, self.first_round.forces(game, self.seats[side]), 1 - side, Cause.COMBAT)
            dice = {gun.unit.kind: (faces, gun.dice) for faces, gun in rolled}
            self._situations[key] = self._armaments.setdefault(frozenset(dice.items()), Armament(dice))

        return self._situations[key]

    @cached_property
    def armour(self) -> list[Numbers]:
        """By side and sturdy kind, the hits that sustaining cancels: as a rule, and before the enemy's flagship."""
        return [np.array([self._armour(side, enemy) for enemy in ([], [UnitKind.FLAGSHIP])]).T for side in SIDES]

    def _armour(self, side: int, enemy: list[UnitKind]) -> list[int]:
        sturdy = [kind for kind in self._kinds[side] if kind in STURDY and kind in self.fighting]
        if not sturdy:
            return [0] * len(STURDY)

        game = self.suppose(facing(side, one_of_each(sturdy), one_of_each({*enemy} & {*self._kinds[1 - side]})))
        cancels = {ship.kind: hits_absorbed(game, ship) for ship in game.ships_in(self.system, self.seats[side])}
        return [cancels.get(kind, 0) for kind in STURDY]
