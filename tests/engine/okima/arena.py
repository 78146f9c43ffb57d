"""A battle with its pieces set down by hand, and dice that a test names."""

from collections import Counter

from engine.okima.combat import turns
from engine.okima.combat.battle import Arena, Battle, Side
from engine.okima.combat.deployment import enter
from engine.okima.combat.grid import DOWN, UP
from engine.okima.combat.gunnery import Gunner
from engine.okima.combat.tactics import Captain
from engine.okima.sheets import Build
from engine.okima.state.units import BattlePlan, Retreat, Unit
from tests.engine.okima.scene import counted


class Field:
    """Red faces up and Blue down. A square is written as on the grid, from A1 at the top left."""

    def __init__(self):
        sides = [Side(seats=[seat], can_retreat=True) for seat in ("blue", "red")]
        self.battle = Battle(
            sides=sides, plans=dict.fromkeys(("blue", "red"), BattlePlan(retreat=Retreat.NEVER)), round=1
        )
        self.took_effect, self.rolls, self.usual_roll, self.rolled = set(), [], 1, 0
        self.arena = Arena(self.battle, self._roll, lambda *components: self.took_effect.update(components))

    def _roll(self):
        self.rolled += 1
        return self.rolls.pop(0) if self.rolls else self.usual_roll

    def dice(self, *faces, then=1):
        self.rolls, self.usual_roll, self.rolled = list(faces), then, 0

    def put(self, owner, design, at, items="", count=1, facing=None):
        build = Build(design, tuple(Counter(counted(items)).elements()))
        [piece] = enter(
            self.battle, owner == "red", [(Unit(owner=owner, design=design, at="000"), build) for _ in range(count)]
        )
        piece.square = square(at) if at else None
        piece.facing = facing if facing is not None else UP if owner == "red" else DOWN
        return piece

    def red(self, *how, **more):
        return self.put("red", *how, **more)

    def blue(self, *how, **more):
        return self.put("blue", *how, **more)

    def plan(self, owner="red", **settings):
        self.battle.plans[owner] = BattlePlan(**{"retreat": Retreat.NEVER, **settings})

    def aim(self, piece, target):
        """The dice and the roll of its first weapon, or None."""
        aim = Gunner(self.arena, piece).aim(piece.whole.weapons[0], piece.at, target)
        return aim and (aim.dice, aim.roll)

    def fire(self, piece, *faces, then=1):
        self.dice(*faces, then=then)
        turns.fire(self.arena, piece)

    def begin_turn(self, piece):
        self.battle.queue = [piece.number]
        turns.next_piece(self.arena)

    def turn(self, piece):
        self.begin_turn(piece)
        turns.take_turn(self.arena, piece, Captain(self.arena, piece).decide())


def square(name):
    return ord(name[0]) - ord("A"), int(name[1]) - 1


def left(piece):
    """Shield, armour and hull. None once it is destroyed."""
    return (piece.condition.shield, piece.condition.armour, piece.hull_left) if piece.members else None
