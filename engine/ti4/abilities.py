"""What cards and factions do: act in a window, or modify what a rule asks (rules 27 and 54)."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Flag, StrEnum, auto
from functools import cache, lru_cache
from typing import Any, ClassVar, Self, TypeVar, get_type_hints

from pydantic.alias_generators import to_snake

from data.ti4 import CATALOGUE, Box, CardId, Printing, Rule
from engine.core.copying import duplicate
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Id, Option, Seat, named
from engine.core.standstill import CROSS_CHECKING, Stale, remembered
from engine.core.text import Text, _
from engine.core.topics import BaseTopic, CoreTopic
from engine.ti4.odds.models import Model
from engine.ti4.state import Effect, Game

T = TypeVar("T")
Q = TypeVar("Q", bound="Query")
Method = TypeVar("Method", bound=Callable[..., None])


class Timing(StrEnum):
    WHEN = auto()
    AFTER = auto()
    ACTION = auto()


@dataclass(frozen=True)
class Trigger:
    timing: Timing
    event: type[Procedure]


def When(event: type[Procedure]) -> Trigger:  # noqa: N802
    """The window as an event begins: "when", "before" and "at the start of"."""
    return Trigger(Timing.WHEN, event)


def After(event: type[Procedure]) -> Trigger:  # noqa: N802
    """The window once an event is over: "after" and "at the end of"."""
    return Trigger(Timing.AFTER, event)


ACTION = Trigger(Timing.ACTION, Procedure)
"""In place of a window: the ability is a component action (rule 51)."""


class Stake(Flag):
    """What one ability may change for another of the same window, so that their order matters."""

    NOTHING = 0
    SHIPS = auto()
    REPAIRS = auto()
    GOODS = auto()
    PLANETS = auto()
    TOKENS = auto()
    TECHNOLOGIES = auto()
    TIME = auto()
    """That the window stays open."""


class Query:
    """Something that a rule works out afresh each time, and that abilities may change."""


@dataclass
class Permission(Query):
    """Whether something may be done. "Cannot" beats everything (27.4)."""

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


class NoTarget(Exception):
    """Ends an ability that has nothing left to act on."""


HOLDINGS_REMEMBERED = 512

IMPLEMENTED: dict[Printing, list[type["Ability"]]] = defaultdict(list)
TRIGGERED: dict[Trigger, list[type["Ability"]]] = defaultdict(list)
MODIFIERS: dict[type[Query], list[tuple[type["Ability"], str]]] = defaultdict(list)


def printing_of(kind: type, card: CardId) -> Printing:
    printing = CATALOGUE.printing_for(card, kind.__module__)
    if printing is None:
        raise TypeError(f"{kind.__name__} belongs to no card: its set has no {card!r}")

    return printing


def abilities_of(box: Box, card: CardId) -> Sequence[type["Ability"]]:
    return IMPLEMENTED.get(box.printing(card), ()) if card in box.cards else ()


class Ability(Procedure):
    """One ability of a card or a faction, in the hands of one player.

    A class belongs to the card it is named after, unless it sets `card`; a card may have several.
    It is of the printing in the set that its package is named after, and acts only where the box holds that.
    """

    card: ClassVar[CardId]
    printing: ClassVar[Printing]
    window: ClassVar[Trigger | tuple[Trigger, ...]] = ()
    optional: ClassVar[bool] = False
    hidden: ClassVar[bool] = False
    """Played from a hand, so that everyone who might hold it has to be asked."""
    ambush: ClassVar[bool] = False
    """Hidden, and played at a moment when the game would not wait for its holder anyway. Orders settle its window."""
    quiet: ClassVar[bool] = False
    """Not announced in the log."""
    at_once: ClassVar[bool] = False
    """Mandatory, and judged as the window opens, before any other ability can change the facts."""
    precedes: ClassVar[bool] = False
    """Mandatory, and resolved before the players take turns, as "when" comes before "after" (27.14)."""
    needs: ClassVar[Stake] = Stake.NOTHING
    """What its result depends on, as far as other abilities of its window can change that."""
    yields: ClassVar[Stake] = Stake.NOTHING
    """What it gives its player."""
    harms: ClassVar[Stake] = Stake.NOTHING
    """What it takes from others."""
    repeatable: ClassVar[bool] = False
    """May be used more than once in one window (3.6, 27.16)."""
    lasts: ClassVar[type[Procedure] | None] = None
    """If set, the modifiers hold from the ability's use until the procedure of this kind ends, and only then."""
    later: ClassVar[Trigger | None] = None
    """The window in which `follow_up` runs: each time while the ability lasts, or else once."""
    odds: ClassVar[Model | None] = None
    """What the exact odds take it to do. Without one, a battle in which it may act is simulated."""
    follows_holdings: ClassVar[bool] = False
    """Who has it follows from seats, technologies, notes in play, laws and the speaker, so it is found by an index."""
    stored: ClassVar[bool] = False
    """Follows from the above: its modifiers hold as a stored effect, and not for whoever has the card."""

    player: Seat

    def __init_subclass__(cls, *, abstract: bool = False, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.stored = bool(cls.lasts or cls.later or cls.hidden)
        if abstract:
            return

        cls.card = vars(cls).get("card") or CardId(to_snake(cls.__name__))
        cls.printing = printing_of(cls, cls.card)

        IMPLEMENTED[cls.printing].append(cls)
        for trigger in cls.triggers():
            TRIGGERED[trigger].append(cls)

        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        for name, member in members.items():
            if callable(member) and "query" in getattr(member, "__dict__", ()):
                MODIFIERS[member.query].append((cls, name))

        _triggered_by.cache_clear()
        _index_for.cache_clear()

    @classmethod
    def triggers(cls) -> tuple[Trigger, ...]:
        return cls.window if isinstance(cls.window, tuple) else (cls.window,)

    @classmethod
    def is_dealt_among(cls, box: Box, seats: Collection[Seat]) -> bool:
        """A faction's cards are in the game only if the faction is. Technologies may be copied, or set by hand."""
        if not box.holds(cls.printing):
            return False

        faction = getattr(box.cards[cls.card], "faction", None)
        return faction is None or faction in seats or cls.card in box.technologies

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        """Who has the ability or, if it is hidden, who might have it as far as the table can tell."""
        return ()

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        """The ability in each holder's hands. These are shared between games: only a `fresh` one may be run."""
        holders = cls.holders(game)
        return [_shared(cls, seat) for seat in holders] if holders else []

    @classmethod
    def shared(cls, seat: Seat, **details: Hashable) -> Self:
        """One of the `copies`, for a kind that has more fields than its player."""
        copy: Self = _shared(cls, seat, **details)
        return copy

    @classmethod
    def held_by(cls, game: Game, seat: Seat) -> list[Self]:
        return [copy for copy in cls.copies(game) if copy.player == seat and copy.is_held(game)]

    @classmethod
    def in_force(cls, game: Game) -> list[Self]:
        """The copies whose modifiers hold now."""
        if cls.stored:
            return [effect.ability for effect in game.effects if type(effect.ability) is cls] if game.effects else []

        return cls.copies(game)

    @property
    def id(self) -> str:
        return self.card

    @property
    def key(self) -> str:
        """Tells this ability from all others in a window."""
        return f"{self.player}:{self.procedure}:{self.id}"

    def fresh(self) -> Self:
        return duplicate(self)

    def option(self) -> Option[Self]:
        return Option(self.id, self)

    def is_held(self, game: Game) -> bool:
        """Whether a supposed holder really has the card."""
        return True

    def is_affordable(self, game: Game) -> bool:
        return True

    def applies(self, game: Game, event: Any, /) -> bool:
        """Whether the ability can be used on this event, judged by public facts alone."""
        return True

    def is_usable(self, game: Game, event: Procedure) -> bool:
        return self.applies(game, event) and self.is_affordable(game) and bool(settle(game, MayUse(self)))

    def may_wait(self, game: Game, other: "Ability") -> bool:
        """Whether its player has a reason to use another ability first that the stakes of the two do not show."""
        return False

    def pay(self, game: Game) -> None:
        """Show the card and pay what it costs."""
        if not self.quiet:
            game.log(_("{player} uses {card}.", player=self.player, card=self.id), cards=[self.id])

    @step
    def begin(self, game: Game) -> Next:
        self.pay(game)
        if game.now.took_effect is not None and not self.quiet:
            game.now.took_effect.add(self.card)
        return None

    @step
    def aim(self, game: Game) -> Next:
        """Name the targets. Others may cancel a card after this."""
        return None

    @step
    def announce(self, game: Game) -> Next:
        return None

    @step
    def take_hold(self, game: Game) -> Next:
        if self.lasts or self.later:
            self.linger(game)
        return None

    @step
    def resolve(self, game: Game) -> Next:
        return None

    def foil(self, game: Game) -> None:
        """Be cancelled before taking effect."""
        self.abandon()

    def skip_step(self) -> None:
        """The steps that follow would lack their target."""
        super().skip_step()
        self.finish()

    def linger(self, game: Game) -> None:
        """Leave the ability behind as a stored effect."""
        until = game.depth_of(game.within(self.lasts)) if self.lasts else None
        game.effects.append(Effect(ability=self.model_copy(update={"queue": [], "replies": {}}), until=until))

    def expire(self, game: Game) -> None:
        """The stored effect has lasted its time."""

    def follows_up(self, game: Game, event: Any, /) -> bool:
        return True

    def follow_up(self, game: Game) -> Next:
        """What a stored effect does in its `later` window. It asks nothing itself, but may return what does."""
        return None

    def perform(self, game: Game) -> None:
        try:
            super().perform(game)
        except NoTarget:
            self.finish()

    def choose(
        self, prompt: Text, targets: Iterable[Id], *, topic: BaseTopic = CoreTopic.TARGET, best: str | None = None
    ) -> Id:
        """Have the player name one thing. With nothing to name, the ability ends here."""
        return self.choose_option(prompt, named(targets), topic=topic, best=best)

    def choose_option(
        self,
        prompt: Text,
        options: Sequence[Option[T]],
        *,
        topic: BaseTopic = CoreTopic.TARGET,
        best: str | None = None,
    ) -> T:
        if not options:
            raise NoTarget

        return self.pick(
            Choose(
                seat=self.player,
                topic=topic,
                about=(self.card,),
                prompt=_("{card}: {prompt}", card=self.card, prompt=prompt),
                rule=Rule.ABILITIES,
                options=options,
                suggestion={best: 1} if best else None,
            )
        )


@cache
def _shared(kind: type[Ability], seat: Seat, **details: Hashable) -> Any:
    return kind(player=seat, **details)


@dataclass
class MayUse(Permission):
    ability: Ability


Entry = tuple[type[Ability], Sequence[Ability] | None]
"""A kind of ability, with its copies if the holdings decide who has it."""


@dataclass
class Index:
    """The abilities that are worth trying at all tables with the same holdings. It is filled as it is asked."""

    modifiers: dict[type, list[tuple[Entry, str]]] = field(default_factory=dict)
    listeners: dict[tuple[type[Procedure], Timing], list[Entry]] = field(default_factory=dict)


@lru_cache(maxsize=HOLDINGS_REMEMBERED)
def _index_for(_holdings: Hashable) -> Index:
    return Index()


@remembered
def _index(game: Game) -> Index:
    """It is found by all that it depends on, so no change to a game has to be reported to it."""
    holdings: list[Hashable] = [game.box, game.speaker]
    for seat, player in game.players.items():
        holdings += seat, player.eliminated, tuple(player.technologies), tuple(player.notes_in_play)
    for law in game.laws:
        holdings += law.card, law.owner
    for effect in game.effects:
        holdings.append(type(effect.ability))

    return _index_for(tuple(holdings))


def _entry(game: Game, kind: type[Ability]) -> Entry | None:
    """None if nobody can have the ability."""
    if not kind.is_dealt_among(game.box, game.players):
        return None

    if not kind.follows_holdings:
        return kind, None

    copies = kind.copies(game)
    return (kind, copies) if copies else None


def _find_modifiers(game: Game, query: type) -> list[tuple[Entry, str]]:
    found: list[tuple[Entry, str]] = []
    for kind, name in MODIFIERS.get(query, ()):
        if kind.stored:
            found += [((kind, None), name)] if kind.in_force(game) else []
        elif entry := _entry(game, kind):
            found.append((entry, name))

    return found


@cache
def _triggered_by(event: type[Procedure], timing: Timing) -> list[type[Ability]]:
    kinds = {kind for base in event.__mro__ for kind in TRIGGERED.get(Trigger(timing, base), ())}
    return sorted(kinds, key=lambda kind: kind.__name__)


def _find_listeners(game: Game, event: type[Procedure], timing: Timing) -> list[Entry]:
    return [entry for kind in _triggered_by(event, timing) if (entry := _entry(game, kind))]


def listeners(game: Game, event: type[Procedure], timing: Timing) -> list[Entry]:
    """The abilities of a window that somebody may have."""
    if not _triggered_by(event, timing):
        return []

    indexed = _index(game).listeners
    found = indexed.get((event, timing))
    if found is None:
        found = indexed[event, timing] = _find_listeners(game, event, timing)
    elif CROSS_CHECKING.get() and found != _find_listeners(game, event, timing):
        raise Stale(f"who has an ability for {event.__name__} does not follow from the holdings")

    return found


def _modifiers(game: Game, query: type) -> list[tuple[Entry, str]]:
    indexed = _index(game).modifiers
    found = indexed.get(query)
    if found is None:
        found = indexed[query] = _find_modifiers(game, query)
    elif CROSS_CHECKING.get() and found != _find_modifiers(game, query):
        raise Stale(f"who modifies {query.__name__} does not follow from the holdings")

    return found


def settle(game: Game, query: Q) -> Q:
    """Let every modifier in force have its say."""
    noted = game.now.took_effect

    for (kind, copies), name in _modifiers(game, type(query)):
        for ability in copies or kind.in_force(game):
            before = duplicate(query) if noted is not None and kind.card not in noted else None
            getattr(ability, name)(game, query)
            if noted is not None and before is not None and before != query:
                noted.add(kind.card)

    return query
