"""The part of a game's state that does not depend on which game it is."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from random import Random
from typing import Annotated, Any, ClassVar, Self, TypeVar
from weakref import ref

from pydantic import ConfigDict, Field, InstanceOf

from engine.core.confirmed import Planned, Sealed
from engine.core.copying import duplicate, model_with
from engine.core.dice import Card, Chance
from engine.core.edition import Edition
from engine.core.formats import Stamped
from engine.core.immutable import immutable
from engine.core.orders import Order, SavedOrder
from engine.core.procedure import FINISHED, Asking, Procedure, Record, Saved, Unanswered
from engine.core.question import Question, Seat
from engine.core.registry import Registry
from engine.core.result import Result
from engine.core.secrecy import SECRECY, Secrecy
from engine.core.standstill import Standstill
from engine.core.text import Text, _
from engine.core.unplayed import drop_plan, note_played, report_lost_answers
from engine.core.views import Screen, screen_for
from engine.core.visibility import Pending, Private, Public, Secret, Viewer

P = TypeVar("P", bound=Procedure)


class Dialogue(StrEnum):
    """What a seat may start without being asked. Each stands in for a question's id."""

    ASIDE = auto()
    """Deeds that the table sees, such as offering a deal."""
    ORDERS = auto()
    """Giving and taking back orders, which nobody else may learn of."""
    BRIEFING = auto()
    """The orders that a seat is asked for, once its hand has changed, along with the next answer it gives anyway."""


MOST_STEPS = 100_000
"""Between two questions. A rule that loops for ever must fail, or it would hold up every other game."""

WARNING = _("⚠ {news}")
SOMEONE = _("somebody")
"""Stands for whoever has stopped the game."""


class Unforeseeable(Exception):
    """Ends a rehearsal where it would take dice, a hidden card, or a new turn."""


@immutable
class Entry:
    """One line of the log: for the table, or for one seat alone."""

    text: Text
    audience: Seat | None = None
    heading: bool = False
    cards: tuple[str, ...] = ()
    """The cards whose effect is worth showing beside the line."""
    exhibit: str | None = None
    """A record, as JSON, from which a picture can be drawn to go with the line. It holds public facts only."""
    dice: tuple[str, ...] = ()
    """The names of the dice that the line shows, by which they are checked once the seed is known."""

    @property
    def is_warning(self) -> bool:
        """Whether it tells a seat that something which it has confirmed does not happen."""
        return self.text.message == WARNING.message


@immutable
class Awaited:
    """What everyone may know of an open question."""

    seat: Seat
    occasion: Text


@dataclass
class Moment:
    """What is known of a game in memory and is not saved with it."""

    questions: list[Question[Any]] = field(default_factory=list)
    askers: dict[str, Procedure] = field(default_factory=dict)
    awaited: list[Awaited] = field(default_factory=list)
    stop: Text | None = None
    entries: list[Entry] = field(default_factory=list)
    dice: list[str] = field(default_factory=list)
    """Rolled, and to be shown by the next line of the log."""
    irreversible: bool = False
    milestone: bool = False
    rehearsing: Seat | None = None
    supposition: object = None
    """A game's own note of where a rehearsal has gone on as if dice that others may roll would miss."""
    took_effect: set[str] | None = None
    """If set, collects the cards and abilities that have made a difference."""
    unwatched: bool = False
    """Nobody is there to be kept guessing, so a window need not open for a card that a seat does not hold."""
    standstill: Standstill | None = None


