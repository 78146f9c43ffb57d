"""A battle as it is written on the command line or in a file, before a game has read the names in it."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from bot.typing.errors import Unreadable
from bot.typing.words import quoted
from engine.core.odds import Place
from engine.core.text import _


def _plain(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def field_name(name: str) -> str:
    """`Attacker Tech`, `attacker-tech` and `attackerTech` are one field."""
    return "_".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[-_.]", " ", name).casefold().split())


def _no_truth_value(value: object) -> object:
    """Pydantic would count `true` as 1."""
    return str(value) if isinstance(value, bool) else value


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise Unreadable(_("{field} is given twice.", field=quoted([name])))
        fields[name] = value

    return fields


class Fields(BaseModel):
    """An unknown field is refused, since it may be a known one misspelt. A null is a field left out."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def in_any_case(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given

        return without_repeats([(field_name(name), value) for name, value in given.items() if value is not None])


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


class WrittenSide(Fields):
    units: dict[str, Annotated[int, Field(ge=0), BeforeValidator(_no_truth_value)]] | str
    faction: str = ""
    technologies: Annotated[list[str], BeforeValidator(_listed)] = []
    leaders: Annotated[list[str], BeforeValidator(_listed)] = []
    relics: Annotated[list[str], BeforeValidator(_listed)] = []


class WrittenSets(Fields):
    """These are read first, since a set that is not there explains every unknown field and name."""

    model_config = ConfigDict(extra="ignore")

    sets: Annotated[list[str] | None, BeforeValidator(_listed)] = None


class WrittenBattle(WrittenSets):
    model_config = ConfigDict(extra="forbid")

    attacker: WrittenSide
    defender: WrittenSide
    name: str = ""
    place: Annotated[Place | None, BeforeValidator(_plain)] = None
    nebula: bool = False
