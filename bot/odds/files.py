"""Reads a file of battles: JSON objects, one a line or laid out freely, alone or in an array."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Generic, TypeAlias, TypeVar

from pydantic import ValidationError

from bot.odds.written import WrittenBattle, WrittenSets, field_name, without_repeats
from bot.typing.errors import Unreadable
from engine.core.edition import Edition
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _

B = TypeVar("B")
EditionOf: TypeAlias = Callable[[list[str] | None], Edition]
"""For the sets that a battle names, if it does."""

MOST_BYTES = 1_000_000
MOST_BATTLES = 1_000

BETWEEN_BATTLES = re.compile(r"[\s,\[\]\ufeff]*")
LINE_END = re.compile(r"\r\n?")

SIDES = ("attacker", "defender")
AFTER_A_SIDE = {"": "units", "tech": "technologies"}
REMARKS = ("odds", "note", "id", "comment")
BATTLE_WORDS = (
    *SIDES,
    "place",
    "nebula",
    "faction",
    "units",
    "fleet",
    "tech",
    "technologies",
    "damaged",
    "cards",
    "leaders",
    "relics",
)
NEARLY = 0.8


@dataclass(frozen=True)
class Named(Generic[B]):
    name: str
    battle: B
    unread: tuple[str, ...] = ()
    """Fields that were taken for the writer's own notes, and are none of the usual ones."""


def read_battles(content: bytes, edition_of: EditionOf, stage: Callable[[WrittenBattle, Edition], B]) -> list[Named[B]]:
    """Raises a `Refusal` that names the line on which the faulty battle begins."""
    if len(content) > MOST_BYTES:
        raise Unreadable(_("The file is larger than {most} bytes.", most=MOST_BYTES))

    values = list(_values(_text(content)))
    if not 0 < len(values) <= MOST_BATTLES:
        raise Unreadable(_("The file holds {count} battles, not 1 to {most}.", count=len(values), most=MOST_BATTLES))

    return [_battle(line, value, edition_of, stage) for line, value in values]


def _text(content: bytes) -> str:
    try:
        return LINE_END.sub("\n", content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(_("Line {line} is not Unicode text. Save the file as UTF-8.", line=line)) from None


def _values(text: str) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder(object_pairs_hook=without_repeats)
    line, start, end = 1, 0, 0

    while (gap := BETWEEN_BATTLES.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except Refusal as refusal:
            raise _fault(line, refusal.reason) from None
        except (ValueError, RecursionError) as error:
            raise _fault(line, _("This is not valid JSON: {cause}.", cause=Verbatim(str(error)))) from None

        yield line, value


def _battle(line: int, value: object, edition_of: EditionOf, stage: Callable[[WrittenBattle, Edition], B]) -> Named[B]:
    if not isinstance(value, dict):
        raise _fault(line, _("A battle is a JSON object with an attacker and a defender."))

    notes = [name for name in value if not _is_about_the_battle(name)]
    try:
        edition = edition_of(WrittenSets.model_validate(value).sets)
        written = WrittenBattle.model_validate(_nested({name: value[name] for name in value if name not in notes}))
        unread = tuple(name for name in notes if field_name(name) not in REMARKS)
        return Named(written.name, stage(written, edition), unread)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"] if "[" not in str(part))
        raise _fault(line, _("{field}: {cause}.", field=Verbatim(field), cause=Verbatim(first["msg"]))) from None
    except Refusal as refusal:
        raise _fault(line, refusal.reason) from None


def _is_about_the_battle(name: str) -> bool:
    """Such a field is read or refused. To pass over it would give the odds of another battle."""
    field = field_name(name)
    if get_close_matches(field, WrittenBattle.model_fields, 1, NEARLY):
        return True

    return any(get_close_matches(word, BATTLE_WORDS, 1, NEARLY) for word in field.split("_"))


def _nested(fields: dict[str, Any]) -> dict[str, Any]:
    """A side may be written as on the command line: `attacker` for its units, with `attacker_faction` beside it."""
    sides: dict[str, list[tuple[str, Any]]] = {}
    others = {}
    for name, value in fields.items():
        side, _gap, detail = field_name(name).partition("_")
        if side not in SIDES:
            others[name] = value
        elif isinstance(value, dict) and not detail:
            sides.setdefault(side, []).extend(value.items())
        elif value is not None:
            sides.setdefault(side, []).append((AFTER_A_SIDE.get(detail, detail), value))

    return {**others, **{side: without_repeats(pairs) for side, pairs in sides.items()}}


def _fault(line: int, reason: Text) -> Unreadable:
    return Unreadable(_("Line {line}: {reason}", line=line, reason=reason))
