"""Whether the dice of a game were the ones that its seed gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.archive.public_record import PublicRecord
from bot.archive.reading import Damaged
from engine.core.dice import fingerprint
from engine.core.fairness import Audit, faces_shown
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, Wording, _
from engine.games import rules_of

GAP = "fingerprint"


@dataclass(frozen=True)
class Checked:
    """A line of the log that shows dice."""

    line: str
    dice: tuple[str, ...]
    objection: Text | None


def check_seed(public_record: PublicRecord, known: str | None) -> str:
    """The fingerprint, once the seed is shown to fit the one in the log, and the one that the user knows."""
    if public_record.seed is None:
        raise Refusal(_("This game was not closed when it was exported, so its seed is still secret."))

    actual = fingerprint(public_record.seed)
    with _trusting_nothing():
        shown = [entry.text.values[GAP] for entry in public_record.steps[0].entries if GAP in entry.text.values]

    if shown != [Verbatim(actual)]:
        raise Refusal(_("The seed does not fit the fingerprint that the game showed at its start."))

    if known is not None and "".join(filter(str.isalnum, known)).lower() != actual:
        raise Refusal(_("The seed does not fit the fingerprint that you gave. Its own is {own}.", own=Verbatim(actual)))

    return actual


def check_rolls(public_record: PublicRecord, say: Wording) -> list[Checked]:
    """Every roll, those that were undone included."""
    audits: dict[int | None, Audit] = {
        None: Audit(public_record.seed or "", rules_of(public_record.ruleset).state.dice)
    }
    checked = []

    with _trusting_nothing():
        for place, told in enumerate(public_record.steps):
            rolls = [entry for entry in told.entries if entry.dice or any(faces_shown(entry.text))]
            audit = audits[place] = audits[told.follows].branch() if rolls else audits[told.follows]
            checked += [Checked(say(entry.text), entry.dice, audit.objection(entry)) for entry in rolls]

    return checked


@contextmanager
def _trusting_nothing() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Damaged(_("its log cannot be read")) from None
