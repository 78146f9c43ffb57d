"""The odds on a panel, and the suggestions that they rule out."""

import asyncio
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache

from bot.games.presenter import Outlook, Presenter
from bot.panels.rehearsal import Rehearsal, Rehearser
from engine.core.command import ASIDE
from engine.core.question import Move, Question

_outlooks: LRUCache[Hashable, Outlook] = LRUCache(128)
"""A suggestion and the draft that accepts it have the same battles, which are reckoned once."""


@dataclass(frozen=True)
class Forecaster:
    """Odds may take a second. What has been reckoned beforehand, off the event loop, is only looked up."""

    rehearser: Rehearser
    presenter: Presenter[Any]

    async def reckon(self, rehearsal: Rehearsal) -> None:
        if (facts := self._facts(rehearsal)) not in _outlooks:
            _outlooks[facts] = await asyncio.to_thread(self._work_out, rehearsal)

    async def reckon_moves(self, rehearsal: Rehearsal) -> None:
        """All that `hopeless_moves` needs."""
        for _question, before, moved in self._suggested_moves(rehearsal):
            await self.reckon(moved)
            if self.outlook(moved).is_hopeless:
                await self.reckon(before)

    def outlook(self, rehearsal: Rehearsal) -> Outlook:
        if (facts := self._facts(rehearsal)) not in _outlooks:
            _outlooks[facts] = self._work_out(rehearsal)

        return _outlooks[facts]

    def hopeless_moves(self, rehearsal: Rehearsal) -> list[Question[Any]]:
        """The moves, open or declined, whose suggestion would begin a hopeless attack."""
        return [
            question
            for question, before, moved in self._suggested_moves(rehearsal)
            if self.outlook(moved).is_hopeless and not self.outlook(before).is_hopeless
        ]

    def _suggested_moves(self, rehearsal: Rehearsal) -> Iterator[tuple[Question[Any], Rehearsal, Rehearsal]]:
        before = self.rehearser.begin(rehearsal.draft.opening)
        for answer in [*rehearsal.draft.answers, None]:
            question = before.question
            if not answer and isinstance(question, Move) and question.decline and (fleet := question.suggest()):
                yield question, before, before.after(fleet).following_suggestions()

            if answer is not None:
                before = before.after(answer)

    def _work_out(self, rehearsal: Rehearsal) -> Outlook:
        draft = rehearsal.draft
        return Outlook() if draft.opening == ASIDE else self.presenter.outlook(draft.view, draft.seat)

    def _facts(self, rehearsal: Rehearsal) -> Hashable:
        return self.rehearser.position, self.rehearser.seat, rehearsal.draft.opening, repr(rehearsal.draft.answers)
