"""How both sides are taken to fight: to the end, losing their cheapest units first, and spending nothing."""

from typing import Any

from engine.core.question import Answer, Question
from engine.ti4.cards.technologies.cybernetic import GravitonLaserSystem
from engine.ti4.cards.technologies.warfare import AssaultCannon, MagenDefenseGrid
from engine.ti4.factions.creuss import DimensionalSplicer
from engine.ti4.factions.l1z1x import Harrow
from engine.ti4.factions.letnev import ArcSecundus
from engine.ti4.factions.mentak import Ambush
from engine.ti4.factions.nekro import TheAlastor
from engine.ti4.odds.battle import Battle

ALWAYS_USED = frozenset(
    ability.card for ability in (Ambush, DimensionalSplicer, GravitonLaserSystem, Harrow, MagenDefenseGrid, TheAlastor)
)
"""The optional abilities that help in a battle and cost neither goods nor units."""

MANDATORY = frozenset(ability.card for ability in (ArcSecundus, AssaultCannon))
"""Where a player has the choice of order, they keep to that of the options, which puts these first."""


def answer(battle: Battle, question: Question[Any]) -> Answer:
    match question.topic:
        case "react":
            return next(({option.id: 1} for option in question.options if option.id in ALWAYS_USED | MANDATORY), {})
        case "announce_retreat":
            return {}
        case "bombard" | "land":
            return {option.id: option.most for option in question.options if battle.planet in option.parts}
        case "space_cannon" if battle.defender in question.by_id:
            return {battle.defender: 1}
        case _:
            return question.suggest()
