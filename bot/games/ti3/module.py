"""Twilight Imperium 3, as the bot knows it."""

from bot.games.module import GameModule
from bot.games.ti3 import close_ups, fixes, turns
from bot.games.ti3.dialect import TI3Dialect
from bot.games.ti3.library import library_of
from bot.games.ti3.presenter import TI3Presenter
from bot.games.ti3.referee import TI3Referee
from bot.games.ti3.setup import TI3Setup
from bot.games.ti3.tabletop import TI3Tabletop
from engine.core.text import _
from engine.ti3.game import RULES

MODULE = GameModule(
    title=_("Twilight Imperium 3"),
    rules=RULES,
    setup=TI3Setup(),
    presenter=TI3Presenter(),
    tabletop=TI3Tabletop(),
    referee=TI3Referee(),
    verbs=[*turns.VERBS, *close_ups.VERBS, *fixes.VERBS],
    help=[
        _("**Or type**: `/activate 204`, `/move cv`, `/load 2 gf`, `/land`, `/produce`, `/pass`. `/undo` steps back."),
        _("**Look**: `/board`, `/hand`, `/sheet`, `/system`, `/log`, `/game list`"),
        _("**Look up**: `/rule`, `/card`"),
    ],
    dialect_class=TI3Dialect,
    library=library_of,
)
