"""Dropping what a seat has confirmed and the game has not played. The seat is always told what, and why."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from engine.core.confirmed import Sealed, labels_of, not_played
from engine.core.question import Answer, Seat
from engine.core.text import Text, _

if TYPE_CHECKING:
    from engine.core.table import Table


def drop_plan(game: "Table", seat: Seat, why: Text | None = None) -> None:
    """Without a reason, the seat is told what has just happened."""
    _report(game, seat, labels_of(game.plans.pop(seat, ())), why)


def think_again(game: "Table", seat: Seat, why: Text) -> None:
    """Drop what a seat has confirmed, unless only formalities are left of it."""
    due = [planned for planned in game.plans.get(seat, ()) if not planned.passing]
    if due and all(planned.formality for planned in due):
        game.plans[seat] = due
    else:
        drop_plan(game, seat, why)


def unseal(game: "Table", seats: Iterable[Seat], why: Text | None = None) -> None:
    """Forget all that these seats have answered ahead."""
    for seat in seats:
        labels = [*(sealed.label for sealed in game.sealed.pop(seat, ())), *labels_of(game.plans.pop(seat, ()))]
        _report(game, seat, labels, why)
        for procedure in game.procedures():
            if procedure.replies.pop(seat, None):
                procedure.asking = None


def ask_again(game: "Table", seat: Seat) -> None:
    """What a seat holds has changed, so what it has declined and its answers in windows no longer count.

    A deed that it has chosen, such as to follow a card, stands for as long as it is legal. So does the rest of its
    draft, unless that was to follow on an answer which is opened again.
    """
    given = game.sealed.get(seat, ())
    stands = all(sealed.does_something and not sealed.reaction for sealed in given)
    is_sequel = not stands and any(sealed.does_something or not sealed.reaction for sealed in given)
    standing = [] if is_sequel else [planned for planned in game.plans.pop(seat, ()) if not planned.passing]
    if not stands:
        unseal(game, [seat])
    if standing:
        game.plans[seat] = standing


def note_played(game: "Table", replies: Mapping[Seat, Mapping[str, Answer]]) -> None:
    """A step has acted on these replies, so they are sealed no longer."""
    for seat, given in replies.items():
        for sealed in _sealed_among(game, seat, list(given.items())):
            _forget(game, seat, sealed)


def report_lost_answers(game: "Table") -> None:
    """Find the sealed answers that have become illegal, or whose step has been cut short."""
    if game.result is not None:
        game.sealed = {}

    if not game.sealed or game.chance is None:
        return

    holders = [procedure.replies for procedure in game.procedures() if procedure.replies]
    for seat, given in list(game.sealed.items()):
        waiting = _sealed_among(game, seat, [each for held in holders for each in held.get(seat, {}).items()])
        if len(waiting) == len(given):
            continue

        lost = [sealed for sealed in given if not any(sealed is each for each in waiting)]
        for sealed in lost:
            _forget(game, seat, sealed)

        missed = [sealed for sealed in lost if sealed.does_something]
        sequel = game.plans.pop(seat, []) if any(not sealed.reaction for sealed in missed) else []
        _report(game, seat, [*(sealed.label for sealed in missed), *labels_of(sequel)], None)


def _sealed_among(game: "Table", seat: Seat, replies: list[tuple[str, Answer]]) -> list[Sealed]:
    """One for each reply, the latest first, since a window may open inside its like."""
    found = []
    for sealed in reversed(game.sealed.get(seat, ())):
        if (sealed.key, sealed.answer) in replies:
            replies.remove((sealed.key, sealed.answer))
            found.append(sealed)

    return found


def _forget(game: "Table", seat: Seat, sealed: Sealed) -> None:
    game.sealed[seat] = [other for other in game.sealed[seat] if other is not sealed]
    if not game.sealed[seat]:
        del game.sealed[seat]


def _report(game: "Table", seat: Seat, labels: list[Text], why: Text | None) -> None:
    if labels:
        game.warn(seat, not_played(labels, why or _latest_news(game)))


def _latest_news(game: "Table") -> Text:
    lines = [entry for entry in game.now.entries if entry.audience is None and not (entry.heading or entry.dice)]
    if not lines:
        return _("The moment for it has passed.")

    return _("This came in between: {line}", line=lines[-1].text)
