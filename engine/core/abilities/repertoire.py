"""All the abilities of one game, and which of them are worth trying at a table."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from inspect import isfunction
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.core.abilities.triggers import Timing, Trigger
from engine.core.procedure import Procedure
from engine.core.standstill import CROSS_CHECKING, Stale

if TYPE_CHECKING:
    from engine.core.abilities.table import AbilityTable


HOLDINGS_REMEMBERED = 512
DEALT_REMEMBERED = 4096

Kind: TypeAlias = type[Any]
"""A class of ability of the game."""

Candidate: TypeAlias = tuple[Kind, Sequence[Any] | None]
"""A kind of ability, with its copies if the holdings decide who has it."""

Modifier: TypeAlias = tuple[Kind, Sequence[Any] | None, str, Callable[..., None]]
"""A candidate, with its card and the method that changes a query."""


@dataclass(eq=False)
class Index:
    """The abilities that are worth trying at all tables with the same holdings. It is filled as it is asked."""

    modifiers: dict[type, list[Modifier]] = field(default_factory=dict)
    listeners: dict[tuple[type[Procedure], Timing], list[Candidate]] = field(default_factory=dict)


class Repertoire:
    def __init__(self) -> None:
        self.by_card: dict[str, list[Kind]] = defaultdict(list)
        self.triggered: dict[Trigger, list[Kind]] = defaultdict(list)
        self.modifiers: dict[type, list[tuple[Kind, str]]] = defaultdict(list)
        """By the query, each with the name of its method."""
        self.public_reactions: list[Kind] = []
        """Those that lie in the open, and that their holder may choose to use in a window."""

        self._triggered_by = cache(self._find_triggered)
        self._dealt_listeners = lru_cache(DEALT_REMEMBERED)(self._find_dealt_listeners)
        self._dealt_modifiers = lru_cache(DEALT_REMEMBERED)(self._find_dealt_modifiers)
        self._index_for = lru_cache(HOLDINGS_REMEMBERED)(lambda _holdings: Index())
        self._latest: tuple[list[object], Index] = [], Index()

    def add(self, kind: Kind) -> None:
        self.by_card[kind.card].append(kind)
        for trigger in kind.triggers():
            self.triggered[trigger].append(kind)

        if kind.optional and not kind.hidden and any(each.timing is not Timing.ACTION for each in kind.triggers()):
            self.public_reactions.append(kind)

        for name in dict.fromkeys(name for base in reversed(kind.__mro__) for name in _modifiers_written_in(base)):
            if query := getattr(getattr(kind, name), "query", None):
                self.modifiers[query].append((kind, name))

        for known in (self._triggered_by, self._dealt_listeners, self._dealt_modifiers, self._index_for):
            known.cache_clear()
        self._latest = [], Index()

    def index_for(self, holdings: list[object]) -> Index:
        """Holdings seldom change, and to compare them with the latest is much quicker than to look them up."""
        latest, index = self._latest
        if holdings != latest:
            index = self._index_for(tuple(tuple(each) if isinstance(each, list) else each for each in holdings))
            self._latest = [each.copy() if isinstance(each, list) else each for each in holdings], index

        return index

    def is_heard(self, game: "AbilityTable", event: type[Procedure], timing: Timing) -> bool:
        """Whether any ability that is part of this game has this window."""
        return bool(self._triggered_by(event, timing) and self._dealt_listeners(game.dealing(), event, timing))

    def listening(self, game: "AbilityTable", event: type[Procedure], timing: Timing) -> list[Candidate]:
        """The abilities of a window that somebody may have."""
        if not self._triggered_by(event, timing):
            return []

        indexed = index_of(game).listeners
        found = indexed.get((event, timing))
        if found is None:
            found = indexed[event, timing] = self._find_listeners(game, event, timing)
        elif CROSS_CHECKING.get() and found != self._find_listeners(game, event, timing):
            raise Stale(f"who has an ability for {event.__name__} does not follow from the holdings")

        return found

    def modifying(self, game: "AbilityTable", query: type) -> list[Modifier]:
        indexed = index_of(game).modifiers
        found = indexed.get(query)
        if found is None:
            found = indexed[query] = self._find_modifiers(game, query)
        elif CROSS_CHECKING.get() and found != self._find_modifiers(game, query):
            raise Stale(f"who modifies {query.__name__} does not follow from the holdings")

        return found

    def _find_triggered(self, event: type[Procedure], timing: Timing) -> list[Kind]:
        kinds = {kind for base in event.__mro__ for kind in self.triggered.get(Trigger(timing, base), ())}
        return sorted(kinds, key=lambda kind: kind.__name__)

    def _find_dealt_listeners(self, dealing: Hashable, event: type[Procedure], timing: Timing) -> list[Kind]:
        return [kind for kind in self._triggered_by(event, timing) if kind.is_dealt(dealing)]

    def _find_dealt_modifiers(self, dealing: Hashable, query: type) -> list[tuple[Kind, str]]:
        layered = sorted(self.modifiers.get(query, ()), key=lambda modifier: modifier[0].layer)
        return [(kind, name) for kind, name in layered if kind.stored or kind.is_dealt(dealing)]

    def _find_listeners(self, game: "AbilityTable", event: type[Procedure], timing: Timing) -> list[Candidate]:
        dealt = self._dealt_listeners(game.dealing(), event, timing)
        return [candidate for kind in dealt if (candidate := _candidate(game, kind))]

    def _find_modifiers(self, game: "AbilityTable", query: type) -> list[Modifier]:
        found: list[Modifier] = []
        for kind, name in self._dealt_modifiers(game.dealing(), query):
            if kind.stored:
                found += [(kind, None, kind.card, getattr(kind, name))] if kind.in_force(game) else []
            elif candidate := _candidate(game, kind):
                found.append((*candidate, kind.card, getattr(kind, name)))

        return found


@cache
def _modifiers_written_in(base: type) -> list[str]:
    return [name for name, member in vars(base).items() if isfunction(member) and hasattr(member, "query")]


def index_of(game: "AbilityTable") -> Index:
    standstill = game.now.standstill
    if standstill is None or not standstill.readers or standstill.game() is not game:
        return _find_index(game)

    index: Index | None = standstill.index
    if index is None:
        index = standstill.index = _find_index(game)
    elif CROSS_CHECKING.get() and index is not _find_index(game):
        raise Stale("the holdings have changed during a standstill")

    return index


def _find_index(game: "AbilityTable") -> Index:
    """It is found by all that it depends on, so no change to a game has to be reported to it."""
    holdings = game.holdings()
    for effect in game.effects:
        holdings.append(type(effect.ability))

    return game.repertoire.index_for(holdings)


def _candidate(game: "AbilityTable", kind: Kind) -> Candidate | None:
    """None if nobody can have the ability."""
    if not kind.follows_holdings:
        return kind, None

    copies = kind.copies(game)
    return (kind, copies) if copies else None
