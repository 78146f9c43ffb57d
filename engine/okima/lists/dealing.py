"""Carrying out everyone's lists: two actions a turn, in turn order (5)."""

from collections import deque
from contextlib import suppress

from data.okima.catalogue import ACTIONS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Stage
from engine.core.question import Refusal, Seat
from engine.core.text import _
from engine.okima.lists.actions import carry_out, prepare
from engine.okima.state.empire import ListEntry
from engine.okima.state.table import Okima


def deal(game: Okima, stage: Stage) -> None:
    lists = {seat: deque(entry for entry in game.lists.get(seat, ()) if entry.stage is stage) for seat in game.seats}
    while any(lists.values()):
        for seat, entries in lists.items():
            _take_turn(game, seat, entries)

    for seat in lists:
        _let_grants_lapse(game, seat)


def _take_turn(game: Okima, seat: Seat, entries: deque[ListEntry]) -> None:
    """A bonus is taken at once, so it follows the last action of a turn. A skipped entry costs nothing."""
    actions = NUMBERS.actions_per_turn
    while entries and (actions or entries[0].grant):
        entry = entries.popleft()
        try:
            carry_out(game, seat, entry)
        except Refusal as refusal:
            game.warn(seat, _("Skipped: {entry}. {why}", entry=entry.words, why=refusal.reason))
            continue

        if entry.action and not entry.grant and not ACTIONS[entry.action].swift:
            actions -= 1


def _let_grants_lapse(game: Okima, seat: Seat) -> None:
    """A choice that has to be made falls on its first option."""
    empire = game.empires[seat]
    for grant in [grant for grant in empire.grants if grant.compulsory and not grant.waits]:
        with suppress(Refusal):
            prepare(game, seat, grant.bonus.ways[0].action, grant=grant).carry_out()

    empire.grants = [grant for grant in empire.grants if grant.waits]
