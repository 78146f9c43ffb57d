"""The small parts of a card: filters, aims, amounts and prices. Each has a short form, as people type it."""

import re
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from data.firestorm.words import ATTACHMENTS, PLANETS, CardType, Colour, Measure, Resource, Side, Sort, Whom
from data.records import Record

Small = Annotated[int, Field(ge=0, le=99)]
Size = Annotated[int, Field(ge=1, le=2)]


class Part(Record):
    model_config = ConfigDict(validate_by_name=True, defer_build=True)


def unknown(word: object) -> ValueError:
    return ValueError(f"unknown word “{word}”")


def listed(written: object) -> object:
    """One thing may stand for a list of one."""
    return written if isinstance(written, list | tuple) else [written]


OneOrMore = BeforeValidator(listed)

QUALITIES: dict[str, tuple[str, object]] = {
    **{word.value: ("what", word) for word in (*CardType, *Sort)},
    **{word.value: ("side", word) for word in Side},
    **{word.value: ("colour", word) for word in Colour},
    **{word: (word, True) for word in ("tapped", "face_down", "docked", "fighting", "scrapped", "sacrifice")},
    "opponent": ("side", Side.ENEMY),
    "untapped": ("tapped", False),
    "class1": ("size", 1),
    "class2": ("size", 2),
    "x": ("counted_by", Measure.X),
    "die": ("counted_by", Measure.DIE),
}
TYPES: dict[Sort, frozenset[CardType]] = {
    Sort.CARD: frozenset(CardType),
    Sort.PLANET: PLANETS,
    Sort.ATTACHMENT: ATTACHMENTS,
}


def _qualities(written: str) -> dict[str, object]:
    fields: dict[str, object] = {}
    for word in re.sub(r"class[ -]", "class", written.lower()).split():
        if word not in QUALITIES and not word.isdecimal():
            raise unknown(word)

        field, value = QUALITIES.get(word, ("count", word))
        if fields.setdefault(field, value) != value:
            raise ValueError(f"“{word}” contradicts another word of “{written}”")

    return fields


class Filter(Part):
    """Such as `2 enemy tapped class1 ship`."""

    what: CardType | Sort = Sort.CARD
    side: Side = Side.ANY
    size: Size | None = Field(default=None, alias="class")
    colour: Colour | None = None
    tapped: bool | None = None
    face_down: bool = False
    docked: bool = False
    fighting: bool = False
    scrapped: bool = False
    sacrifice: bool = False
    count: Annotated[int, Field(ge=1, le=9)] = 1
    counted_by: Measure = Measure.NUMBER

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        return _qualities(written) if isinstance(written, str) else written

    @cached_property
    def types(self) -> frozenset[CardType]:
        """Empty if it is about players or effects."""
        return frozenset({self.what}) if isinstance(self.what, CardType) else TYPES.get(self.what, frozenset())

    @property
    def is_of_players(self) -> bool:
        return self.what in (Sort.PLAYER, Sort.ACTIVE_PLAYER)


class Aim(Part):
    """What an effect acts on, such as `target` or `each own ship`."""

    whom: Whom
    each: Filter | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written

        first, _space, rest = written.strip().lower().partition(" ")
        if first not in set(Whom):
            raise unknown(first)

        return {"whom": first, "each": _qualities(rest) if rest else None}

    @model_validator(mode="after")
    def _each_has_a_filter(self) -> Self:
        if (self.whom is Whom.EACH) != (self.each is not None):
            raise ValueError("`each`, and nothing else, is followed by a filter, as in `each own ship`")

        return self


class Amount(Part):
    """`2`, `x`, `die`, `{count: own ship}`, `{attack: target}` or `{defence: self, printed: true}`."""

    measure: Measure = Measure.NUMBER
    times: Annotated[int, Field(ge=-99, le=99)] = 1
    of: Aim | None = None
    printed: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        if isinstance(written, dict):
            fields = dict(written)
            for measure in (Measure.COUNT, Measure.ATTACK, Measure.DEFENCE):
                if measure in fields:
                    of = fields.pop(measure)
                    is_filter = measure is Measure.COUNT and of not in (Whom.UNDERNEATH, Whom.DOCKED)
                    fields |= {"measure": measure, "of": {"whom": Whom.EACH, "each": of} if is_filter else of}
            return fields

        word = str(written).strip().lower()
        if word.removeprefix("-") in (Measure.X, Measure.DIE):
            return {"measure": word.removeprefix("-"), "times": -1 if word.startswith("-") else 1}

        if not re.fullmatch(r"[+-]?[0-9]+", word):
            raise unknown(written)

        return {"times": int(word)}

    @model_validator(mode="after")
    def _measures_something(self) -> Self:
        if self.of is None and self.measure in (Measure.COUNT, Measure.ATTACK, Measure.DEFENCE):
            raise ValueError(f"`{self.measure}` has to say of what")

        return self


class Price(Part):
    """`{tp: 2, ep: 1}`. With `{ep: x}` or `{ep: 1, x: ep}`, the player adds as much as they like."""

    tp: Small = 0
    ep: Small = 0
    x: Resource | None = None

    @model_validator(mode="before")
    @classmethod
    def _with_x(cls, written: Any) -> Any:
        for resource in Resource if isinstance(written, dict) else ():
            if written.get(resource) in ("x", "X"):
                return {**written, resource.value: 0, "x": resource}

        return written

    @property
    def total(self) -> int:
        return self.tp + self.ep
