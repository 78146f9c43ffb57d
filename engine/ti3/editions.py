"""The sets and the options of the game, with what each needs and excludes."""

from collections.abc import Sequence
from functools import lru_cache

from data.sets import BASE
from data.ti3 import SE, Box
from data.ti3.box import SETS, packed
from engine.core.edition import Edition, OptionId
from engine.core.offering import Offering
from engine.core.secrecy import SECRECY
from engine.core.text import Text, _
from engine.core.variants import Condition, GameSet, Preset, Switch

BASE_GAME = GameSet(id=BASE, label=_("Base game"), description=_("10 races, for 3 to 6 players."), offered=False)
SHATTERED_EMPIRE = GameSet(
    id=SE,
    label=_("Shattered Empire"),
    description=_("4 more races, new systems, cards and options, for up to 8 players."),
    offered=False,
)

OPTIONS: list[Switch] = []
"""In the order of their declaration."""


def _option(
    name: str,
    label: Text,
    description: Text,
    *needs: Condition,
    excludes: Sequence[Condition] = (),
    players: range | None = None,
) -> Switch:
    option = Switch(
        id=OptionId(name), label=label, description=description, needs=needs, excludes=excludes, players=players
    )
    OPTIONS.append(option)
    return option


BUILT_GALAXY = _option("built_galaxy", _("Built galaxy"), _("The players lay the galaxy from secret hands of tiles"))
LONG_WAR = _option("long_war", _("The Long War"), _("Play to 14 victory points, with 14 public objectives"))
NO_IMPERIUM_REX = _option(
    "no_imperium_rex",
    _("Without Imperium Rex"),
    _("The Long War ends with the round of the last objective"),
    LONG_WAR,
)
AGE_OF_EMPIRE = _option(
    "age_of_empire",
    _("Age of Empire"),
    _("All public objectives lie open from the start, and count the rounds"),
    excludes=[NO_IMPERIUM_REX],
)
DISTANT_SUNS = _option("distant_suns", _("Distant Suns"), _("Neutral planets hide dangers and rewards"))
LEADERS = _option("leaders", _("Leaders"), _("Each race has three leaders on the board"))
SABOTAGE_RUNS = _option("sabotage_runs", _("Sabotage Runs"), _("Fighters may try to blow up a war sun"))
HOMEWORLDS = _option("homeworlds", _("Homeworlds"), _("No victory points at all without your home planets"))
STAR_IN_THE_CROWN = _option(
    "star_in_the_crown", _("The Star in the Crown"), _("Imperial gives 1 victory point, not 2"), AGE_OF_EMPIRE
)
ANCIENT_THRONE = _option(
    "ancient_throne",
    _("The Ancient Throne"),
    _("Imperial rewards Mecatol Rex and objectives"),
    AGE_OF_EMPIRE,
    excludes=[STAR_IN_THE_CROWN],
)

