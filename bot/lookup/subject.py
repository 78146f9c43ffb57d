"""Which game, in which edition, a look-up is about."""

from dataclasses import dataclass
from typing import Any, Self

from bot.games.module import GameModule
from bot.games.registry import module_named, module_of
from bot.lookup.library import Library
from bot.store.games import GameRecord
from engine.core.edition import Edition
from engine.core.question import Refusal
from engine.core.text import _


@dataclass(frozen=True)
class Subject:
    module: GameModule[Any]
    edition: Edition
    is_played_here: bool = False

    @classmethod
    def of(cls, record: GameRecord | None, game: str = "", sets: str = "") -> Self:
        """That of the channel's game, unless another game or other sets are typed."""
        module = module_of(record.ruleset) if record and not game.strip() else module_named(game)
        if record and record.ruleset == module.id and not sets.strip():
            return cls(module, module.setup.edition(record.options), is_played_here=True)

        return cls(module, module.rules.offering.read(sets))

    @property
    def library(self) -> Library:
        if self.module.library is None:
            raise Refusal(_("{game} has no rules or cards to look up.", game=self.module.title))

        return self.module.library(self.edition)
