"""Events, and the windows in which abilities answer them (rule 27, and "Timing" before the glossary)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from pydantic import Field

from data.ti4 import Rule
from engine.core.procedure import Next, Procedure, Saved, Together, step
from engine.core.question import STAND_ASIDE, Choose, Option, Seat
from engine.core.text import Text, _
from engine.ti4.abilities import TABLES_REMEMBERED, TRIGGERED, Ability, Timing, Trigger
from engine.ti4.rules.initiative import timing_order
from engine.ti4.stances import Stance, settled_answer
from engine.ti4.state import Effect, Game


class Event(Procedure):
    """A procedure with a window before it and one after it."""

    closing_steps: ClassVar[tuple[str, ...]] = ("after",)

    cancelled: bool = False

    @step
    def when(self, game: Game) -> Next:
        return self._window(game, Timing.WHEN)

    @step
    def after(self, game: Game) -> Next:
        return self._window(game, Timing.AFTER)

    def occasion(self, timing: Timing) -> Text:
        """What the players are told they may react to."""
        return _("A chance to use an ability")

    def remember(self, window: "Window") -> None:
        """Take note of a window that is closing, if it may have to open again."""

    def cancel(self) -> None:
        self.cancelled = True
        self.abandon()

    def leave(self, game: Game) -> None:
        if game.effects:
            depth = len(game.stack) - 1
            game.effects = [effect for effect in game.effects if effect.until != depth]

    def _window(self, game: Game, timing: Timing) -> Next:
        if any(usable(game, self, timing)) or awaiting(game, self, timing):
            return Window(timing=timing)

        return None


@lru_cache(maxsize=TABLES_REMEMBERED)
def _listeners(event: type[Procedure], timing: Timing, seats: tuple[Seat, ...]) -> list[type[Ability]]:
    kinds = [kind for base in event.__mro__ for kind in TRIGGERED.get(Trigger(timing, base), ())]
    return sorted({kind for kind in kinds if kind.is_dealt_among(seats)}, key=lambda kind: kind.__name__)


def usable(game: Game, event: Procedure, timing: Timing, seat: Seat | None = None) -> Iterator[Ability]:
    """The abilities that could be used on an event, with the hidden ones that a player only might hold."""
    for kind in _listeners(type(event), timing, tuple(game.players)):
        for ability in kind.copies(game):
            if seat in (None, ability.player) and ability.is_usable(game, event):
                yield ability


def component_actions(game: Game, turn: Procedure, seat: Seat) -> list[Ability]:
    """What a player really has, and could use as an action."""
    kinds = _listeners(type(turn), Timing.ACTION, tuple(game.players))
    held = (ability for kind in kinds for ability in kind.held_by(game, seat))
    return [ability.fresh() for ability in held if ability.is_usable(game, turn)]


def awaiting(game: Game, event: Procedure, timing: Timing) -> list[tuple[Effect, Ability]]:
    """The stored effects that follow up on an event."""
    return [
        (effect, ability)
        for effect in game.effects
        if isinstance(ability := effect.ability, Ability)
        and ability.later
        and ability.later.timing is timing
        and isinstance(event, ability.later.event)
        and not game.players[ability.player].eliminated
        and ability.follows_up(game, event)
    ]


class Window(Procedure):
    """Gives every ability its chance.

    Who is asked depends on public facts alone. All are asked at once, and their plays resolve in timing order.
    Any play opens the window again.
    """

    timing: Timing
    used: list[str] = Field(default_factory=list)
    standing_aside: list[Seat] = Field(default_factory=list)
    passed: list[Seat] = Field(default_factory=list)
    """Those who have been asked since the last play. Anyone who gains an ability meanwhile is still asked (FAQ)."""
    played: bool = False

    def event(self, game: Game) -> Event:
        event = game.stack[game.depth_of(self) - 1]
        assert isinstance(event, Event)
        return event

    def open_abilities(self, game: Game, seat: Seat | None = None) -> list[Ability]:
        event = self.event(game)
        if event.cancelled:
            return []

        abilities = usable(game, event, self.timing, seat)
        return [a for a in abilities if not a.at_once and (a.repeatable or a.key not in self.used)]

    def take(self, ability: Ability) -> Ability:
        self.used.append(ability.key)
        return ability.fresh()

    def leave(self, game: Game) -> None:
        self.event(game).remember(self)

    @step
    def at_once(self, game: Game) -> Next:
        event = self.event(game)
        kinds = _listeners(type(event), self.timing, tuple(game.players))
        abilities = [ability for kind in kinds if kind.at_once for ability in kind.copies(game)]
        return [ability.fresh() for ability in abilities if ability.is_held(game) and ability.is_usable(game, event)]

    @step
    def follow_ups(self, game: Game) -> Next:
        due = awaiting(game, self.event(game), self.timing)
        game.effects = [kept for kept in game.effects if not any(kept is e and e.until is None for e, _a in due)]

        return [FollowUp(ability=a) for seat in timing_order(game) for _e, a in due if a.player == seat]

    @step
    def offer(self, game: Game) -> Next:
        abilities = self.open_abilities(game)
        order = timing_order(game)
        asked = self._yet_to_ask(abilities, order)

        ahead = order[: order.index(asked[0]) + 1] if asked else order
        if mandatory := self._next_mandatory(game, abilities, ahead):
            self.go_to(self.offer)
            return mandatory

        self.played = False
        self.passed += asked
        if not asked:
            self.finish()
            return None

        return Together(
            branches={seat: React(player=seat, in_company=len(asked) > 1) for seat in asked},
            occasion=self.event(game).occasion(self.timing),
        )

    @step
    def go_round(self, game: Game) -> Next:
        if self.played:
            self.passed = []

        abilities, order = self.open_abilities(game), timing_order(game)
        mandatory = self._next_mandatory(game, abilities, order)
        if mandatory or self._yet_to_ask(abilities, order):
            self.go_to(self.go_round if mandatory else self.offer)

        return mandatory

    def _yet_to_ask(self, abilities: list[Ability], order: list[Seat]) -> list[Seat]:
        able = {ability.player for ability in abilities if ability.optional}
        return [seat for seat in order if seat in able and seat not in (*self.standing_aside, *self.passed)]

    def _next_mandatory(self, game: Game, abilities: list[Ability], seats: list[Seat]) -> Ability | None:
        for seat in seats:
            for ability in abilities:
                if ability.player == seat and not ability.optional and ability.is_held(game):
                    return self.take(ability)

        return None


class React(Procedure):
    """One player's chance to use one ability in a window."""

    player: Seat
    in_company: bool

    @step
    def decide(self, game: Game) -> Next:
        if {} in self.replies.get(self.player, {}).values():
            return None  # A pass holds whatever has happened since.

        window = game.within(Window)
        options: list[Option[int]] = []
        event = window.event(game)
        # What the others might play matters only to orders.
        possible = [a for a in window.open_abilities(game, None if game.orders else self.player) if a.optional]
        held = [ability for ability in possible if ability.player == self.player and ability.is_held(game)]
        # An order uses a public ability once in a window, or it might never stop.
        playable = [ability.id for ability in held if ability.hidden or ability.key not in window.used]

        for index, ability in enumerate(held):
            offered = ability.option()
            options.append(Option(offered.id, index, offered.label, offered.detail))

        if self.in_company:
            options.append(Option(STAND_ASIDE, -1, _("Pass, whatever others play")))

        chosen = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic="react",
                about=(event.procedure, window.timing),
                prompt=event.occasion(window.timing),
                rule=Rule.ABILITIES,
                options=options,
                decline=_("Pass"),
                secret=True,
                conceivable=[ability.id for ability in possible if ability.player == self.player],
                reaction=True,
                standing=settled_answer(game, self.player, event, possible, playable),
            )
        )
        if chosen is None:
            return None

        return Play(ability=held[chosen]) if chosen >= 0 else StandAside(player=self.player)


class Play(Procedure):
    ability: Saved

    @step
    def play(self, game: Game) -> Next:
        assert isinstance(self.ability, Ability)
        window = game.within(Window)
        next_in_line = _next_in_line(game, window)
        for seat in game.others(self.ability.player):
            if seat not in next_in_line:
                game.drop_plan(seat)

        for stance in Stance.given_by(game, self.ability.player):
            stance.note_use(game, self.ability)

        window.played = True
        return window.take(self.ability)


def _next_in_line(game: Game, window: Window) -> set[Seat]:
    """Those whose sealed answer comes after the one that a window belongs to, such as the later followers of a card.

    That answer stands whatever is played before it, so what they have confirmed along with it stands too.
    """
    gatherings = [outer for outer in game.stack[: game.depth_of(window)] if isinstance(outer, Together)]
    return {seat for gathering in gatherings for branch in gathering.queue for seat in branch.replies}


class StandAside(Procedure):
    player: Seat

    @step
    def stand_aside(self, game: Game) -> Next:
        game.within(Window).standing_aside.append(self.player)
        return None


class FollowUp(Procedure):
    ability: Saved

    @step
    def follow_up(self, game: Game) -> Next:
        assert isinstance(self.ability, Ability)
        return self.ability.follow_up(game)
