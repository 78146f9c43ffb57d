"""The sets and the options of the game."""

from functools import lru_cache

from data.sets import BASE, SetId
from data.ti4 import CATALOGUE, Box
from engine.core.edition import Edition, OptionId
from engine.core.offering import Offering
from engine.core.secrecy import SECRECY
from engine.core.text import _
from engine.core.variants import GameSet, Number, Switch

BASE_GAME = GameSet(
    id=BASE,
    label=_("Base game"),
    description=_("17 factions, for 3 to 6 players."),
    rules="1.2",
)
PROPHECY_OF_KINGS = GameSet(
    id=SetId("pok"),
    label=_("Prophecy of Kings"),
    description=_("Seven more factions, leaders, mechs and exploration, for up to 8 players."),
    rules="2.0",
)
CODICES = GameSet(
    id=SetId("codex"),
    label=_("Codices"),
    description=_("The Keleres, more action cards and relics, and the omega printings."),
    needs=[PROPHECY_OF_KINGS],
)

POINTS = Number(
    id=OptionId("points"),
    label=_("Victory points"),
    description=_("The victory points that win"),
    default=10,
    least=8,
    most=14,
)
REVISED_DIPLOMACY = Switch(
    id=OptionId("revised_diplomacy"),
    label=_("Revised Diplomacy"),
    description=_("Play with the later wording of the Diplomacy strategy card"),
)
TOTAL_WAR = Switch(
    id=OptionId("total_war"),
    label=_("Total War"),
    description=_("Destroyed units add up to victory points"),
    needs=[CODICES],
)
MINOR_FACTIONS = Switch(
    id=OptionId("minor_factions"),
    label=_("Minor Factions"),
    description=_("Guarded homes of other factions lie between the players, and give their commanders"),
    needs=[CODICES],
)
GALACTIC_EVENTS = [
    Switch(
        id=OptionId("age_of_commerce"),
        label=_("Age of Commerce"),
        description=_("Trade at any distance, share technologies, and pile up commodities"),
        needs=[CODICES],
    ),
    Switch(
        id=OptionId("age_of_exploration"),
        label=_("Age of Exploration"),
        description=_("Cheaper relics, and new systems beyond the edge"),
        needs=[CODICES],
    ),
    MINOR_FACTIONS,
    TOTAL_WAR,
]

OFFERING = Offering(
    sets=[BASE_GAME, PROPHECY_OF_KINGS, CODICES], options=[POINTS, REVISED_DIPLOMACY, SECRECY, *GALACTIC_EVENTS]
)
BASE_EDITION = OFFERING.edition()


@lru_cache(maxsize=1024)
def box_of(edition: Edition) -> Box:
    """Raises a `ValueError` for a set or an option of a later release."""
    if unknown := edition.options.keys() - {option.id for option in OFFERING.options}:
        raise ValueError(f"this release has no option {min(unknown)!r}")

    return CATALOGUE.box(edition.sets, [option.id for option in OFFERING.options if option.is_in(edition)])


def playable(edition: Edition) -> Edition:
    """Keeps a game from being loaded without a part of it."""
    box_of(edition)
    return edition
