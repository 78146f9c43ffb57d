"""Events, and the windows in which abilities answer them (rule 27, and "Timing" before the glossary)."""

from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field

from data.ti4 import Rule
from engine.core.procedure import Next, Procedure, Saved, Together, step
from engine.core.question import STAND_ASIDE, Choose, Option, Seat
from engine.core.standstill import remembered
from engine.core.text import Text, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.abilities import Ability, Timing, listeners
from engine.ti4.follow_ups import FollowUps
from engine.ti4.precedence import in_usual_order, is_entangled, obligations, obvious_first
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
            ended = [effect.ability for effect in game.effects if effect.until == depth]
            game.effects = [effect for effect in game.effects if effect.until != depth]
            for ability in ended:
                assert isinstance(ability, Ability)
                ability.expire(game)

    def _window(self, game: Game, timing: Timing) -> Next:
        with game.standstill():
            opens = any(usable(game, self, timing)) or awaiting(game, self, timing)

        return Window(timing=timing) if opens else None


def usable(game: Game, event: Procedure, timing: Timing) -> Iterator[Ability]:
    """The abilities that could be used on an event, with the hidden ones that a player only might hold."""
    for kind, copies in listeners(game, type(event), timing):
        for ability in copies or kind.copies(game):
            if ability.is_usable(game, event):
                yield ability


@remembered
def _usable_in_window(game: Game, depth: int, timing: Timing) -> list[Ability]:
    return [ability for ability in usable(game, game.stack[depth - 1], timing) if not ability.at_once]


def component_actions(game: Game, turn: Procedure, seat: Seat) -> list[Ability]:
    """What a player really has, and could use as an action. Only a `fresh` one may be run."""
    kinds = listeners(game, type(turn), Timing.ACTION)
    held = (ability for kind, _copies in kinds for ability in kind.held_by(game, seat))
    return [ability for ability in held if ability.is_usable(game, turn)]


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
    """The players take turns of one ability each, and each orders their own.

    Who is asked depends on public facts alone. They are asked at once, and their plays resolve in timing order.
    Any play opens the window again. A mandatory ability resolves unasked, unless its player may have a reason to put
    it off: then it is among their options, and to pass is to use it.
    """

    only_reads = True

    timing: Public[Timing]
    used: Public[list[str]] = Field(default_factory=list)
    standing_aside: list[Seat] = Field(default_factory=list)
    passed: list[Seat] = Field(default_factory=list)
    """Those who have been asked since the last play. Anyone who gains an ability meanwhile is still asked (FAQ)."""
    played: bool = False
    last_turn: Seat | None = None
    obliged: Seat | None = None
    """The player, among those being asked, whose turn goes to a mandatory ability unless they choose another."""

    def event(self, game: Game) -> Event:
        event = game.stack[game.depth_of(self) - 1]
        assert isinstance(event, Event)
        return event

    def open_abilities(self, game: Game, seat: Seat | None = None) -> list[Ability]:
        if self.event(game).cancelled:
            return []

        abilities = _usable_in_window(game, game.depth_of(self), self.timing)
        if self.used:
            abilities = [ability for ability in abilities if ability.repeatable or ability.key not in self.used]

        return [ability for ability in abilities if ability.player == seat] if seat else abilities

    def take(self, ability: Ability) -> Ability:
        self.used.append(ability.key)
        return ability.fresh()

    def leave(self, game: Game) -> None:
        self.event(game).remember(self)

    @step
    def at_once(self, game: Game) -> Next:
        event = self.event(game)
        kinds = listeners(game, type(event), self.timing)
        abilities = [ability for kind, _copies in kinds if kind.at_once for ability in kind.copies(game)]
        return [ability.fresh() for ability in abilities if ability.is_held(game) and ability.is_usable(game, event)]

    @step
    def follow_ups(self, game: Game) -> Next:
        due = awaiting(game, self.event(game), self.timing)
        if not due:
            return None

        # The one change that a window makes itself.
        game.effects = [kept for kept in game.effects if not any(kept is e and e.until is None for e, _a in due)]
        game.now.standstill = None

        return FollowUps(due=[ability for _effect, ability in due], seats=timing_order(game))

    @step
    def precede(self, game: Game) -> Next:
        ability = next((ability for ability in self.open_abilities(game) if ability.precedes), None)
        if ability is None:
            return None

        self.go_to(self.precede)
        return self.take(ability)

    @step
    def keep_limits(self, game: Game) -> Next:
        """Limits hold at all times, so nobody reacts with a unit or a card that the event has cost them."""
        if self.timing is not Timing.AFTER or not self.open_abilities(game):
            return None

        # Looked up by name: the limits are made of events.
        limits: Procedure = game.registry["KeepLimits"]()
        return limits

    @step
    def offer(self, game: Game) -> Next:
        abilities = self.open_abilities(game)
        asked: list[Seat] = []

        for seat in self._turn_order(game):
            if not asked and (unasked := self._take_unasked(game, seat, abilities)):
                self.go_to(self.offer)
                return unasked

            owed = obligations(seat, abilities)
            choices = self._choices(seat, abilities)
            if choices or (owed and not obvious_first(game, owed, abilities)):
                asked.append(seat)
                self.obliged = seat if owed else None

            if owed:
                break  # Something is sure to happen on this turn, and those who follow answer once they have seen it.

        if not asked:
            self.finish()
            return None

        self.played = False
        self.passed += asked
        self.last_turn = asked[-1]
        return Together(
            branches={seat: React(player=seat, in_company=len(asked) > 1) for seat in asked},
            occasion=self.event(game).occasion(self.timing),
        )

    @step
    def go_round(self, game: Game) -> Next:
        if self.played:
            self.passed = []

        abilities = self.open_abilities(game)
        if free := self._free(timing_order(game), abilities):
            self.go_to(self.go_round)
            return self.take(free)

        self.go_to(self.offer)
        obliged, self.obliged = self.obliged, None
        owed = obligations(obliged, abilities) if obliged else []
        return self.take(obvious_first(game, owed, abilities) or owed[0]) if owed else None

    def _turn_order(self, game: Game) -> list[Seat]:
        order = timing_order(game)
        first = order.index(self.last_turn) + 1 if self.last_turn in order else 0
        return order[first:] + order[:first]

    def _choices(self, seat: Seat, abilities: list[Ability]) -> list[Ability]:
        """The optional abilities that a player has yet to be asked about."""
        if seat in self.standing_aside or seat in self.passed:
            return []

        return [ability for ability in abilities if ability.player == seat and ability.optional]

    def _free(self, seats: list[Seat], abilities: list[Ability]) -> Ability | None:
        """A mandatory ability that takes no turn."""
        mandatory = (a for seat in seats for a in abilities if a.player == seat and not a.optional)
        return next((ability for ability in mandatory if not is_entangled(ability, abilities)), None)

    def _take_unasked(self, game: Game, seat: Seat, abilities: list[Ability]) -> Ability | None:
        if free := self._free([seat], abilities):
            return self.take(free)

        first = obvious_first(game, obligations(seat, abilities), abilities, self._choices(seat, abilities))
        if first is None:
            return None

        self.last_turn = seat
        return self.take(first)


