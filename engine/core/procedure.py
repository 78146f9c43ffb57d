"""Rules as saved procedures: named steps that run in written order and can stop at any question."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SerializeAsAny, ValidationInfo, computed_field

from engine.core.copying import model_with
from engine.core.question import HOLD, Answer, Question, Seat
from engine.core.registry import register, revived
from engine.core.standstill import Same, remembered
from engine.core.text import Text
from engine.core.visibility import Owners, Private, Public

T = TypeVar("T")
Step = TypeVar("Step", bound=Callable[..., "Next"])

FINISHED = "finished"


class Record(BaseModel):
    """Part of a saved game. A field that this release does not know is an error, never dropped."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    def __getstate__(self) -> dict[Any, Any]:
        """Another process gets the fields, and works out again what is cached beside them."""
        fields = {name: self.__dict__[name] for name in type(self).model_fields}
        return super().__getstate__() | {"__dict__": fields}


class Unanswered(Exception):
    """Leaves a step that needs an answer. The step runs again, from its first line, once there is one."""

    def __init__(self, *waiting: tuple["Procedure", Question[Any]]) -> None:
        super().__init__()
        self.waiting = waiting


class Asking(Record):
    """The question that a procedure waits on, so that it keeps its id across a save."""

    seat: Seat
    key: str
    number: int

    def known_to(self) -> Owners:
        return (self.seat,)


def step(method: Step) -> Step:
    """Make a method a step. A step asks one seat, then changes the game, then returns what runs next."""
    method.is_step = True  # type: ignore[attr-defined]
    return method


def revive(saved: object, info: ValidationInfo) -> object:
    if not isinstance(saved, dict):
        return saved

    procedure = revived(saved, "procedure", info.context)
    if not isinstance(procedure, Procedure):
        raise ValueError(f"{saved['procedure']} is no procedure")

    if procedure.completed:
        procedure.at = procedure.step_after(procedure.completed)
    elif procedure.at not in ("", FINISHED, *procedure.steps):
        raise ValueError(f"{procedure.procedure} has no step {procedure.at!r}")

    return procedure


# Pydantic reads a factory's signature for each of hundreds of procedures, and that of a built-in takes far longer.
def _list() -> list[Any]:
    return []


def _dict() -> dict[Any, Any]:
    return {}


class Procedure(Record):
    """One section of a rulebook, or the effect of one card."""

    steps: ClassVar[tuple[str, ...]] = ()
    successors: ClassVar[dict[str, str]] = {}
    closing_steps: ClassVar[tuple[str, ...]] = ()
    """Steps that stay last, behind those that a subclass adds."""
    stands_apart: ClassVar[bool] = False
    """A draft that has answered something else does not lead on into it."""
    only_reads: ClassVar[bool] = False
    """It changes nothing but itself, so the game's standstill lasts through its steps."""

    at: Public[str] = ""
    """The step that runs next."""
    completed: Public[str] = ""
    """The step that ran last, if `at` merely follows it. A loaded game goes on from here, to any step added since."""
    queue: Public[list[Annotated[SerializeAsAny["Procedure"], BeforeValidator(revive)]]] = Field(default_factory=_list)
    """What the last step returned and has not begun yet."""
    replies: Private[dict[Seat, dict[str, Answer]]] = Field(default_factory=_dict)
    asking: Private[Asking | None] = None

    if not TYPE_CHECKING:
        # Every step sets fields. Pydantic's way checks only their names, as mypy does, and is far slower.
        __setattr__ = object.__setattr__

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        register(cls)

        written = [name for name, member in vars(cls).items() if getattr(member, "is_step", False)]
        opening = [name for name in dict.fromkeys([*cls.steps, *written]) if name not in cls.closing_steps]
        cls.steps = (*opening, *cls.closing_steps)
        cls.successors = dict(pairwise([*cls.steps, FINISHED]))

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        """Pydantic has noted the class variables. Left annotated, they would be read again for each of the cards."""
        for name in cls.__class_vars__:
            cls.__annotations__.pop(name, None)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def procedure(self) -> str:
        return type(self).__name__

    @classmethod
    def step_after(cls, step: str) -> str:
        """Raises a `ValueError` if there is no such step."""
        if step not in cls.successors:
            raise ValueError(f"{cls.__name__} has no step {step!r}")

        return cls.successors[step]

    def ask(self, question: Question[T]) -> dict[T, int]:
        """The answer to a question, checked against the game as it is now."""
        given = self.replies.get(question.seat, {})
        answer = given.get(question.key)

        if answer is not None and question.refusal(answer):
            if question.reaction:
                # Asking again would show that a card had been chosen.
                given[question.key] = {}
                return {}

            for stale in list(given)[list(given).index(question.key) :]:
                del given[stale]
            answer = None

        if answer is None and not question.secret:
            answer = question.only_answer()

        if answer is None:
            raise Unanswered((self, question))

        return question.read(answer)

    def pick(self, question: Question[T]) -> T:
        """The one option chosen, of a question that has options and cannot be declined."""
        return next(iter(self.ask(question)))

    def pick_or_decline(self, question: Question[T]) -> T | None:
        return next(iter(self.ask(question)), None)

    def go_to(self, following: Callable[..., "Next"]) -> None:
        """Go on with another step than the next, once whatever this step returns has run."""
        self._go_on_at(following.__name__)

    def finish(self) -> None:
        """Skip to the closing steps."""
        self._go_on_at(self.closing_steps[0] if self.closing_steps else FINISHED)

    def abandon(self) -> None:
        """Run nothing more at all."""
        self._go_on_at(FINISHED)
        self.queue.clear()
        self.replies.clear()
        self.asking = None

    def skip_step(self) -> None:
        """Leave out the current step, at an admin's word."""
        self._move_past_step()
        self.replies, self.asking = {}, None

    def perform(self, game: Any) -> None:
        """Run the current step."""
        current = self._move_past_step()
        try:
            result: Next = getattr(self, current)(game)
        except Unanswered:
            self._go_on_at(current)
            raise

        if self.replies or self.asking:
            self.replies = {}
            self.asking = None

        if result is not None:
            self.queue.extend([result] if isinstance(result, Procedure) else filter(None, result))

    def _move_past_step(self) -> str:
        current = self.at or self.steps[0]
        self.at, self.completed = self.successors[current], current
        return current

    def _go_on_at(self, step: str) -> None:
        self.at, self.completed = step, ""

    def leave(self, game: Any) -> None:
        """Tidy up, however the procedure has ended."""

    def known_to(self) -> Owners:
        """Who sees its private fields: its `player`, if it has one."""
        player = self.__dict__.get("player")
        return (player,) if player else ()

    def waiting(self) -> list["Procedure"]:
        """The procedures that this one holds for later."""
        return self.queue

    def family(self) -> list["Procedure"]:
        members = [self]
        for child in self.waiting():
            members += child.family()

        return members


