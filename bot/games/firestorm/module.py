"""All that the bot knows of Firestorm."""

from functools import cache
from importlib.resources import files

from bot.games.firestorm.added_cards import CARD_READER
from bot.games.firestorm.deck_verbs import DECK_VERBS
from bot.games.firestorm.dialect import FirestormDialect
from bot.games.firestorm.presenter import FirestormPresenter
from bot.games.firestorm.referee import FirestormReferee, fix_table
from bot.games.firestorm.setup import FirestormSetup
from bot.games.firestorm.tabletop import FirestormTabletop
from bot.games.firestorm.verbs import VERBS
from bot.games.module import GameModule
from bot.lookup.entry import CARD
from bot.lookup.library import Component, Library
from bot.typing.vocabulary import Vocabulary
from data.firestorm.reading import starter_set
from data.rulebook import Rulebook
from data.sets import BASE
from engine.core.edition import Edition
from engine.core.text import _
from engine.firestorm.game import RULES
from engine.firestorm.glossary import name_of
from engine.firestorm.texts import card_lines, type_line


@cache
def _library() -> Library:
    designs, ours = starter_set(), _("This card is our own invention.")
    rulebook = Rulebook.read(files("data.firestorm") / "rules", [BASE], "1", {design.id: BASE for design in designs})
    cards = [Component(CARD, each.id, name_of(each), type_line(each), [*card_lines(each), ours]) for each in designs]
    return Library(rulebook, Vocabulary(RULES.glossary(None)).knowing(design.id for design in designs), cards)


def library_of(_edition: Edition) -> Library:
    return _library()


MODULE = GameModule(
    title=_("Firestorm"),
    rules=RULES,
    setup=FirestormSetup(),
    presenter=FirestormPresenter(),
    tabletop=FirestormTabletop(),
    referee=FirestormReferee(),
    verbs=[*VERBS, *DECK_VERBS, fix_table],
    help=(
        _("**Or type**: `/play`, `/attack`, `/answer`, `/pass`. `/undo` steps back."),
        _("**Look**: `/board`, `/hand`, `/log`, `/game list`"),
        _("**Decks**: `/deck show`, `/deck edit`, `/deck use`. `/orders` says when the game stops for you."),
    ),
    dialect_class=FirestormDialect,
    library=library_of,
    card_reader=CARD_READER,
)
