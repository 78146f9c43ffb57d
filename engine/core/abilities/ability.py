"""What a card does: act in a window, or modify what a rule asks."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic.alias_generators import to_snake

from data.cards import CardId
from engine.core.abilities.queries import Permission, settle
from engine.core.abilities.table import AbilityTable, Effect
from engine.core.abilities.triggers import Trigger
from engine.core.copying import duplicate
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Id, Option, Seat, named
from engine.core.text import Text, _
from engine.core.topics import BaseTopic, CoreTopic

T = TypeVar("T")


class Advice(Enum):
    """What a holder is advised to say, when they choose once what is to happen with an ability."""

    PLAY = auto()
    """At the first chance, since there is little to weigh."""
    ASK = auto()
    NOT_NOW = auto()


class NoTarget(Exception):
    """Ends an ability that has nothing left to act on."""


class BaseAbility(Procedure):
    """One ability of a card or a faction, in the hands of one player.

    A class belongs to the card it is named after, unless it sets `card`; a card may have several.
    A game derives its own base from this one, and names its `table` there.
    """

    table: ClassVar[type[AbilityTable]]
    card: ClassVar[CardId]
    window: ClassVar[Trigger | tuple[Trigger, ...]] = ()
    optional: ClassVar[bool] = False
    hidden: ClassVar[bool] = False
    """Played from a hand, so that who is asked must not depend on who holds it."""
    ambush: ClassVar[bool] = False
    """Hidden, and played at a moment when the game would not wait anyway: orders settle it under any secrecy."""
    advice: ClassVar[Advice | None] = None
    """A hidden ability without it is advised to `ASK`. A public one is in the briefing only if it has some."""
    quiet: ClassVar[bool] = False
    """Not announced in the log."""
    at_once: ClassVar[bool] = False
    """Mandatory, and judged as the window opens, before any other ability can change the facts."""
    precedes: ClassVar[bool] = False
    """Mandatory, and resolved before the players take turns, as "when" comes before "after"."""
    needs: ClassVar[int] = 0
    """What its result depends on, as far as other abilities of its window can change that. A game's own flags."""
    yields: ClassVar[int] = 0
    """What it gives its player."""
    harms: ClassVar[int] = 0
    """What it takes from others."""
    repeatable: ClassVar[bool] = False
    """May be used more than once in one window."""
    lasts: ClassVar[type[Procedure] | None] = None
    """If set, the modifiers hold from the ability's use until the procedure of this kind ends, and only then."""
    later: ClassVar[Trigger | None] = None
    """The window in which `follow_up` runs: each time while the ability lasts, or else once."""
    layer: ClassVar[int] = 0
    """Modifiers apply from the lowest layer up."""
    follows_holdings: ClassVar[bool] = False
    """Who has it follows from the game's `holdings`, so it is found by an index."""
    stored: ClassVar[bool] = False
    """Follows from the above: its modifiers hold as a stored effect, and not for whoever has the card."""

    player: Seat

    def __init_subclass__(cls, *, abstract: bool = False, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.stored = bool(cls.lasts or cls.later or cls.hidden)
        if not abstract:
            cls.card = vars(cls).get("card") or CardId(to_snake(cls.__name__))
            cls.enrol()

    @classmethod
    def enrol(cls) -> None:
        cls.table.repertoire.add(cls)

    @classmethod
    def triggers(cls) -> tuple[Trigger, ...]:
        return cls.window if isinstance(cls.window, tuple) else (cls.window,)

    @classmethod
    def is_dealt(cls, dealing: Any) -> bool:
        """Whether it is part of a game at all, by that game's `dealing`."""
        return True

    @classmethod
    def holders(cls, game: Any) -> Iterable[Seat]:
        """Who has the ability or, if it is hidden, who might have it as far as the table can tell."""
        return ()

    @classmethod
    def is_in_a_hand(cls, game: Any) -> bool:
        """False only for a hidden card that nobody really has."""
        return True

    @classmethod
    def copies(cls, game: Any) -> list[Self]:
        """The ability in each holder's hands. These are shared between games: only a `fresh` one may be run."""
        holders = cls.holders(game)
        return [_shared(cls, seat) for seat in holders] if holders else []

    @classmethod
    def shared(cls, seat: Seat, **details: Hashable) -> Self:
        """One of the `copies`, for a kind that has more fields than its player."""
        copy: Self = _shared(cls, seat, **details)
        return copy

    @classmethod
    def held_by(cls, game: Any, seat: Seat) -> list[Self]:
        return [copy for copy in cls.copies(game) if copy.player == seat and copy.is_held(game)]

    @classmethod
    def in_force(cls, game: Any) -> list[Self]:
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

    def is_held(self, game: Any) -> bool:
        """Whether a supposed holder really has the card."""
        return True

    def is_affordable(self, game: Any) -> bool:
        return True

    def applies(self, game: Any, event: Any, /) -> bool:
        """Whether the ability can be used on this event, judged by public facts alone."""
        return True

    def is_usable(self, game: Any, event: Procedure) -> bool:
        return self.applies(game, event) and self.is_affordable(game) and bool(settle(game, MayUse(self)))

    def may_wait(self, game: Any, other: Any) -> bool:
        """Whether its player has a reason to use another ability first that the stakes of the two do not show."""
        return False

    def pay(self, game: Any) -> None:
        """Show the card and pay what it costs."""
        if not self.quiet:
            game.log(_("{player} uses {card}.", player=self.player, card=self.id), cards=[self.id])

    @step
    def begin(self, game: Any) -> Next:
        self.pay(game)
        if game.now.took_effect is not None and not self.quiet:
            game.now.took_effect.add(self.card)
        return None

    @step
    def aim(self, game: Any) -> Next:
        """Name the targets. Others may cancel a card after this."""
        return None

    @step
    def announce(self, game: Any) -> Next:
        return None

    @step
    def take_hold(self, game: Any) -> Next:
        if self.lasts or self.later:
            self.linger(game)
        return None

    @step
    def resolve(self, game: Any) -> Next:
        return None

    def foil(self, game: Any) -> None:
        """Be cancelled before taking effect."""
        self.abandon()

    def skip_step(self) -> None:
        """The steps that follow would lack their target."""
        super().skip_step()
        self.finish()

    def linger(self, game: Any) -> None:
        """Leave the ability behind as a stored effect."""
        until = game.depth_of(game.within(self.lasts)) if self.lasts else None
        game.effects.append(Effect(ability=self.model_copy(update={"queue": [], "replies": {}}), until=until))

    def expire(self, game: Any) -> None:
        """The stored effect has lasted its time."""

    def follows_up(self, game: Any, event: Any, /) -> bool:
        return True

    def follow_up(self, game: Any) -> Next:
        """What a stored effect does in its `later` window. It asks nothing itself, but may return what does."""
        return None

    def perform(self, game: Any) -> None:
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
        incidental: bool = False,
    ) -> T:
        if not options:
            raise NoTarget

        return self.pick(
            Choose(
                seat=self.player,
                topic=topic,
                about=(self.card,),
                prompt=_("{card}: {prompt}", card=self.card, prompt=prompt),
                rule=self.table.ability_rule,
                options=options,
                suggestion={best: 1} if best else None,
                incidental=incidental,
            )
        )


@cache
def _shared(kind: type[Any], seat: Seat, **details: Hashable) -> Any:
    """Unvalidated, so that no schema is built for the many abilities that a game only looks at."""
    return kind.model_construct(player=seat, queue=[], replies={}, **details)


@dataclass
class MayUse(Permission):
    ability: BaseAbility
