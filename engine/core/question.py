"""The kinds of question a game asks. Buttons, typed commands and computer players all answer these."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Final, Generic, NewType, TypeAlias, TypeVar

from engine.core.text import Text, Value, _, _n
from engine.core.topics import BaseTopic

Seat = NewType("Seat", str)

Answer: TypeAlias = dict[str, int]
"""How many of each option are taken, by option id. The empty answer declines."""

STAND_ASIDE = "stand_aside"
"""The option with which a player passes on a reaction, whatever the others go on to play."""

HOLD = "hold"
"""The answer with which a player waits until those before them have shown theirs."""

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Id = TypeVar("Id", bound=str)


class Refusal(Exception):
    """Why an input is not taken, and under which rule. A refused input changes nothing."""

    def __init__(self, reason: Text, rule: str | None = None) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule


@dataclass(slots=True, unsafe_hash=True)
class Option(Generic[T_co]):
    """One legal choice. Its id joins the ids of the things it concerns: `infantry/301/jord`.

    It is never changed. To freeze it would make it several times as slow to build.
    """

    id: Final[str]
    value: T_co
    label: Final[Text | None] = None
    detail: Final[Text | None] = None
    most: Final[int] = 1
    worth: Final[int] = 1
    price: Final[float] = 1
    """What a player loses by giving up one of these. Suggested payments keep the sum low."""
    effect: Final[Text | None] = None
    """What the thing does for this player, where its printed text would mislead."""

    @property
    def parts(self) -> list[str]:
        return self.id.split("/")

    @property
    def name(self) -> Value:
        return self.label or self.id


def named(ids: Iterable[Id]) -> list[Option[Id]]:
    """Options for things that the glossary can name."""
    return [Option(str(thing), thing) for thing in dict.fromkeys(ids)]


@dataclass(kw_only=True)
class Question(Generic[T]):
    """A decision that one seat owes. It is derived from the state and never stored."""

    seat: Seat
    topic: BaseTopic
    prompt: Text
    """Holds public facts only: the table is shown it while it waits."""
    rule: str
    options: Sequence[Option[T]]
    about: tuple[str, ...] = ()
    """The ids of what the question concerns. With the topic, they tell apart the questions of one step."""
    decline: Text | None = None
    """The label of the empty answer, if that is legal."""
    suggestion: Answer | None = None
    incidental: bool = False
    """The suggestion is nearly always what is wanted, so a panel takes it unasked and offers the way back."""
    formality: bool = False
    """By public facts there is nothing to choose. It is asked so that its player can do something aside first."""
    secret: bool = False
    """The options depend on hidden cards, so it is asked even when there is nothing to choose."""
    conceivable: Sequence[str] = ()
    """For a secret question: the ids that might be among its options, as far as the table can tell."""
    reaction: bool = False
    explain: Callable[[str], Refusal | None] | None = field(default=None, compare=False)
    """Says why an id is not among the options."""
    occasion: Text | None = field(default=None, compare=False)
    """What the table is shown in place of the prompt, while the answer is sealed."""
    holdable: bool = field(default=False, compare=False)
    """Whether `{HOLD: 1}` is an answer. It is not among the options."""
    standing: Answer | None = None
    """The answer, if the seat's orders settle it between them."""
    unnamed: bool = False
    """Only the seat's own stop has it asked. The table is shown that the game waits, and not for whom."""
    id: str = field(default="", compare=False)
    by_id: dict[str, Option[T]] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.by_id = {option.id: option for option in self.options}

    @property
    def key(self) -> str:
        return ":".join((self.topic, *self.about))

    @property
    def fingerprint(self) -> str:
        """Equal for two questions that offer the same choices about the same thing.

        Whether it is equal decides whether a player is asked again, so it never depends on a hidden card.
        """
        choices = [(option.id, option.most, option.worth) for option in self.options]
        offered = sorted(self.conceivable) if self.secret else sorted(choices)
        return blake2b(repr((self.key, offered)).encode(), digest_size=8).hexdigest()

    @property
    def offered(self) -> dict[str, str]:
        """The same choices by their ids, to tell a player which of them have changed."""
        if self.secret:
            return dict.fromkeys(self.conceivable, "")

        return {option.id: f"{option.most}×{option.worth}" for option in self.options}

    @property
    def is_idle(self) -> bool:
        """Whether it is asked only so that the others cannot tell that there is nothing to play."""
        return self.reaction and all(option.id == STAND_ASIDE for option in self.options)

    def name_of(self, chosen: str) -> str | Text:
        option = self.by_id.get(chosen)
        return (option and option.label) or chosen

    def told(self, answer: Answer) -> Text:
        """The question with an answer, in a few words, which do not depend on the order of the picks."""
        choices = [
            _("{count} × {thing}", count=count, thing=self.name_of(chosen)) if count > 1 else self.name_of(chosen)
            for chosen, count in sorted(tidy(answer).items())
        ]
        choice = _("Wait and see") if HOLD in answer else choices or self.decline or _("nothing")
        return _("{prompt} → {choice}", prompt=self.prompt, choice=choice)

    def read(self, answer: Answer) -> dict[T, int]:
        return {self.by_id[chosen].value: count for chosen, count in answer.items()}

    def total(self, answer: Answer) -> int:
        return sum([self.by_id[chosen].worth * count for chosen, count in answer.items()])

    def refusal(self, answer: Answer) -> Refusal | None:
        """Why the answer is illegal, if it is."""
        if (not answer and self.decline) or (self.holdable and answer == {HOLD: 1}):
            return None

        return self.excess(answer) or self.shortfall(answer)

    def excess(self, answer: Answer) -> Refusal | None:
        """What is wrong with an answer that may still be unfinished."""
        for chosen, count in answer.items():
            option = self.by_id.get(chosen)
            if option is None:
                explained = self.explain and self.explain(chosen)
                return explained or Refusal(_("That is not among the choices here."), self.rule)

            if not 0 < count <= option.most:
                reason = _("{thing}: you can take up to {most}.", thing=option.name, most=option.most)
                return Refusal(reason, self.rule)

        return None

    def shortfall(self, answer: Answer) -> Refusal | None:
        """What an answer still lacks."""
        return None if answer else Refusal(_("You have to make a choice here."), self.rule)

    def room(self, answer: Answer, option: Option[T]) -> int:
        """The most of one option that fits beside the rest of an unfinished answer."""
        fitting = (count for count in range(option.most, 0, -1) if not self.excess({**answer, option.id: count}))
        return next(fitting, 0)

    def tally(self, answer: Answer) -> Text | None:
        """A running total to show beside an unfinished answer."""
        return None

    def suggest(self) -> Answer:
        """A legal and usually sensible answer."""
        if self.suggestion is not None and not self.refusal(self.suggestion):
            return self.suggestion

        return self.simplest()

    def simplest(self) -> Answer:
        """Decline if that is legal, or else take the first options until the answer is whole."""
        answer: Answer = {}
        if self.decline:
            return answer

        is_short = self.shortfall(answer)
        for option in self.options:
            while is_short:
                more = {**answer, option.id: answer.get(option.id, 0) + 1}
                if self.excess(more):
                    break
                answer, is_short = more, self.shortfall(more)

        return answer

    def only_answer(self) -> Answer | None:
        """The answer, if there is just one."""
        if not self.options:
            return {}

        if self.decline:
            return None

        answer = self.simplest()
        takes_all = all(answer.get(option.id) == option.most for option in self.options)
        if (len(self.options) > 1 and not takes_all) or self.refusal(answer):
            return None

        for chosen, count in answer.items():
            for other in (count - 1, count + 1):
                if not self.refusal(tidy({**answer, chosen: other})):
                    return None

        return answer


