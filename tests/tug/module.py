"""All that the bot knows of Tug of War."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from bot.games.module import GameModule
from bot.games.setup import Setup
from bot.lookup.entry import CARD
from bot.lookup.library import Component, Library
from bot.store.games import Player
from bot.typing.vocabulary import Vocabulary
from data.rulebook import Rulebook
from data.sets import BASE
from engine.core.edition import Edition
from engine.core.question import Seat
from engine.core.text import Text, _
from tests.tug.cards import DECK
from tests.tug.editions import BASE_GAME, OFFERING
from tests.tug.game import RULES, new_game
from tests.tug.glossary import EFFECTS, NAMES, Names
from tests.tug.presenter import TugPresenter
from tests.tug.state import Tug
from tests.tug.verbs import VERBS


class TugSetup(Setup[Tug]):
    def describe(self, options: str) -> Text:
        return _("Tug of War · {choices}", choices=OFFERING.describe(self.edition(options)) or BASE_GAME.label)

    def begin(self, options: str, players: Sequence[Player], seed: str) -> tuple[Tug, list[Player]]:
        game = new_game(self.edition(options), len(players), seed)
        return game, [replace(player, seat=seat) for player, seat in zip(players, game.seats, strict=True)]

    def seating(self, game: Tug) -> dict[Seat, str]:
        return {seat: seat for seat in game.seats}


@cache
def library_of(edition: Edition) -> Library:
    printings = dict.fromkeys(DECK, BASE)
    rulebook = Rulebook.read(Path(__file__).parent / "rulebook", edition.sets, edition.rules, printings)
    cards = [Component(CARD, card, NAMES[card], _("Trick"), [EFFECTS[card]]) for card in printings]
    return Library(rulebook, Vocabulary(Names()), cards)


MODULE = GameModule(
    title=_("Tug of War"), rules=RULES, setup=TugSetup(), presenter=TugPresenter(), verbs=VERBS, library=library_of
)
