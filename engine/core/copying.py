"""Copying a game's state, many times faster than `deepcopy` or a save and a load."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any, TypeVar

from pydantic import BaseModel

T = TypeVar("T")

_UNCHANGING: set[type] = {type(None), bool, int, float, str, frozenset}
"""The types whose values a copy shares. Enums and frozen classes join as they are met."""


def duplicate(thing: T) -> T:
    """A copy that can change by itself. What the original holds twice, the copy holds as two things."""
    kind = type(thing)
    copy: T = (_COPIERS.get(kind) or _COPIERS.setdefault(kind, _copier_for(kind)))(thing)
    return copy


def _copier_for(kind: Any) -> Callable[[Any], Any]:
    if kind in _UNCHANGING or _is_frozen(kind):
        _UNCHANGING.add(kind)
        return lambda thing: thing

    if issubclass(kind, BaseModel):
        return _copy_record

    if is_dataclass(kind):
        return getattr(kind, "twin", None) or _dataclass_copier(kind)

    return deepcopy


def _is_frozen(kind: Any) -> bool:
    if issubclass(kind, BaseModel):
        return bool(kind.model_config.get("frozen"))

    parameters = getattr(kind, "__dataclass_params__", None)
    return parameters.frozen if parameters else issubclass(kind, Enum)


def _copy_list(things: list[Any]) -> list[Any]:
    if not things or _UNCHANGING.issuperset(map(type, things)):
        return things.copy()

    return list(map(duplicate, things))


def _copy_dict(things: dict[Any, Any]) -> dict[Any, Any]:
    copy = things.copy()
    for key, thing in things.items():
        kind = type(thing)
        if kind not in _UNCHANGING:
            copy[key] = _COPIERS.get(kind, duplicate)(thing)

    return copy


def _copy_record(record: BaseModel) -> BaseModel:
    copy = object.__new__(type(record))
    copy.__setstate__({"__dict__": _copy_dict(record.__dict__), "__pydantic_fields_set__": set()})
    return copy


def _dataclass_copier(kind: Any) -> Callable[[Any], Any]:
    names = [field.name for field in fields(kind)]
    return lambda thing: kind(**_copy_dict({name: getattr(thing, name) for name in names}))


_COPIERS: dict[type, Callable[[Any], Any]] = {
    list: _copy_list,
    dict: _copy_dict,
    set: set.copy,
    tuple: lambda things: tuple(map(duplicate, things)),
}
"""A dataclass that a game has many of may bring its own, a method named `twin`."""
