"""A computer player's style and tastes. They follow from one number, so it keeps no memory."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from data.cards import CardId
from data.okima.catalogue import TECHNOLOGIES

BUILDER_OPENING = "philosophy refineries administration expert_council drives_1"
FIGHTER_OPENING = "light_ships philosophy refineries expert_council administration"

SHIPBUILDING = "mega_construction advanced_construction"
BUILDER_PURSUITS = (
    SHIPBUILDING,
    "heavy_industry mass_production terraforming",
    "multipolar_economy hypercommunication deep_contacts",
    "vision bureaucracy excellence perfect_government celestial_law",
    "drives_3 sensors_3 protection_3",
)
SIDELINES = ("hybrid_war", "deep_contacts", "celestial_law", "sensors_2", "exotic_mining", "economic_hub", "drives_3")
ARMS = ("energy_weapons", "projectiles", "missiles")
FIGHTER_PURSUITS = (
    "protection_3",
    "invasion_tactics",
    "protection_3",
    "drives_2 arms_complex",
    "terraforming excellence robots economic_hub",
    "hybrid_war",
)
FLAGSHIPS = ("cruiser", "cruiser", "battlecruiser", "destroyer", "frigate", "battleship", "carrier", "corvette")


@dataclass(frozen=True)
class Temperament:
    is_fighter: bool
    curriculum: tuple[CardId, ...]
    """Every technology, in the order in which it wants them."""
    flagship: str
    """The model of hull that it likes best."""
    designs_its_own: bool
    is_invader: bool
    government: int
    """Which of those on offer it takes."""


def _with_prerequisites(wanted: str) -> list[CardId]:
    technology = TECHNOLOGIES[CardId(wanted)]
    return [*(_with_prerequisites(technology.after) if technology.after else ()), technology.id]


@lru_cache(maxsize=256)
def temperament_of(number: int) -> Temperament:
    lots, is_fighter = Random(number), bool(number % 2)
    flagship, arms, is_invader = lots.choice(FLAGSHIPS), lots.choice(ARMS), is_fighter and lots.random() < 0.5
    if is_fighter:
        armed = f"drives_1 main_ships {arms}_2" + " defence_groups" * is_invader
        first, *later = lots.sample(FIGHTER_PURSUITS, len(FIGHTER_PURSUITS))
        middle = lots.sample([f"{arms}_3", first, "vision", SHIPBUILDING], 4)
        wishes = [FIGHTER_OPENING, armed, *middle, *(f"{each}_3" for each in ARMS), *later]
    else:
        first, *later = lots.sample(BUILDER_PURSUITS, len(BUILDER_PURSUITS))
        wishes = [BUILDER_OPENING, *lots.sample([lots.choice(SIDELINES), "vision", first], 3), *later]

    wanted = [*" ".join(wishes).split(), *lots.sample([*TECHNOLOGIES], len(TECHNOLOGIES))]
    curriculum = dict.fromkeys(technology for each in wanted for technology in _with_prerequisites(each))
    return Temperament(is_fighter, tuple(curriculum), flagship, lots.random() < 0.8, is_invader, lots.randrange(12))
