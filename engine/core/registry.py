"""The names under which procedures and orders are saved. Each game has its own, and those of the core are shared."""

from collections.abc import Iterator, Mapping
from typing import Any

CORE = "engine.core"

_kinds: list[type] = []
_registries: list["Registry"] = []


class Registry(Mapping[str, type[Any]]):
    """The classes of one game, by name: those that are written in its package or build on one that is."""

    def __init__(self, package: str | None = None) -> None:
        """Without a package it has only those of the core."""
        self.package = package
        self._named: dict[str, type] = {}

        for kind in _kinds:
            self._admit(kind)
        _registries.append(self)

    def __getitem__(self, name: str) -> type[Any]:
        return self._named[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._named)

    def __len__(self) -> int:
        return len(self._named)

    def covers(self, kind: type) -> bool:
        if is_written_in(CORE, kind):
            return True

        return self.package is not None and any(is_written_in(self.package, base) for base in kind.__mro__)

    def _admit(self, kind: type) -> None:
        if self.covers(kind) and (namesake := self._named.setdefault(kind.__name__, kind)) is not kind:
            raise TypeError(f"{namesake.__module__} and {kind.__module__} both save a {kind.__name__}")


def is_written_in(package: str, kind: type) -> bool:
    return f"{kind.__module__}.".startswith(f"{package}.")


def register(kind: type) -> None:
    for registry in _registries:
        registry._admit(kind)
    _kinds.append(kind)


def revived(saved: dict[str, Any], tag: str, registry: Registry | None) -> Any:
    """A record, of the class that its field `tag` names."""
    fields = dict(saved)
    name = fields.pop(tag, None)
    if registry is None or not isinstance(name, str) or name not in registry:
        raise ValueError(f"unknown {tag} {name!r}")

    return registry[name].model_validate(fields, context=registry)
