"""How both sides are taken to fight: to the end, losing their cheapest units first, and spending nothing."""

from typing import Any

from engine.core.question import Answer, Question
from engine.core.topics import CoreTopic
from engine.ti4.cards.technologies.cybernetic import GravitonLaserSystem
from engine.ti4.cards.technologies.warfare import AssaultCannon, MagenDefenseGrid
from engine.ti4.factions.creuss import DimensionalSplicer
from engine.ti4.factions.l1z1x import Harrow
from engine.ti4.factions.letnev import ArcSecundus
from engine.ti4.factions.mentak import Ambush
from engine.ti4.factions.nekro import TheAlastor
from engine.ti4.odds.battle import Battle
from engine.ti4.topics import Topic

ALWAYS_USED = frozenset(
    ability.card for ability in (Ambush, DimensionalSplicer, GravitonLaserSystem, Harrow, MagenDefenseGrid, TheAlastor)
)
"""The optional abilities that help in a battle and cost neither goods nor units."""

MANDATORY = frozenset(ability.card for ability in (ArcSecundus, AssaultCannon))
"""Where a player has the choice of order, they keep to that of the options, which puts these first."""


def answer(battle: Battle, question: Question[Any]) -> Answer:
    match question.topic:
        case CoreTopic.REACT:
            return next(({option.id: 1} for option in question.options if option.id in ALWAYS_USED | MANDATORY), {})
        case Topic.ANNOUNCE_RETREAT:
            return {}
        case Topic.BOMBARD | Topic.LAND:
            return {option.id: option.most for option in question.options if battle.planet in option.parts}
        case Topic.SPACE_CANNON if battle.defender in question.by_id:
            return {battle.defender: 1}
        case _:
            return question.suggest()
