"""Asks the rules what supposed forces roll, and what they can bear."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from data.ti4 import CardId, UnitKind
from engine.core.abilities.queries import settle
from engine.core.dice import SIDES as FACES
from engine.core.question import Seat
from engine.ti4.abilities import Ability
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import SIDES, Numbers, Pairs, distinct, facing
from engine.ti4.odds.models import Model
from engine.ti4.odds.relevance import held
from engine.ti4.odds.volleys import Armament, Faces, Volley, Volleys, handful
from engine.ti4.rules.battle_report import Die
from engine.ti4.rules.hits import MaySustain, hits_absorbed
from engine.ti4.rules.rolls import Gun, Salvo, Tally, printed_shots, salvo
from engine.ti4.rules.units import UNIT_ABILITIES, Cause, sheets_of
from engine.ti4.state import Game, Unit


class Arsenal:
    def __init__(self, field: Field) -> None:
        self.field, self.layout = field, field.layout
        self.binding: list[CardId] = []
        """The cards that have been seen to send hits past the fighters that would have taken them."""

        self.leading = [field.with_sway(side, frozenset({Salvo, Tally})) for side in SIDES]
        """By side, the kinds whose presence may change the dice of a round."""
        self.piercing = [field.with_sway(1 - side, frozenset({MaySustain})) for side in SIDES]
        """By side, the enemy's kinds whose presence may change its armour."""

        self._faces: dict[object, Faces] = {}
        self._situations: dict[object, Armament] = {}
        self._armaments: dict[object, Armament] = {}

    def armed(self, side: int, pairs: Pairs, cause: Cause) -> Pairs:
        """All that has a bearing on a roll of one side's: its units that take part, and any shields and abilities."""
        sheets = sheets_of(self.field.battle.game, self.field.seats[side])
        rolling = [kind for kind in self.field.kinds[side] if printed_shots(sheets[kind], cause)]

        armed = self.onlookers(pairs)
        armed[side] = self.layout.without(armed[side], rolling) + self.layout.only(pairs[side], rolling)
        for gunners in (
            self.layout.passengers[kind] for kind in self.field.aboard[side] if printed_shots(sheets[kind], cause)
        ):
            armed[side] = gunners.set(armed[side], gunners.of(pairs[side]))

        return armed

    def onlookers(self, pairs: Pairs) -> Pairs:
        """One of each kind that has a shield or an ability."""
        return np.array([self.layout.up_to(1, pairs[side], self._telling[side]) for side in SIDES])

    @cached_property
    def _telling(self) -> list[list[UnitKind]]:
        return [[*self.field.telling[side], *self.shielding(side)] for side in SIDES]

    def shielding(self, side: int) -> list[UnitKind]:
        sheets = sheets_of(self.field.battle.game, self.field.seats[side])
        return [kind for kind in self.field.kinds[side] if sheets[kind].planetary_shield]

    def volley(self, game: Game, units: list[Unit], target: int, cause: Cause) -> Volley:
        """What one player's units score against a side."""
        dice: Counter[Faces] = Counter()
        for faces, gun in self._dice(game, units, target, cause):
            rerolls = cause in UNIT_ABILITIES and gun.unit.owner in self._rerolling
            dice[faces.with_misses_rerolled() if rerolls else faces] += gun.dice

        return sum((handful(faces, number) for faces, number in dice.items()), Volley())

    @cached_property
    def _rerolling(self) -> list[Seat]:
        battle = self.field.battle
        return [seat for seat in battle.game.seats if held(battle, seat, [Model.REROLLS_MISSES])]

    def _dice(self, game: Game, units: list[Unit], target: int, cause: Cause) -> list[tuple[Faces, Gun]]:
        field = self.field
        guns = salvo(game, units, field.seats[target], cause, field.system, field.planet).guns if units else []
        kinds = [kind for kind, _method in Game.repertoire.modifiers[Tally] if game.box.holds(kind.printing)]
        tallying = [ability for kind in kinds for ability in kind.in_force(game)]
        if not tallying:
            return [(Faces.plain(gun), gun) for gun in guns]

        present = frozenset((unit.owner, unit.kind) for unit in game.units_in(field.system))
        company = tuple(ability.key for ability in tallying), cause, present
        dice = [(self._tallied(game, company, target, cause, gun), gun) for gun in guns]
        if any(faces.bound for faces, _gun in dice) and UnitKind.FIGHTER in field.kinds[target]:
            own = [ability.card for ability in tallying if ability.player == units[0].owner]
            self.binding = list(dict.fromkeys([*self.binding, *own]))

        return dice

    def _tallied(self, game: Game, company: object, target: int, cause: Cause, gun: Gun) -> Faces:
        """Abilities that change a tally go die by die, so each face is put to them alone."""
        unit = gun.unit
        key = company, unit.owner, unit.kind, gun.hits_on, gun.bonus
        if key not in self._faces:
            roll, tallies = self.field.roll(unit.owner, target, cause), []
            for face in range(1, FACES + 1):
                roll.dice = [Die(unit=unit.id, kind=unit.kind, hits_on=gun.hits_on, bonus=gun.bonus, face=face)]
                tallies.append(settle(game, Tally(roll, int(roll.dice[0].hits))))
            self._faces[key] = Faces.tallied(tallies)

        return self._faces[key]

    def combat_volleys(self, side: int, pairs: Pairs, using: Sequence[Ability] = ()) -> Volleys:
        """Dice depend on which units with an ability are there, and beside such a unit on how many enemies it faces.

        So the rules are asked once for each such situation, about one unit of each kind.
        """
        layout, own, enemy = self.layout, pairs[side], pairs[1 - side]
        ours, theirs = self.leading[side], self.leading[1 - side]
        led = layout.pattern(own, ours)
        faced = layout.size(enemy, layout.non_fighters if ours else ()) * (led > 0)
        situations = (faced << len(theirs) | layout.pattern(enemy, theirs)) << len(ours) | led

        samples, which = distinct(situations)
        leaders = layout.up_to(1, own[samples], ours)
        met = zip(situations[samples].tolist(), leaders.tolist(), enemy[samples].tolist(), strict=True)
        armaments = [self._armament(side, situation, led_by, foes, using) for situation, led_by, foes in met]

        units = layout.only(own, self.field.fighting)
        alike = np.array([armaments.index(armament) for armament in armaments])[which]
        samples, which = distinct(units, alike)
        sorts = zip(alike[samples].tolist(), units[samples].tolist(), strict=True)
        return Volleys([armaments[place].volley(force) for place, force in sorts], which)

    def _armament(self, side: int, situation: int, leaders: int, enemy: int, using: Sequence[Ability]) -> Armament:
        field, layout = self.field, self.layout
        key = side, situation, tuple(ability.key for ability in using)
        if key not in self._situations:
            others = [kind for kind in field.kinds[side] if kind in field.fighting and kind not in self.leading[side]]
            enemies = layout.only(enemy, [*layout.non_fighters, *self.leading[1 - side]])
            game = field.suppose(facing(side, leaders + layout.one_of_each(others), enemies), using)
            rolled = self._dice(game, field.combat.forces(game, field.seats[side]), 1 - side, Cause.COMBAT)
            dice = {gun.unit.kind: (faces, gun.dice) for faces, gun in rolled}
            self._situations[key] = self._armaments.setdefault(frozenset(dice.items()), Armament(layout, dice))

        return self._situations[key]

    @cached_property
    def armour(self) -> list[Numbers]:
        """By side, sturdy kind and pattern of the enemy's piercing kinds, the hits that sustaining cancels."""
        enemies = [self.layout.patterns(self.piercing[side]).tolist() for side in SIDES]
        return [np.array([self._armour(side, enemy) for enemy in enemies[side]], np.int64).T for side in SIDES]

    def _armour(self, side: int, enemy: int) -> list[int]:
        field, sturdy = self.field, self.layout.sturdy
        game = field.suppose(facing(side, self.layout.one_of_each({*sturdy} & {*field.kinds[side]}), enemy))
        cancels = {unit.kind: hits_absorbed(game, unit) for unit in field.combat.forces(game, field.seats[side])}
        return [cancels.get(kind, 0) for kind in sturdy]
