"""Copying a game's state, many times faster than `deepcopy` or a save and a load."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import is_dataclass
from enum import Enum
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel

from engine.core.immutable import is_immutable
from engine.core.visibility import alternatives, declarations

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Copier = Callable[[Any], Any]

_set = object.__setattr__


def duplicate(thing: T) -> T:
    """A copy that can change by itself. What the original holds twice, the copy holds as two things."""
    copy: T = _COPIERS[type(thing)](thing)
    return copy


class _Copiers(dict[type, Copier]):
    def __missing__(self, kind: Any) -> Copier:
        if _never_changes(kind):
            self[kind] = lambda thing: thing
        elif issubclass(kind, BaseModel):
            self[kind] = _model_copier(kind)
        else:
            self[kind] = _dataclass_copier(kind) if is_dataclass(kind) else deepcopy

        return self[kind]


_COPIERS: _Copiers = _Copiers(
    {
        list: lambda things: list(map(duplicate, things)),
        tuple: lambda things: tuple(map(duplicate, things)),
        dict: lambda things: {key: _COPIERS[type(thing)](thing) for key, thing in things.items()},
        set: set.copy,
    }
)


def _never_changes(hint: Any) -> bool:
    return all(map(_is_frozen, alternatives(hint)))


def _is_frozen(kind: Any) -> bool:
    if hasattr(kind, "__supertype__"):
        return _is_frozen(kind.__supertype__)

    if get_origin(kind) in (tuple, frozenset):
        return all(member is Ellipsis or _never_changes(member) for member in get_args(kind))

    if get_origin(kind) or not isinstance(kind, type):
        return False

    if issubclass(kind, BaseModel):
        return bool(kind.model_config.get("frozen"))

    return is_immutable(kind) or issubclass(kind, str | int | float | frozenset | Enum | None)


def _copier_of_field(hint: Any) -> Copier | None:
    """None if a copy may share the value."""
    if _never_changes(hint):
        return None

    kind, *others = alternatives(hint)
    container: Copier | None = get_origin(kind)
    is_flat = not others and container in (list, set, dict) and all(map(_never_changes, get_args(kind)))
    return container if is_flat else duplicate


def _model_copier(kind: type[BaseModel]) -> Copier:
    copiers = [(field.name, copier) for field in declarations(kind) if (copier := _copier_of_field(field.kind))]

    def copy_model(model: BaseModel) -> BaseModel:
        values = model.__dict__.copy()
        for name, copier in copiers:
            values[name] = copier(values[name])

        return model_with(kind, values)

    return copy_model


def model_with(kind: type[M], values: dict[str, Any]) -> M:
    """A model that takes these values as they are."""
    model = object.__new__(kind)
    _set(model, "__dict__", values)
    _set(model, "__pydantic_fields_set__", set())
    _set(model, "__pydantic_extra__", None)
    _set(model, "__pydantic_private__", None)
    return model


def shallow_copier(kind: Any) -> Copier:
    """For a dataclass. A copy shares what the fields hold."""
    return _dataclass_copier(kind, lambda _hint: None)


def _dataclass_copier(kind: Any, copier_of: Callable[[Any], Copier | None] = _copier_of_field) -> Copier:
    """It is written out field by field, as a dataclass's own methods are, since a loop takes five times as long."""
    scope: dict[str, Any] = {"new": object.__new__, "kind": kind}
    lines = ["def copy_of(thing):", "copy = new(kind)"]
    for field in declarations(kind):
        copier = scope[f"copy_{field.name}"] = copier_of(field.kind)
        value = f"copy_{field.name}(thing.{field.name})" if copier else f"thing.{field.name}"
        lines.append(f"copy.{field.name} = {value}")

    exec("\n    ".join([*lines, "return copy"]), scope)
    copy_of: Copier = scope["copy_of"]
    return copy_of
