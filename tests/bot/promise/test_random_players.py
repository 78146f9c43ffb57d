from collections import Counter

import pytest

from engine.core.table import Table
from tests.bot.promise.auditor import BrokenPromise
from tests.bot.promise.players import play

ACTION_PHASE, AGENDA_PHASE = 3, 4
"""Seeds whose games open there."""


async def test_random_players_get_what_they_confirm_or_are_told(tmp_path, no_logged_errors):
    tally = Counter()
    for seed in (ACTION_PHASE, AGENDA_PHASE):
        tally += await play(tmp_path / f"{seed}.db", seed, deeds=40)

    assert tally.keys() >= {"answers", "plans", "orders", "deals", "fixes", "answers dropped and reported"}
    assert tally["undos"] + tally["admin undos"]


async def test_they_notice_when_an_answer_is_dropped_without_a_word(tmp_path, monkeypatch):
    monkeypatch.setattr(Table, "warn", lambda game, seat, news: None)

    with pytest.raises(BrokenPromise, match="vanished without a word"):
        await play(tmp_path / "games.db", ACTION_PHASE, deeds=200)