def tidy(answer: Answer) -> Answer:
    return {chosen: count for chosen, count in answer.items() if count}


@dataclass(kw_only=True)
class Choose(Question[T]):
    """Pick one option, or several different ones."""

    least: int = 1
    most: int = 1

    def excess(self, answer: Answer) -> Refusal | None:
        if len(answer) > self.most:
            return Refusal(_("Choose at most {most}.", most=self.most), self.rule)

        return super().excess(answer)

    def shortfall(self, answer: Answer) -> Refusal | None:
        if len(answer) < self.least:
            return Refusal(_("Choose at least {least}.", least=self.least), self.rule)

        return None

    def only_answer(self) -> Answer | None:
        return None if len(self.by_id) > max(1, self.most) else super().only_answer()


@dataclass(kw_only=True)
class Allocate(Question[T]):
    """Say how many of each option. `least` and `most` bound the total worth."""

    least: int = 1
    most: int | None = None
    too_much: Callable[[dict[T, int]], Refusal | None] | None = field(default=None, compare=False)
    too_little: Callable[[dict[T, int]], Refusal | None] | None = field(default=None, compare=False)
    summary: Callable[[dict[T, int]], Text] | None = field(default=None, compare=False)

    def excess(self, answer: Answer) -> Refusal | None:
        if refusal := super().excess(answer):
            return refusal

        if self.most is not None and self.total(answer) > self.most:
            reason = _("That makes {total}, and the most is {most}.", total=self.total(answer), most=self.most)
            return Refusal(reason, self.rule)

        return self.too_much(self.read(answer)) if self.too_much else None

    def shortfall(self, answer: Answer) -> Refusal | None:
        if self.total(answer) < self.least:
            reason = _("That makes {total}, and {least} are needed.", total=self.total(answer), least=self.least)
            return Refusal(reason, self.rule)

        return self.too_little(self.read(answer)) if self.too_little else None

    def tally(self, answer: Answer) -> Text | None:
        if self.summary:
            return self.summary(self.read(answer))

        if self.most is None:
            return None

        return _("{total} of {most}", total=self.total(answer), most=self.most)


@dataclass(kw_only=True)
class Move(Allocate[T]):
    """Put a fleet together. The second part of each option's id is the place it starts from."""


@dataclass(kw_only=True)
class Pay(Question[T]):
    """Cover an amount. No change is given."""

    amount: int

    def shortfall(self, answer: Answer) -> Refusal | None:
        paid = self.total(answer)
        if paid < self.amount:
            return Refusal(_("That pays {paid}, and {amount} is due.", paid=paid, amount=self.amount), self.rule)

        return None

    def tally(self, answer: Answer) -> Text:
        wasted = self.total(answer) - self.amount
        if wasted > 0:
            return _n("Paid in full, {count} is wasted", "Paid in full, {count} are wasted", wasted)

        return _("{paid} of {amount} paid", paid=self.total(answer), amount=self.amount)

    def simplest(self) -> Answer:
        """The payment that gives up least."""
        cheapest: dict[int, tuple[float, Answer]] = {0: (0, {})}
        for option in self.options:
            for paid, (price, answer) in list(cheapest.items()):
                needed = -((paid - self.amount) // option.worth)
                for count in range(1, min(option.most, needed) + 1):
                    reached = min(self.amount, paid + count * option.worth)
                    if reached not in cheapest or price + count * option.price < cheapest[reached][0]:
                        cheapest[reached] = (price + count * option.price, {**answer, option.id: count})

        return cheapest.get(self.amount, (0, {}))[1]

    def only_answer(self) -> Answer | None:
        if not self.amount:
            return {}

        if len(self.options) == 1 and not self.decline:
            return self.simplest()

        return super().only_answer()