class React(Procedure):
    """One player's chance to use one ability in a window."""

    only_reads = True

    player: Seat
    in_company: bool

    @step
    def decide(self, game: Game) -> Next:
        if {} in self.replies.get(self.player, {}).values():
            return None  # A pass holds whatever has happened since.

        window = game.within(Window)
        event = window.event(game)
        is_obliged = window.obliged == self.player
        # What the others might play matters only to orders, and to the order of what is mandatory.
        abilities = window.open_abilities(game, None if game.orders or is_obliged else self.player)
        owed = obligations(self.player, abilities) if is_obliged else []
        unordered = [] if obvious_first(game, owed, abilities) else owed

        possible = [ability for ability in abilities if ability.optional]
        held = [ability for ability in possible if ability.player == self.player and ability.is_held(game)]
        offered = in_usual_order([*owed, *held]) if held or unordered else []
        # An order uses a public ability once in a window, or it might never stop.
        playable = [ability.id for ability in held if ability.hidden or ability.key not in window.used]

        standing = settled_answer(game, self.player, event, [*possible, *unordered], playable)
        if standing and owed:
            standing = next({a.id: 1} for a in offered if a.id in standing or not a.optional)

        chosen = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.REACT,
                about=(event.procedure, window.timing),
                prompt=event.occasion(window.timing),
                rule=Rule.ABILITIES,
                options=self._options(offered),
                decline=_("Use only {cards}", cards=[ability.id for ability in owed]) if owed else _("Pass"),
                secret=True,
                conceivable=[ability.id for ability in (*owed, *possible) if ability.player == self.player],
                reaction=True,
                standing=standing,
            )
        )
        if chosen is None:
            return None

        return Play(ability=offered[chosen].fresh()) if chosen >= 0 else StandAside(player=self.player)

    def _options(self, offered: list[Ability]) -> list[Option[int]]:
        options: list[Option[int]] = []
        for index, ability in enumerate(offered):
            option = ability.option()
            detail = option.detail if ability.optional else _("Mandatory. Use it first, and choose again afterwards")
            options.append(Option(option.id, index, option.label, detail))

        if self.in_company:
            options.append(Option(STAND_ASIDE, -1, _("Pass, whatever others play")))

        return options


class Play(Procedure):
    ability: Saved

    @step
    def play(self, game: Game) -> Next:
        assert isinstance(self.ability, Ability)
        window, player = game.within(Window), self.ability.player
        if window.obliged == player:
            window.obliged = None

        if not self.ability.optional:
            # The others saw it coming, so what they have answered stands.
            window.passed = [seat for seat in window.passed if seat != player]
            return window.take(self.ability)

        next_in_line = _next_in_line(game, window)
        for seat in game.others(player):
            if seat not in next_in_line:
                game.drop_plan(seat, _("{player} has played {card}.", player=player, card=self.ability.card))

        for stance in Stance.given_by(game, player):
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
