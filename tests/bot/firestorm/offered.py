"""The game as it is once players are offered it."""

from copy import copy
from dataclasses import replace

from bot.games.firestorm.module import MODULE

_rules = copy(MODULE.rules)
_rules.offering = MODULE.rules.offering.including_unfinished()
OFFERED = replace(MODULE, rules=_rules)
