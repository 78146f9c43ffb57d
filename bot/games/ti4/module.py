"""Twilight Imperium 4, as the bot knows it."""

from bot.games.module import GameModule
from bot.games.ti4.lookup.library import library_of
from bot.games.ti4.maps import TI4Maps
from bot.games.ti4.odds.calculator import TI4Calculator
from bot.games.ti4.presenter import TI4Presenter
from bot.games.ti4.referee import TI4Referee
from bot.games.ti4.setup import TI4Setup
from bot.games.ti4.tabletop.any_table import TI4Tabletop
from bot.games.ti4.typing.dialect import GalaxyDialect
from bot.games.ti4.verbs import debts, fixes, galaxy, odds, pictures, tech, turns
from engine.core.text import _
from engine.ti4.game import RULES

MODULE = GameModule(
    title=_("Twilight Imperium 4"),
    rules=RULES,
    setup=TI4Setup(),
    presenter=TI4Presenter(),
    tabletop=TI4Tabletop(),
    referee=TI4Referee(),
    verbs=[*turns.VERBS, *pictures.VERBS, *debts.VERBS, *galaxy.VERBS, *fixes.VERBS, odds.odds, tech.tech],
    help=[
        _("**Or type**: `/activate lodor`, `/move cv, 2 gf`, `/land`, `/produce`, `/pass`. `/undo` steps back."),
        _("**Deal**: `/trade`, `/whisper`, `/debt`, `/show`"),
        _("**Look**: `/board`, `/hand`, `/sheet`, `/system`, `/reach`, `/odds`, `/log`, `/game list`"),
        _("**Save time**: `/orders` and `/plan` answer for you. `/settings` has quiet hours."),
        _("**Look up**: `/rule`, `/card`"),
        _("-# You may be asked with nothing to play, so that nobody can read your hand."),
    ],
    dialect_class=GalaxyDialect,
    library=library_of,
    maps=TI4Maps(),
    odds=TI4Calculator(),
)
