"""All that the bot knows of one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from bot.games.added_cards import CardReader
from bot.games.maps import Maps
from bot.games.presenter import Presenter
from bot.games.referee import Referee
from bot.games.setup import Setup
from bot.games.tabletop import Tabletop
from bot.lookup.library import Library
from bot.odds.calculator import Calculator
from bot.typing.dialect import Dialect
from bot.verbs.verb import Verb
from engine.core.edition import Edition
from engine.core.rules import G, Level, Policy, Rules
from engine.core.text import Text, _


@dataclass(frozen=True, eq=False, kw_only=True)
class GameModule(Generic[G]):
    """`bot/games/<id>/module.py` holds one as `MODULE`."""

    title: Text
    rules: Rules[G]
    setup: Setup[G]
    presenter: Presenter[G]
    tabletop: Tabletop[G] = field(default_factory=Tabletop)
    referee: Referee[G] = field(default_factory=Referee)
    verbs: Sequence[Verb] = ()
    """Its own commands, besides those in `bot/verbs/common.py`."""
    help: Sequence[Text] = (
        _("**Or type**: `/answer`, `/pass`. `/undo` steps back."),
        _("**Look**: `/board`, `/hand`, `/log`, `/game list`"),
    )
    """What `/help` says after how to start and to play."""
    dialect_class: type[Dialect[G]] = Dialect
    library: Callable[[Edition], Library] | None = None
    """Its rules and cards, to look up."""
    maps: Maps | None = None
    """If it has map strings."""
    card_reader: CardReader | None = None
    """If an operator can add cards to it."""
    odds: Calculator[Any] | None = None
    """If it has battles whose odds can be told."""

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def players(self) -> Mapping[Level, Policy[G]]:
        """Computer players, by how well they play."""
        return self.rules.policies

    @cached_property
    def dialect(self) -> Dialect[G]:
        """How its players type."""
        return self.dialect_class(self.rules.glossary)

    @property
    def is_offered(self) -> bool:
        """No lobby opens for a game that is not. One that is stored goes on all the same."""
        return self.rules.offering.sets[0].offered
