"""The sets and the options of Tug of War, a game of our own making."""

from data.sets import BASE, SetId
from engine.core.edition import OptionId
from engine.core.offering import Offering
from engine.core.text import _
from engine.core.variants import GameSet, Number

BASE_GAME = GameSet(id=BASE, label=_("Base game"), description=_("Two teams, a rope and a die"))
RAIN = GameSet(id=SetId("rain"), label=_("Rain"), description=_("The rope is wet, so every pull is weaker"))
PACES = Number(
    id=OptionId("paces"), label=_("Paces"), description=_("The lead with which a team wins"), default=6, least=2, most=9
)

OFFERING = Offering([BASE_GAME, RAIN], [PACES])
