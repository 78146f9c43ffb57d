"""Victory points (483-492). Those for colonies, conquests, advisers and homes last while these are held."""

from enum import StrEnum, auto

from data.cards import CardId
from data.okima.catalogue import FIELDS, TECHNOLOGIES
from data.okima.numbers import NUMBERS
from engine.core.question import Seat
from engine.okima.state.empire import Empire
from engine.okima.state.systems import Colony
from engine.okima.state.table import Okima

HIGHEST_ADVISER_LEVEL = len(NUMBERS.adviser_level_prices) + 1
FIELD_MEMBERS = {
    field: frozenset(technology.id for technology in TECHNOLOGIES.values() if technology.field == field)
    for field in FIELDS
}


class Merit(StrEnum):
    HOMES = "captured_homes"
    CONQUESTS = auto()
    COLONIES = "developed_colonies"
    ADVISER = "developed_adviser"
    WONDER = "completed_wonder"
    FIELDS = "completed_fields"
    CORE = "holding_the_core"
    MILESTONES = auto()
    GOALS = "government_goals"
    TITANS = "destroyed_titans"
    GIFTS = "council_gifts"


def completed_fields(empire: Empire) -> list[CardId]:
    return [field for field, members in FIELD_MEMBERS.items() if members.issubset(empire.technologies)]


def is_developed(colony: Colony) -> bool:
    return colony.level >= NUMBERS.developed_level and len(colony.buildings) >= NUMBERS.developed_buildings


def merits(game: Okima, seat: Seat) -> dict[Merit, int]:
    empire, colonies = game.empires[seat], game.colonies_of(seat)
    conquests = [colony for colony in colonies if colony.founder != seat]
    homes = [colony for colony in conquests if colony.is_homeworld]
    developed = [colony for colony in colonies if is_developed(colony) and colony not in homes]
    return {
        Merit.HOMES: len(homes) * NUMBERS.home_points,
        Merit.CONQUESTS: len(conquests) - len(homes),
        Merit.COLONIES: len(developed) // NUMBERS.colonies_per_point,
        Merit.ADVISER: NUMBERS.adviser_points * (len(empire.adviser) == HIGHEST_ADVISER_LEVEL),
        Merit.WONDER: NUMBERS.wonder_points * empire.has_wonder,
        Merit.FIELDS: len(completed_fields(empire)),
        Merit.CORE: empire.core_points,
        Merit.MILESTONES: len(empire.milestones),
        Merit.GOALS: len(empire.goals) // NUMBERS.goals_per_point,
        Merit.TITANS: empire.titans_destroyed,
        Merit.GIFTS: empire.gifts,
    }


def points(game: Okima, seat: Seat) -> int:
    return sum(merits(game, seat).values())
