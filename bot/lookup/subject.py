"""Which game, in which edition, a look-up is about."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from bot.games.module import GameModule
from bot.games.registry import module_named, module_of
from bot.lookup.entry import FAQ, Entry, Scope
from bot.lookup.index import Hit
from bot.lookup.library import Library
from bot.lookup.search import complete, search
from bot.store.games import GameRecord
from engine.core.edition import Edition
from engine.core.question import Refusal
from engine.core.text import _

MOST_SUGGESTED = 25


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

    async def find(self, query: str, among: Scope) -> "Found":
        """If nothing in the scope fits, as with `/card cc`, a rule may."""
        hits = await asyncio.to_thread(lambda: search(self.library, query, among) or search(self.library, query))
        if not hits:
            raise Refusal(_("Nothing in the rules or on the cards fits that. Try a name, or fewer words."))

        return Found(self, hits)

    async def suggest(self, text: str, among: Scope, language: str) -> dict[str, str]:
        """Queries, each with a summary of what it finds."""

        def summaries() -> dict[str, str]:
            hits = complete(self.library, text, among, MOST_SUGGESTED)
            return {hit.query: _summary(self.library.entries(language)[hit.id], hit.passage) for hit in hits}

        return await asyncio.to_thread(summaries)


@dataclass(frozen=True)
class Found:
    subject: Subject
    hits: Sequence[Hit]
    """At least one, and the best first."""


def _summary(entry: Entry, passage: int | None) -> str:
    if entry.category == FAQ:
        return entry.title

    return f"{entry.title}: {entry.passages[passage]}" if passage else f"{entry.title} · {entry.kind}"
