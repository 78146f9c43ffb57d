"""The one set, and the options."""

from data.sets import BASE
from engine.core.edition import OptionId
from engine.core.offering import Offering
from engine.core.text import _
from engine.core.variants import GameSet, Switch

BASE_GAME = GameSet(
    id=BASE,
    label=_("Reconstruction"),
    description=_("Rebuilt from a player aid. `/rule` says which rules are ours"),
    offered=False,
)
NO_CRISIS = Switch(id=OptionId("no_crisis"), label=_("No crisis"), description=_("Leave out the optional crisis"))

OFFERING = Offering([BASE_GAME], [NO_CRISIS])
