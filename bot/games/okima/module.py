"""All that the bot knows of Gates of Okima."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.module import GameModule
from bot.games.okima import designer, fixes, listing
from bot.games.okima.library import library_of
from bot.games.okima.naming import OkimaDialect
from bot.games.okima.presenter import OkimaPresenter
from bot.games.okima.tabletop import OkimaTabletop
from bot.games.referee import Referee
from bot.games.setup import Setup
from bot.store.games import Player
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _
from engine.okima.editions import NO_CRISIS
from engine.okima.game import RULES
from engine.okima.setup import new_game
from engine.okima.state.table import Okima


class OkimaSetup(Setup[Okima]):
    advice = (
        _("This game is a reconstruction from a player aid. `/rule` says which rules are stated, inferred or ours."),
    )

    def describe(self, options: str) -> Text:
        title = _("Gates of Okima, a reconstruction")
        return (
            _("{first} · {rest}", first=title, rest=NO_CRISIS.label) if NO_CRISIS.of(self.edition(options)) else title
        )

    def begin(self, options: str, players: Sequence[Player], seed: str) -> tuple[Okima, list[Player]]:
        game = new_game(self.edition(options), len(players), seed)
        return game, [replace(player, seat=seat) for player, seat in zip(players, game.empires, strict=True)]

    def seating(self, game: Okima) -> dict[Seat, str]:
        return {seat: seat for seat in game.empires}


class OkimaReferee(Referee[Okima]):
    def face_down(self, view: Okima) -> object:
        """Each submission that is opened shows what was sealed."""
        return super().face_down(view), view.round, [awaited.occasion for awaited in view.awaited][:1]

    def is_a_look(self, entry: Entry) -> bool:
        return bool(entry.cards)


MODULE = GameModule(
    title=_("Gates of Okima"),
    rules=RULES,
    setup=OkimaSetup(),
    presenter=OkimaPresenter(),
    tabletop=OkimaTabletop(),
    referee=OkimaReferee(),
    verbs=[*listing.VERBS, *designer.VERBS, *fixes.VERBS],
    help=[
        _("**Or type**: `/research`, `/build`, `/equip`, `/move`. `/advise` fills your list, and `/pass` submits it."),
        _("**Look**: `/board`, `/hand`, `/design`, `/replay`, `/log`, `/game list`"),
        _("**React**: `/orders` says when you arrest, flee or frame."),
        _("**Look up**: `/rule`, `/card`"),
    ],
    dialect_class=OkimaDialect,
    library=library_of,
)
