"""Ground battles (153-195). There is no grid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from data.okima.components import Item, Strike, Trooper
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword
from engine.okima.combat.gunnery import BEST_FACE, NEVER, hits_of, roll_for
from engine.okima.state.systems import Building
from engine.okima.state.units import Unit

WORTH_OF_ARMOUR = 0.6
"""A unit repairs if it can expect less damage than this of an attack."""


@dataclass(kw_only=True, eq=False)
class Soldier:
    trooper: Trooper
    full_armour: int
    unit: Unit | None = None
    building: Building | None = None
    missile: Item | None = None
    damage: int = 0
    bonus: int = 0
    is_scouting: bool = False

    @property
    def left(self) -> int:
        """All damage on the ground is projectile damage, so armour and hull go as one."""
        return max(0, self.full_armour + self.trooper.hull - self.damage)

    def has(self, keyword: Keyword) -> bool:
        return keyword in self.trooper.keywords

    def strike_at(self, target: "Soldier") -> Strike | None:
        """To a missile, ground units are light ships and buildings support ships (209)."""
        if self.missile and (volley := self.missile.volley):
            roll = roll_for(volley, int(target.building is not None))
            return Strike(dice=volley.dice, roll=roll, damage=self.missile.projectile + self.missile.energy)

        if self.has(Keyword.FLAK) and not target.has(Keyword.AIRCRAFT):
            return None

        return self.trooper.against_vehicles if target.has(Keyword.VEHICLE) else self.trooper.against_infantry

    def roll_against(self, target: "Soldier", strike: Strike) -> int:
        return strike.roll + (target.has(Keyword.SWARM) and not self.has(Keyword.SCATTER)) - self.bonus

    def expected(self, target: "Soldier") -> float:
        strike = self.strike_at(target)
        if strike is None:
            return 0

        chance = (NEVER - max(2, min(BEST_FACE, self.roll_against(target, strike)))) / BEST_FACE
        return strike.dice * chance * (strike.damage if self.has(Keyword.BARRAGE) else min(strike.damage, target.left))


def standing(soldiers: Sequence[Soldier]) -> list[Soldier]:
    return [soldier for soldier in soldiers if soldier.left]


def holds_out(defenders: Sequence[Soldier]) -> bool:
    return any(not soldier.building or soldier.has(Keyword.BULWARK) for soldier in standing(defenders))


def wound(target: Soldier, damage: int, comrades: Sequence[Soldier] = ()) -> None:
    """What is left over goes on to those of the `comrades` that have the same name (191)."""
    for soldier in (target, *(other for other in comrades if other.trooper is target.trooper)):
        taken = min(damage, soldier.left)
        soldier.damage += taken
        damage -= taken


def targets_for(soldier: Soldier, enemies: Sequence[Soldier]) -> list[Soldier]:
    """A fortress comes first. A frontline covers the rear, and those on a reconnaissance flight (167-187)."""
    enemies = standing(enemies)
    if bulwarks := [enemy for enemy in enemies if enemy.has(Keyword.BULWARK)]:
        return bulwarks

    if not any(enemy.has(Keyword.FRONTLINE) for enemy in enemies):
        return enemies

    hunts_scouts = soldier.has(Keyword.AIRCRAFT) or soldier.has(Keyword.FLAK)
    reached = [enemy for enemy in enemies if soldier.has(Keyword.REACH) or not enemy.has(Keyword.REAR)]
    return [enemy for enemy in reached if hunts_scouts or not enemy.is_scouting]


@dataclass
class GroundBattle:
    defenders: list[Soldier]
    attackers: list[Soldier]
    roll: Callable[[], int]
    waiting: list[Soldier] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return not holds_out(self.defenders) or not standing(self.attackers)

    def fight(self) -> bool:
        """Returns whether the attackers take the colony."""
        for _round in range(NUMBERS.battle_rounds):
            self.waiting = sorted([*self.defenders, *self.attackers], key=lambda each: -each.trooper.initiative)
            for soldier in self.waiting:
                soldier.bonus = 0

            while self.waiting and not self.is_over:
                if (soldier := self.waiting.pop(0)).left:
                    self.act(soldier)

        return not holds_out(self.defenders) and bool(standing(self.attackers))

    def act(self, soldier: Soldier) -> None:
        """It attacks, unless scouting or repairing is worth more."""
        is_defender = soldier in self.defenders
        friends, enemies = (self.defenders, self.attackers) if is_defender else (self.attackers, self.defenders)
        target = self._target(soldier, enemies)
        expected = soldier.expected(target) if target else 0

        helped = [each for each in standing(self.waiting) if each in friends]
        gains = sorted(((self._gain(each, enemies), each) for each in helped), key=lambda pair: -pair[0])
        gains = gains[: soldier.trooper.keywords.get(Keyword.RECON, 0)]
        dented = [
            each for each in standing(friends) if each.has(Keyword.VEHICLE) and 0 < each.damage <= each.full_armour
        ]

        soldier.is_scouting = sum(gain for gain, _friend in gains) > expected
        if soldier.is_scouting:
            for _gain, friend in gains:
                friend.bonus += 1
        elif soldier.has(Keyword.MENDING) and dented and expected < WORTH_OF_ARMOUR:
            dented[0].damage -= 1
        elif target:
            self._attack(soldier, target, enemies)

    def _target(self, soldier: Soldier, enemies: Sequence[Soldier]) -> Soldier | None:
        targets = [enemy for enemy in targets_for(soldier, enemies) if soldier.expected(enemy)]
        return max(targets, key=lambda enemy: (not enemy.building, soldier.expected(enemy), -enemy.left), default=None)

    def _gain(self, friend: Soldier, enemies: Sequence[Soldier]) -> float:
        """What +1 to hit is worth to it."""
        target = self._target(friend, enemies)
        strike = target and friend.strike_at(target)
        return strike.dice * strike.damage / BEST_FACE if strike else 0

    def _attack(self, soldier: Soldier, target: Soldier, enemies: Sequence[Soldier]) -> None:
        strike = soldier.strike_at(target)
        assert strike
        is_explosive = soldier.missile and Keyword.EXPLOSIVE in soldier.missile.keywords
        for _die in range(strike.dice):
            hits = hits_of(self.roll(), soldier.roll_against(target, strike), BEST_FACE if is_explosive else NEVER)
            wound(target, hits * strike.damage, enemies if soldier.has(Keyword.BARRAGE) else ())
