"""What a rule works out afresh each time, so that abilities can change it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, get_type_hints

from engine.core.abilities.repertoire import Modifier
from engine.core.abilities.table import AbilityTable
from engine.core.copying import duplicate

Q = TypeVar("Q", bound="Query")
Method = TypeVar("Method", bound=Callable[..., None])


class Query:
    """Something that a rule works out afresh each time, and that abilities may change."""


@dataclass
class Permission(Query):
    """Whether something may be done. "Cannot" beats everything."""

    allowed: bool = field(default=True, kw_only=True)
    forbidden: bool = field(default=False, kw_only=True)

    def allow(self) -> None:
        self.allowed = True

    def forbid(self) -> None:
        self.forbidden = True

    def __bool__(self) -> bool:
        return self.allowed and not self.forbidden


def modifies(method: Method) -> Method:
    """Have a method called with every query of the type that its last parameter is annotated with."""
    *_others, query = (hint for name, hint in get_type_hints(method).items() if name != "return")
    method.query = query  # type: ignore[attr-defined]
    return method


def is_modified(game: AbilityTable, query: type[Query]) -> bool:
    """Whether any modifier may be in force. Where none is, a rule that asks very often can spare itself the query."""
    return bool(game.repertoire.modifying(game, query))


def settle(game: AbilityTable, query: Q) -> Q:
    """Let every modifier in force have its say."""
    if modifiers := game.repertoire.modifying(game, type(query)):
        _modify(game, query, modifiers)

    return query


def settle_each(game: AbilityTable, queries: list[Q]) -> list[Q]:
    """The same for many of one type."""
    modifiers = game.repertoire.modifying(game, type(queries[0])) if queries else []
    for query in queries:
        _modify(game, query, modifiers)

    return queries


def _modify(game: AbilityTable, query: Query, modifiers: list[Modifier]) -> None:
    noted = game.now.took_effect
    for kind, copies, card, modify in modifiers:
        for ability in copies or kind.in_force(game):
            if noted is None or card in noted:
                modify(ability, game, query)
                continue

            before = duplicate(query)
            modify(ability, game, query)
            if before != query:
                noted.add(card)