LARGER_GALAXY = _option(
    "larger_galaxy", _("Larger galaxy"), _("A fourth ring of systems"), SHATTERED_EMPIRE, players=range(5, 7)
)
IMPERIAL_II = _option(
    "imperial_ii",
    _("Imperial II"),
    _("Imperial rewards Mecatol Rex and objectives"),
    SHATTERED_EMPIRE,
    AGE_OF_EMPIRE,
    excludes=[STAR_IN_THE_CROWN, ANCIENT_THRONE],
)
VARIANT_STRATEGY_CARDS = _option(
    "variant_strategy_cards",
    _("Variant strategy cards"),
    _("Eight other strategy cards, and political cards in hand"),
    SHATTERED_EMPIRE,
    excludes=[STAR_IN_THE_CROWN, ANCIENT_THRONE, IMPERIAL_II],
)
ONE_POINT_FEWER = _option(
    "one_point_fewer",
    _("One point fewer"),
    _("Win with 1 victory point less, as is advised with Bureaucracy"),
    VARIANT_STRATEGY_CARDS,
)
SINGLE_SWAPS = [
    _option(name, label, _("Swap only this card for its namesake"), SHATTERED_EMPIRE, excludes=[VARIANT_STRATEGY_CARDS])
    for name, label in {
        "diplomacy_ii": _("Diplomacy II"),
        "trade_ii": _("Trade II"),
        "warfare_ii": _("Warfare II"),
        "technology_ii": _("Technology II"),
    }.items()
]
VARIANT_OBJECTIVES = _option(
    "variant_objectives", _("Variant objectives"), _("Other public objectives, which reward war"), SHATTERED_EMPIRE
)
RACE_TECHNOLOGIES = _option(
    "race_technologies", _("Race technologies"), _("Each race can buy a technology of its own"), SHATTERED_EMPIRE
)
ARTIFACTS = _option("artifacts", _("Artifacts"), _("Four planets are worth a victory point each"), SHATTERED_EMPIRE)
SHOCK_TROOPS = _option("shock_troops", _("Shock troops"), _("Ground forces can become veterans"), SHATTERED_EMPIRE)
SPACE_MINES = _option("space_mines", _("Space mines"), _("Cruisers can lay mines"), SHATTERED_EMPIRE)
WORMHOLE_NEXUS = _option(
    "wormhole_nexus", _("Wormhole Nexus"), _("A system outside the galaxy, behind every wormhole"), SHATTERED_EMPIRE
)
FACILITIES = _option("facilities", _("Facilities"), _("Colonies and refineries improve planets"), SHATTERED_EMPIRE)
TACTICAL_RETREATS = _option(
    "tactical_retreats", _("Tactical retreats"), _("A defender can activate a system to retreat to"), SHATTERED_EMPIRE
)
NEW_DOMAIN_COUNTERS = _option(
    "new_domain_counters",
    _("New domain counters"),
    _("More dangers and rewards for Distant Suns"),
    SHATTERED_EMPIRE,
    DISTANT_SUNS,
)
TERRITORIAL_DISTANT_SUNS = _option(
    "territorial_distant_suns",
    _("Territorial Distant Suns"),
    _("The milder domain counters lie near the homes"),
    NEW_DOMAIN_COUNTERS,
)
CUSTODIANS = _option("custodians", _("Custodians"), _("Fighters and ground forces guard Mecatol Rex"), SHATTERED_EMPIRE)
VOICE_OF_THE_COUNCIL = _option(
    "voice_of_the_council", _("Voice of the Council"), _("The council can award a victory point"), SHATTERED_EMPIRE
)
SIMULATED_EARLY_TURNS = _option(
    "simulated_early_turns",
    _("Simulated early turns"),
    _("Everyone starts with two more systems and more units"),
    SHATTERED_EMPIRE,
)


def _with(*options: Switch) -> dict[OptionId, bool]:
    return {option.id: True for option in options}


PRESETS = [
    Preset(
        id="explorers",
        label=_("Explorers"),
        description=_("The base game with Distant Suns, leaders and sabotage runs"),
        options=_with(DISTANT_SUNS, LEADERS, SABOTAGE_RUNS),
    ),
    Preset(
        id="new_order",
        label=_("New order"),
        description=_("Shattered Empire's strategy cards, objectives, race technologies and artifacts"),
        sets=[SE],
        options=_with(VARIANT_STRATEGY_CARDS, ONE_POINT_FEWER, VARIANT_OBJECTIVES, RACE_TECHNOLOGIES, ARTIFACTS),
    ),
    Preset(
        id="quick_start",
        label=_("Quick start"),
        description=_("Open objectives, Imperial II and simulated early turns"),
        sets=[SE],
        options=_with(AGE_OF_EMPIRE, IMPERIAL_II, SIMULATED_EARLY_TURNS),
    ),
]

OFFERING = Offering(sets=[BASE_GAME, SHATTERED_EMPIRE], options=[*OPTIONS, SECRECY], presets=PRESETS)


@lru_cache(maxsize=1024)
def box_of(edition: Edition) -> Box:
    """Raises a `ValueError` for a set or an option of a later release."""
    if unknown := {*edition.sets, *edition.options} - {*SETS, *(option.id for option in OFFERING.options)}:
        raise ValueError(f"this release has no set or option {min(unknown)!r}")

    return packed(edition.sets, frozenset(option.id for option in OPTIONS if option.is_in(edition)))


def playable(edition: Edition) -> Edition:
    """Keeps a game from being loaded without a part of it."""
    box_of(edition)
    return edition
