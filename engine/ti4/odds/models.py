"""What the triggered abilities of a battle do to its chances. An ability without a model calls for a simulation.

Abilities that only modify dice, hits or armour need none: the rules are asked for those values.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, TypeAlias

import numpy as np

from data.ti4 import UnitKind
from engine.ti4.abilities import Ability
from engine.ti4.cards.technologies.cybernetic import GravitonLaserSystem
from engine.ti4.cards.technologies.upgrades import ReturningInfantry
from engine.ti4.cards.technologies.warfare import AssaultCannon, DuraniumArmor, MagenDefenseGrid, PlasmaScoringTarget
from engine.ti4.factions.creuss import DimensionalSplicer
from engine.ti4.factions.fighting import escorts
from engine.ti4.factions.l1z1x import Harrow
from engine.ti4.factions.letnev import ArcSecundus
from engine.ti4.factions.mentak import AMBUSHERS, Ambush
from engine.ti4.factions.saar import FloatingFactory
from engine.ti4.factions.sardakk import ValkyrieParticleWeave
from engine.ti4.factions.yin import VanHauge
from engine.ti4.odds.field import Field
from engine.ti4.odds.forces import ATTACKER, DEFENDER, KINDS, LARGE_SHIPS, NONE, SHIPS, Force, Forces
from engine.ti4.odds.volleys import Volley, exactly
from engine.ti4.rules.bombardment import bombers
from engine.ti4.rules.units import Cause

Exchange: TypeAlias = tuple[Volley, Volley]
"""What the attacker and the defender score, independently of each other."""

BESIDE_THE_POINT = (ReturningInfantry, FloatingFactory, PlasmaScoringTarget)
"""They trigger in a battle, and have no say in who wins it."""

IN_FORCE = (GravitonLaserSystem, MagenDefenseGrid)
"""All they do is put modifiers in force, for one roll or the first round in which they can be used."""


@dataclass
class Model(ABC):
    of: ClassVar[type[Ability]]

    ability: Ability
    field: Field
    side: int

    def applies(self, forces: Forces, number: int = 1) -> bool:
        return self.ability.is_usable(self.field.suppose(forces), self.field.combat_round(number))


class Opening(Model):
    """At the start of a space combat."""

    @abstractmethod
    def strike(self, forces: Forces) -> Volley | Force:
        """The hits against the enemy, or what is left of it."""


class Escalation(Model):
    """Adds to the hits of a round of ground combat."""

    @abstractmethod
    def escalate(self, forces: Forces, exchange: Exchange) -> list[Exchange]:
        """The cases that the exchange falls into. Their chances add up to its own."""


class Aftermath(Model):
    """Once the player has taken hits."""

    in_rounds_only: ClassVar[bool] = True

    @abstractmethod
    def follow(self, before: Force, after: Force) -> Force:
        """What is left of the force."""


class Assault(Opening):
    of = AssaultCannon

    def strike(self, forces: Forces) -> Force:
        return forces[1 - self.side].after_hit(LARGE_SHIPS, NONE)[0]


class FromAmbush(Opening):
    of = Ambush

    def strike(self, forces: Forces) -> Volley:
        game = self.field.suppose(forces)
        ships = escorts(game, self.field.combat_round(), self.ability.player)
        guns = sorted(self.field.guns(game, ships, 1 - self.side, Cause.ABILITY), key=lambda gun: gun.hits_on)
        return self.field.volley(game, [gun.unit for gun in guns[:AMBUSHERS]], 1 - self.side, Cause.ABILITY)


class Splice(Opening):
    of = DimensionalSplicer

    def strike(self, forces: Forces) -> Force:
        enemy = forces[1 - self.side]
        best = [kind for kind in SHIPS if enemy.size(kind)][-1]
        return enemy.after_hit((best,), self.field.armour(1 - self.side, forces))[0]


class Weave(Escalation):
    of = ValkyrieParticleWeave

    def escalate(self, forces: Forces, exchange: Exchange) -> list[Exchange]:
        own, suffered = exchange[self.side], exchange[1 - self.side].free
        unhurt = own, Volley(suffered[:1])
        hurt = own + Volley(exactly(1)), Volley(np.append(0, suffered[1:]))
        return [(case[self.side], case[1 - self.side]) for case in (unhurt, hurt)]


class Harrowing(Escalation):
    """Infantry fall one for each hit, so it is all one that the bombardment comes a little later."""

    of = Harrow

    @cached_property
    def _by_fleet(self) -> dict[Force, Volley]:
        return {}

    def escalate(self, forces: Forces, exchange: Exchange) -> list[Exchange]:
        fleet = forces[self.side].without(UnitKind.INFANTRY, forces[self.side].size(UnitKind.INFANTRY))
        if fleet not in self._by_fleet:
            is_used = self.applies(forces)
            game = self.field.suppose(forces)
            ships = bombers(game, self.ability.player, self.field.system) if is_used else []
            self._by_fleet[fleet] = self.field.volley(game, ships, DEFENDER, Cause.BOMBARDMENT)

        return [(exchange[ATTACKER] + self._by_fleet[fleet], exchange[DEFENDER])]


class Explosion(Aftermath):
    of = VanHauge
    in_rounds_only = False

    def follow(self, before: Force, after: Force) -> Force:
        return Force(exploded=True) if after.size(UnitKind.FLAGSHIP) < before.size(UnitKind.FLAGSHIP) else after


class Repair(Aftermath):
    """Freshly damaged ships are lost first, so one that was damaged before is there while any damaged one is."""

    of = DuraniumArmor

    def follow(self, before: Force, after: Force) -> Force:
        for slot in reversed(range(len(KINDS))):
            if before.damaged[slot] and after.damaged[slot]:
                return after.repaired(KINDS[slot])

        return after


class SelfRepair(Aftermath):
    """At the start of a round, which is taken as the end of the one before, or of the opening."""

    of = ArcSecundus

    def follow(self, before: Force, after: Force) -> Force:
        return after.repaired(UnitKind.FLAGSHIP)


MODELS = (Assault, FromAmbush, Splice, Weave, Harrowing, Explosion, Repair, SelfRepair)
"""In the order in which one player's abilities resolve."""
