"""Values that are built by the thousand, and never changed."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")

_kinds: set[type] = set()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(kind: type[T]) -> type[T]:
    """A dataclass that mypy keeps frozen. One that Python keeps frozen takes three times as long to build."""
    made = dataclass(slots=True, unsafe_hash=True)(kind)
    _kinds.add(made)
    return made


def is_immutable(kind: type) -> bool:
    """Whether it is a dataclass that is frozen in either way."""
    parameters = getattr(kind, "__dataclass_params__", None)
    return kind in _kinds or bool(parameters and parameters.frozen)
