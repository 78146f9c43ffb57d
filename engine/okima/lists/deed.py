"""One action of one player, while it is composed or carried out: its particulars, and what it costs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from data.cards import CardId
from data.okima.components import Action, Component, Price, Way
from data.okima.vocabulary import CAPACITIES, Perk, Resource
from engine.core.question import Allocate, Answer, Choose, Id, Option, Question, Refusal, Seat
from engine.core.text import Text, _
from engine.hexes import Position
from engine.okima.rules.relations import partners
from engine.okima.state.empire import Empire, Grant
from engine.okima.state.politics import Pact
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

T = TypeVar("T")

Consult: TypeAlias = Callable[[Question[Any]], Answer]

MOST_NUMBERS = 50
NO_SWITCH = "no_switch"

WHERE = _("Where?")
WHOM = _("Which player?")
NOWHERE = _("There is no place for it.")
NOBODY = _("There is no player with whom you can do that.")
NOTHING = _("There is nothing to do it with.")


class Withdrawn(Exception):
    """The player has dropped the entry that they were composing."""


class Possible(Exception):
    """Ends a probe: the action has come to a choice, so it can be offered."""


def probe(_question: Question[Any]) -> Answer:
    raise Possible


def priced(price: Price) -> Text:
    amounts = {str(resource): amount for resource, amount in price.items() if amount}
    return _("{price}", price=amounts) if amounts else _("free")


def less(price: Price, discount: int) -> Price:
    """Cheaper in its first resource, but not below 1."""
    if not price or not discount:
        return price

    resource, amount = next(iter(price.items()))
    return {**price, resource: max(min(amount, 1), amount - discount)}


@dataclass(slots=True, kw_only=True)
class Deed:
    game: Okima
    empire: Empire
    action: Action
    given: Mapping[str, Answer] = field(default_factory=dict)
    """The answers of an entry that has been composed, by topic."""
    consult: Consult | None = None
    """Asks the player. Without it, the answers given have to do."""
    grant: Grant | None = None
    way: Way | None = None
    """Set if the action is a bonus, and costs nothing."""

    answers: dict[str, Answer] = field(default_factory=dict)
    price: Price = field(default_factory=dict)
    political: Perk | None = None
    marks: list[str] = field(default_factory=list)
    """What it uses up for this round."""
    subject: str = ""
    """What a bonus is used on, if that can be only once for each thing."""

    @property
    def seat(self) -> Seat:
        return self.empire.seat

    def refusal(self, reason: Text) -> Refusal:
        return Refusal(reason, self.action.rule)

    def require(self, condition: object, reason: Text) -> None:
        if not condition:
            raise self.refusal(reason)

    def once_a_round(self, mark: str, times: int = 1) -> None:
        self.require(self.empire.spent.count(mark) < times, _("You cannot do that again this round."))
        self.marks.append(mark)

    def allows(self, component: Component, design: CardId | None = None) -> bool:
        """Whether the player's technologies unlock it, and the bonus, if this is one, is for it."""
        if self.way and self.way.only and (design or component.id) not in self.way.only:
            return False

        return all(technology in self.empire.technologies for technology in component.needs)

    def is_fresh(self, subject: str) -> bool:
        return not (self.grant and subject in self.grant.used_on)

    # What it costs.

    def means(self, resource: Resource) -> int:
        """What is left to spend. Partners in arms share their capacity (53)."""
        left = self.empire.holds(resource) - self.price.get(resource, 0)
        if resource in CAPACITIES and self.game.treaties:
            left += sum(self.game.empires[each].holds(resource) for each in partners(self.game, self.seat, Pact.ARMS))

        return left

    def can_pay(self, price: Price) -> bool:
        if self.grant and self.grant.bonus.budget:
            return sum(amount for each, amount in price.items() if each not in CAPACITIES) <= self.grant.budget

        return self.way is not None or all(amount <= self.means(resource) for resource, amount in price.items())

    def too_dear(self, price: Price) -> Refusal:
        means = {str(resource): self.means(resource) for resource in price}
        have = means if any(means.values()) else _("nothing")
        return self.refusal(_("It costs {price}, and you have {means} left.", price=priced(price), means=have))

    def charge(self, price: Price) -> None:
        if not self.can_pay(price):
            raise self.too_dear(price)

        for resource, amount in price.items():
            self.price[resource] = self.price.get(resource, 0) + amount

    def take_action(self) -> None:
        """A political action of a fitting kind goes before a free one."""
        if self.way is None:
            kinds = (*self.action.uses, Perk.FREE_ACTION)
            self.political = next((kind for kind in kinds if self.empire.actions.get(kind)), None)
            self.require(self.political, _("You have no political action left for it."))

    # Its particulars.

    def pick(
        self,
        topic: Topic,
        prompt: Text,
        things: Mapping[Id, T],
        *,
        lack: Text = NOTHING,
        label: Callable[[T], Text] | None = None,
        detail: Callable[[T], Text] | None = None,
        explain: Callable[[str], Refusal | None] | None = None,
        usual: str | None = None,
    ) -> T:
        """With a `usual` answer, the player is asked only if they go back to it."""
        by_id: Mapping[Any, T] = things
        chosen = next(iter(self.given.get(topic, ())), None)
        if chosen is not None and chosen not in by_id and usual is None:
            raise (explain and explain(chosen)) or (self._gone(chosen) if things else self.refusal(lack))

        self.require(things, lack)
        if chosen in by_id:
            pass
        elif len(things) == 1 and (self.answers or not self._is_worth_asking(topic)):
            chosen = next(iter(things))
        elif self.consult is None:
            self.require(usual or (self.grant and self.grant.compulsory), _("There is more to decide now."))
            chosen = usual or next(iter(things))
        elif self.consult is probe:
            raise Possible
        else:
            options = [
                Option(str(id_), str(id_), label(thing) if label else None, detail(thing) if detail else None)
                for id_, thing in things.items()
            ]
            chosen = next(iter(self._ask(Choose, topic, prompt, options, usual and {usual: 1}, explain=explain)))

        self.answers[topic] = {str(chosen): 1}
        return by_id[chosen]

    def one_of(self, topic: Topic, prompt: Text, ids: Iterable[Id], *, lack: Text = NOTHING) -> Id:
        return self.pick(topic, prompt, {id_: id_ for id_ in ids}, lack=lack)

    def where(self, places: Iterable[Position], prompt: Text = WHERE, *, lack: Text = NOWHERE) -> Position:
        return self.one_of(Topic.WHERE, prompt, sorted(set(places)), lack=lack)

    def whom(self, seats: Iterable[Seat], *, lack: Text = NOBODY) -> Seat:
        return self.one_of(Topic.WHOM, WHOM, seats, lack=lack)

    def affordable(
        self,
        topic: Topic,
        prompt: Text,
        prices: Mapping[Id, Price],
        *,
        lack: Text = NOTHING,
        can_pay: Callable[[Price], bool] | None = None,
    ) -> Id:
        """One of the things that the player could pay for. It is not charged yet."""
        by_id: Mapping[Any, Price] = prices
        within_reach = {id_: id_ for id_, price in prices.items() if (can_pay or self.can_pay)(price)}
        return self.pick(
            topic,
            prompt,
            within_reach,
            lack=_("You cannot afford it.") if prices else lack,
            detail=None if self.way else lambda id_: priced(prices[id_]),
            explain=lambda id_: self.too_dear(by_id[id_]) if id_ in by_id else None,
        )

    def buy(self, topic: Topic, prompt: Text, prices: Mapping[Id, Price], *, lack: Text = NOTHING) -> Id:
        chosen = self.affordable(topic, prompt, prices, lack=lack)
        self.charge(prices[chosen])
        return chosen

    def number(self, topic: Topic, prompt: Text, least: int, most: int, *, usual: int | None = None) -> int:
        numbers = {str(number): number for number in range(least, min(most, least + MOST_NUMBERS) + 1)}
        lack = _("You cannot afford it.")
        return self.pick(topic, prompt, numbers, lack=lack, usual=None if usual is None else str(usual))

    def share(
        self,
        topic: Topic,
        prompt: Text,
        mosts: Mapping[Id, int],
        *,
        least: int = 1,
        most: int | None = None,
        suggestion: Answer | None = None,
        lack: Text = NOTHING,
    ) -> dict[Id, int]:
        """So many of each, with a total within the bounds."""
        self.require(sum(mosts.values()) >= least, lack)
        if self.consult is probe:
            raise Possible

        by_id = {str(id_): id_ for id_ in mosts}
        options = [Option(id_, id_, most=mosts[by_id[id_]]) for id_ in by_id if mosts[by_id[id_]]]
        if self.consult and topic not in self.given:
            answer = self._ask(Allocate, topic, prompt, options, None, least=least, most=most, suggestion=suggestion)
        else:
            answer = self.given.get(topic) or suggestion or {}
            question = self._question(Allocate, topic, prompt, options, least=least, most=most)
            question.explain = self._gone
            if refusal := question.refusal(answer):
                raise refusal

        self.answers[topic] = answer
        return {by_id[id_]: count for id_, count in answer.items()}

    def switches(self, prompt: Text, offered: Iterable[Id], *, is_urgent: bool = True) -> list[Id]:
        """Any of them, or none. One that is no longer offered is left out."""
        by_id = {str(id_): id_ for id_ in offered}
        answer = self.given.get(Topic.SWITCHES, {})
        if self.consult and by_id and Topic.SWITCHES not in self.given:
            options = [Option(id_, id_) for id_ in (NO_SWITCH, *by_id)]
            usual = None if is_urgent else {NO_SWITCH: 1}
            answer = self._ask(Choose, Topic.SWITCHES, prompt, options, usual, most=len(options))

        self.answers[Topic.SWITCHES] = answer
        return [id_ for chosen, id_ in by_id.items() if chosen in answer]

    def _is_worth_asking(self, topic: Topic) -> bool:
        """Of a first question with one choice. A bonus that goes on and on has to leave the chance to stop."""
        return topic is Topic.WHAT or bool(self.grant and not self.grant.bonus.times)

    def _gone(self, thing: str) -> Refusal:
        return self.refusal(_("{thing} is not to be had any more.", thing=thing))

    def _ask(
        self,
        kind: type[Question[str]],
        topic: Topic,
        prompt: Text,
        options: list[Option[str]],
        usual: Answer | str | None,
        **more: Any,
    ) -> Answer:
        question = self._question(kind, topic, prompt, options, **more)
        if isinstance(usual, dict):
            question.suggestion, question.incidental = usual, True
        elif not (self.grant and self.grant.compulsory):
            question.decline = _("Waive the bonus") if self.grant else _("Drop this entry")

        assert self.consult
        if answer := self.consult(question):
            return answer

        raise Withdrawn

    def _question(
        self, kind: type[Question[str]], topic: Topic, prompt: Text, options: list[Option[str]], **more: Any
    ) -> Question[str]:
        action: str | Text = self.action.id
        if self.grant and not self.grant.compulsory:
            action = _("Bonus of {source} · {action}", source=self.grant.source, action=action)

        titled = _("{action}: {prompt}", action=action, prompt=prompt)
        return kind(seat=self.seat, topic=topic, prompt=titled, rule=self.action.rule, options=options, **more)