# The schema of each procedure holds these two. Built now, they are shared and not worked out for each.
Asking.model_rebuild()
Procedure.model_rebuild()

Saved: TypeAlias = Annotated[SerializeAsAny[Procedure], BeforeValidator(revive)]
"""The type of a field that holds any procedure."""

Next: TypeAlias = Procedure | Sequence[Procedure | None] | None
"""What a step returns: the procedures that run, in order, before the next step."""


class Interruption(Procedure):
    """Carries procedures that cut in on whatever is going on."""

    at: Public[str] = FINISHED


class Together(Procedure):
    """Asks several seats at once, keeps their answers sealed until all are in, then resolves them in order.

    The first step of each branch may only ask and set the branch's own fields: it is tried on a copy until nobody
    is awaited, and runs for real, against the game of that moment, when the branch's time has come. A seat that holds
    its answer is asked then.
    """

    only_reads = True

    branches: dict[Seat, Saved]
    occasion: Public[Text]
    independent: bool = True
    """Whether a draft may go on as if the other seats had declined."""

    @step
    def gather(self, game: Any) -> Next:
        branches = self.branches
        if game.now.rehearsing and self.independent:
            branches = {seat: branch for seat, branch in branches.items() if seat == game.now.rehearsing}

        waiting = []
        first = next(iter(self.branches), None)
        for seat, branch in branches.items():
            replies = branch.replies
            if replies and HOLD in replies.get(seat, {}):
                continue

            if question := _first_question(game, Same(branch), repr(replies)):
                question.occasion, question.holdable = self.occasion, seat != first
                waiting.append((branch, question))

        if waiting:
            raise Unanswered(*waiting)

        if sum(bool(branch.replies) for branch in branches.values()) > 1:
            game.now.irreversible = True

        self.branches = {}
        return list(branches.values())

    def waiting(self) -> list[Procedure]:
        return [*self.queue, *self.branches.values()]

    def abandon(self) -> None:
        super().abandon()
        self.branches = {}


@remembered
def _first_question(game: Any, branch: Same, _replies: str) -> Question[Any] | None:
    """What a branch still asks. One seat's answer leaves the questions of the others as they were."""
    trial = model_with(type(branch.procedure), vars(branch.procedure).copy())
    try:
        getattr(trial, trial.steps[0])(game)
    except Unanswered as unanswered:
        return unanswered.waiting[0][1]

    return None