class Table(Stamped):
    """A game in progress: a stack of procedures, and the questions that the topmost one waits on."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    registry: ClassVar[Registry] = Registry()
    """A game has one for its package."""
    dice: ClassVar[tuple[int, ...]] = (10,)
    """The dice of the game, by their sides. The first is rolled unless a rule names another."""
    turn_rule: ClassVar[str]
    """The rule that is cited to someone who acts out of turn."""
    public_types: ClassVar[tuple[object, ...]] = ()
    """What always lies in the open in this game, so that a procedure's field of such a type needs no mark."""

    edition: Public[Edition] = Field(default=Edition(), frozen=True)
    chance: Secret[Chance | None]
    """None in a view."""
    stack: Public[list[Saved]] = Field(default_factory=list)
    asked: Private[dict[Seat, int]] = Field(default_factory=dict)
    """Counted per seat, so that an id says nothing of what others were asked."""
    plans: Pending[dict[Seat, list[Planned]]] = Field(default_factory=dict)
    """What each seat has confirmed and the game has not reached yet."""
    sealed: Private[dict[Seat, list[Sealed]]] = Field(default_factory=dict)
    """What each seat has answered and no step has acted on yet."""
    orders: Pending[dict[Seat, list[SavedOrder]]] = Field(default_factory=dict)
    lapsed: Secret[dict[Seat, list[SavedOrder]]] = Field(default_factory=dict)
    """The orders that the course of the game has ended, and that an undo would bring back."""
    plans_filed: Secret[dict[Seat, int]] = Field(default_factory=dict)
    """How many plans each seat has made."""
    briefed: Public[list[Seat]] = Field(default_factory=list)
    """The seats that have been through the briefing since they last got a hidden card."""
    result: Public[Result | None] = None
    """None while the game goes on."""
    now: Annotated[InstanceOf[Moment], Field(exclude=True, repr=False)] = Field(default_factory=Moment)

    def view(self, seat: Seat | None) -> Self:
        """The game cut down to what a seat, or the public, may see. It shares the rest, and is only to be read."""
        own = [question for question in self.questions if question.seat == seat]
        now = Moment(questions=own, awaited=self.awaited, stop=self.stop, unwatched=self.now.unwatched)
        seen = self.screen().seen(self, self.viewer(seat))
        view: Self = model_with(type(self), {**vars(seen), "now": now})
        return view

    @classmethod
    def screen(cls) -> Screen:
        return screen_for(cls.public_types)

    def viewer(self, seat: Seat | None) -> Viewer:
        return Viewer(seat, frozenset(self.teammates(seat) if seat else ()))

    def teammates(self, seat: Seat) -> Iterable[Seat]:
        return ()

    def back_of(self, card: Any) -> Hashable:
        """A redeal shuffles the hidden cards with the same back together. What has none stays as it is."""
        return type(card).__name__

    def might_lie_with(self, seat: Seat | None, card: Any) -> bool:
        """Whether, by public facts, a hidden card could be with a seat. None stands for the common piles."""
        return True

    def complete_deal(self, observer: Seat | None, fixed: Collection[str], lots: Random) -> None:
        """After a redeal, make up anew whatever follows from the hidden cards that are not `fixed`."""

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure | None:
        """A procedure whose only step asks, changes nothing, and returns the deeds. Or an `OrderDialogue`.

        None in a game that has no such thing. Its panels then have no button for it.
        """
        return None

    @classmethod
    def model_validate_json(cls, json_data: str | bytes | bytearray, **options: Any) -> Self:
        return super().model_validate_json(json_data, context=cls.registry, **options)

    @classmethod
    def load(cls, saved: str | bytes) -> Self:
        game = cls.model_validate_json(saved)
        game.run()
        return game

    def save(self) -> str:
        return self.model_dump_json()

    def twin(self) -> Self:
        """A copy that can change by itself. It has no questions until it is run."""
        twin = duplicate(self)
        twin.now = Moment(unwatched=self.now.unwatched)
        return twin

    def standstill(self) -> Standstill:
        """To be entered by code that only reads the game, before its step has changed anything."""
        now = self.now
        if now.standstill is None or now.standstill.game() is not self:
            now.standstill = Standstill(ref(self))

        return now.standstill

    @property
    def questions(self) -> list[Question[Any]]:
        return self.now.questions

    @property
    def awaited(self) -> list[Awaited]:
        """Those whom the table is told of. Whoever has stopped the game is not among them."""
        return self.now.awaited

    @property
    def stop(self) -> Text | None:
        """The occasion, while the game waits only for players who have stopped it."""
        return None if self.now.awaited else self.now.stop

    @property
    def public_waits(self) -> list[tuple[Seat | Text, Text]]:
        """Who is awaited and on what occasion, as anyone may be told."""
        return [(SOMEONE, self.stop)] if self.stop else [(each.seat, each.occasion) for each in self.awaited]

    @property
    def secrecy(self) -> Secrecy:
        return Secrecy(SECRECY.of(self.edition))

    def change_secrecy(self, secrecy: Secrecy) -> None:
        """The one option that changes no rule, and so may change in mid-game. Everyone is briefed afresh."""
        if secrecy is not self.secrecy:
            options = {**self.edition.options, SECRECY.id: secrecy.value}
            vars(self)["edition"] = self.edition.model_copy(update={"options": options})
            self.briefed = []

    @property
    def all_orders(self) -> list[Order]:
        return [order for orders in self.orders.values() for order in orders]

    def procedures(self) -> list[Procedure]:
        """All that are running or waiting to run."""
        return [procedure for running in self.stack for procedure in running.family()]

    def question_for(self, seat: Seat) -> Question[Any] | None:
        for question in self.now.questions:
            if question.seat == seat:
                return question

        return None

    def open_offers(self) -> Mapping[int, Seat]:
        """Whom each open offer is made to, by its number. The game does not wait for them."""
        return {}

    def note_answer(self, seat: Seat) -> None:
        """A seat has answered in person. Whatever it could put off until then is due."""

    def hand_grows(self, seat: Seat) -> None:
        if seat in self.briefed:
            self.briefed.remove(seat)

    def run(self) -> None:
        """Carry out the rules until someone has to answer, or the game is over."""
        self.now.standstill = None
        self.run_on()

    def run_on(self) -> None:
        """The same, where nothing but answers and orders have been taken down since the last run."""
        now, stack = self.now, self.stack
        now.questions, now.askers, now.awaited, now.stop = [], {}, [], None

        steps = 0
        while stack and self.result is None:
            top = stack[-1]
            steps += 1
            if steps > MOST_STEPS:
                raise RuntimeError(f"{top.procedure}.{top.at} goes round in circles without asking anyone")

            if top.queue:
                top = top.queue.pop(0)
                stack.append(top)
            elif top.at == FINISHED:
                top.leave(self)
                stack.pop()
            else:
                try:
                    self.perform(top)
                except Unanswered as unanswered:
                    for asker, question in unanswered.waiting:
                        self._open(asker, question)
                    break

            if now.standstill and not top.only_reads:
                now.standstill = None

        report_lost_answers(self)

    def perform(self, procedure: Procedure) -> None:
        """Run one step. The answers that it has left standing have been acted on."""
        now, replies = self.now, procedure.replies.copy()
        logged = len(now.entries)
        try:
            if procedure.only_reads:
                with self.standstill():
                    procedure.perform(self)
            else:
                procedure.perform(self)
                now.standstill = None
        except Unanswered:
            if len(now.entries) != logged:
                raise RuntimeError(f"{procedure.procedure}.{procedure.at} changes the game before it asks") from None
            raise

        if (replies or len(now.entries) != logged) and self.sealed:
            note_played(self, replies)
            report_lost_answers(self)

    def _open(self, asker: Procedure, question: Question[Any]) -> None:
        now, seat, key, asking = self.now, question.seat, question.key, asker.asking
        if not asking or asking.key != key or asking.seat != seat:
            number = self.asked[seat] = self.asked.get(seat, 0) + 1
            asking = asker.asking = Asking(seat=seat, key=key, number=number)

        question.id = f"{seat}-{asking.number}"
        now.questions.append(question)
        now.askers[question.id] = asker
        if question.unnamed:
            now.stop = question.occasion or question.prompt
        else:
            now.awaited.append(Awaited(seat, question.occasion or question.prompt))

    def find(self, kind: type[P]) -> P | None:
        """The innermost running procedure of a kind."""
        for procedure in reversed(self.stack):
            if kind in type(procedure).__mro__:
                return procedure  # type: ignore[return-value]

        return None

    def within(self, kind: type[P]) -> P:
        procedure = self.find(kind)
        if procedure is None:
            raise LookupError(f"no {kind.__name__} is going on")

        return procedure

    def depth_of(self, procedure: Procedure) -> int:
        stack = self.stack
        for depth in range(len(stack) - 1, -1, -1):
            if stack[depth] is procedure:
                return depth

        raise LookupError(f"this {procedure.procedure} is not running")

    def cut_short(self, procedure: Procedure) -> None:
        """End a running procedure at once, with all that is going on inside it but the step that says so."""
        for running in self.stack[self.depth_of(procedure) : -1]:
            running.abandon()

    def log(
        self, text: Text, *, heading: bool = False, cards: Iterable[str] = (), exhibit: Record | None = None
    ) -> None:
        shown = exhibit.model_dump_json() if exhibit else None
        dice = tuple(self.now.dice)
        self.now.entries.append(Entry(text, heading=heading, cards=tuple(cards), exhibit=shown, dice=dice))
        self.now.dice.clear()

    def tell(self, seat: Seat, text: Text, *, cards: Iterable[str] = ()) -> None:
        self.now.entries.append(Entry(text, audience=seat, cards=tuple(cards)))

    def warn(self, seat: Seat, news: Text) -> None:
        """Tell a seat that something which it has confirmed does not happen."""
        self.tell(seat, replace(WARNING, values={"news": news}))

    def reveal(self) -> Chance:
        """Call before anything hidden is rolled, drawn or looked at: drafts stop here, and so does a player's undo."""
        if self.chance is None:
            raise Unforeseeable

        self.now.irreversible = True
        return self.chance

    def roll(self, *purpose: object, sides: int | None = None) -> int:
        """The next line of the log has to show the face, in a gap named `face`, `faces` or `dice`."""
        if sides is not None and sides not in self.dice:
            raise ValueError(f"this game has no d{sides}")

        chance = self.reveal()
        die = chance.next_die("|".join(map(str, purpose)), sides or self.dice[0])
        self.now.dice.append(die)
        return chance.face_of(die)

    def shuffle(self, deck: str, cards: Iterable[Card]) -> list[Card]:
        return self.reveal().shuffle(deck, cards)

    def begin(self, occasion: str) -> None:
        """Start a turn or a phase: no draft reaches into it, and the table is due fresh pictures."""
        if self.chance is None:
            raise Unforeseeable

        self.chance.begin(occasion)
        for seat, plan in list(self.plans.items()):
            if any(planned.answer for planned in plan):
                drop_plan(self, seat)

        self.plans.clear()
        self.now.milestone = True
