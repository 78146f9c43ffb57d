"""Reads a file of battles: JSON objects, one a line or laid out freely, alone or in an array."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from bot.games.ti4.odds.sides import likely_place, read_side
from bot.games.ti4.typing.fleets import Squadron, read_fleet
from bot.typing.errors import Unreadable
from bot.typing.words import quoted
from data.ti4 import BASE_BOX
from engine.core.question import Refusal
from engine.core.text import Text, Verbatim, _
from engine.ti4.odds.battle import Battle
from engine.ti4.odds.staging import Place, Side, stage

MOST_BYTES = 1_000_000
MOST_BATTLES = 1_000

BETWEEN_BATTLES = re.compile(r"[\s,\[\]\ufeff]*")
LINE_END = re.compile(r"\r\n?")

SIDES = ("attacker", "defender")
AFTER_A_SIDE = {"": "units", "tech": "technologies"}
REMARKS = ("odds", "note", "id", "comment")
BATTLE_WORDS = (*SIDES, "place", "nebula", "faction", "units", "fleet", "tech", "technologies", "damaged", "cards")
NEARLY = 0.8


def _plain(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def _field(name: str) -> str:
    """`Attacker Tech`, `attacker-tech` and `attackerTech` are one field."""
    return "_".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[-_.]", " ", name).casefold().split())


def _no_truth_value(value: object) -> object:
    """Pydantic would count `true` as 1."""
    return str(value) if isinstance(value, bool) else value


class Fields(BaseModel):
    """An unknown field is refused, since it may be a known one misspelt. A null is a field left out."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def in_any_case(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given

        return _without_repeats([(_field(name), value) for name, value in given.items() if value is not None])


class WrittenSide(Fields):
    units: dict[str, Annotated[int, Field(ge=0), BeforeValidator(_no_truth_value)]] | str
    faction: str = ""
    technologies: list[str] | str = ""

    def read(self) -> Side:
        technologies = [self.technologies] if isinstance(self.technologies, str) else self.technologies
        if isinstance(self.units, str):
            return read_side(BASE_BOX, read_fleet(BASE_BOX, self.units), self.faction, technologies)

        return read_side(
            BASE_BOX, [_squadron(name, count) for name, count in self.units.items()], self.faction, technologies
        )


def _squadron(name: str, count: int) -> Squadron:
    match read_fleet(BASE_BOX, name):
        case [Squadron(count=1) as squadron]:
            return replace(squadron, count=count)

    raise Unreadable(_("{words} is not the name of one unit.", words=quoted(name.split())))


class WrittenBattle(Fields):
    attacker: WrittenSide
    defender: WrittenSide
    name: str = ""
    place: Annotated[Place | None, BeforeValidator(_plain)] = None
    nebula: bool = False

    def read(self) -> Battle:
        defender = self.defender.read()
        return stage(self.attacker.read(), defender, self.place or likely_place(defender), nebula=self.nebula)


@dataclass(frozen=True)
class Named:
    name: str
    battle: Battle
    unread: tuple[str, ...] = ()
    """Fields that were taken for the writer's own notes, and are none of the usual ones."""


def read_battles(content: bytes) -> list[Named]:
    """Raises a `Refusal` that names the line on which the faulty battle begins."""
    if len(content) > MOST_BYTES:
        raise Unreadable(_("The file is larger than {most} bytes.", most=MOST_BYTES))

    values = list(_values(_text(content)))
    if not 0 < len(values) <= MOST_BATTLES:
        raise Unreadable(_("The file holds {count} battles, not 1 to {most}.", count=len(values), most=MOST_BATTLES))

    return [_battle(line, value) for line, value in values]


def _text(content: bytes) -> str:
    try:
        return LINE_END.sub("\n", content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(_("Line {line} is not Unicode text. Save the file as UTF-8.", line=line)) from None


def _values(text: str) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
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


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise Unreadable(_("{field} is given twice.", field=quoted([name])))
        fields[name] = value

    return fields


def _battle(line: int, value: object) -> Named:
    if not isinstance(value, dict):
        raise _fault(line, _("A battle is a JSON object with an attacker and a defender."))

    notes = [name for name in value if not _is_about_the_battle(name)]
    try:
        written = WrittenBattle.model_validate(_nested({name: value[name] for name in value if name not in notes}))
        return Named(written.name, written.read(), tuple(name for name in notes if _field(name) not in REMARKS))
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"] if "[" not in str(part))
        raise _fault(line, _("{field}: {cause}.", field=Verbatim(field), cause=Verbatim(first["msg"]))) from None
    except Refusal as refusal:
        raise _fault(line, refusal.reason) from None


def _is_about_the_battle(name: str) -> bool:
    """Such a field is read or refused. To pass over it would give the odds of another battle."""
    field = _field(name)
    if get_close_matches(field, WrittenBattle.model_fields, 1, NEARLY):
        return True

    return any(get_close_matches(word, BATTLE_WORDS, 1, NEARLY) for word in field.split("_"))


def _nested(fields: dict[str, Any]) -> dict[str, Any]:
    """A side may be written as on the command line: `attacker` for its units, with `attacker_faction` beside it."""
    sides: dict[str, list[tuple[str, Any]]] = {}
    others = {}
    for name, value in fields.items():
        side, _gap, detail = _field(name).partition("_")
        if side not in SIDES:
            others[name] = value
        elif isinstance(value, dict) and not detail:
            sides.setdefault(side, []).extend(value.items())
        elif value is not None:
            sides.setdefault(side, []).append((AFTER_A_SIDE.get(detail, detail), value))

    return {**others, **{side: _without_repeats(pairs) for side, pairs in sides.items()}}


def _fault(line: int, reason: Text) -> Unreadable:
    return Unreadable(_("Line {line}: {reason}", line=line, reason=reason))
