"""A computer player's list while it is written. Each entry is checked on the forecast, as a person's is."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeAlias

from data.cards import CardId
from data.okima.vocabulary import Resource, Stage
from engine.core.question import Allocate, Answer, Question, Refusal, Seat
from engine.okima.computer.temperament import Temperament, temperament_of
from engine.okima.lists.actions import Rule, due_grant, id_of, prepare, usable_ways, waiver
from engine.okima.lists.deed import NO_SWITCH
from engine.okima.state.empire import Empire, Grant, ListEntry
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

Wish: TypeAlias = str | int | Mapping[str, int] | Iterable[str]

MOST_ENTRIES = 80


def _answer(wish: Wish) -> Answer:
    if isinstance(wish, str | int):
        return {str(wish): 1}

    return {str(each): count for each, count in (wish if isinstance(wish, Mapping) else dict.fromkeys(wish, 1)).items()}


@dataclass
class Drafter:
    game: Okima
    """The forecast."""
    seat: Seat
    entries: list[ListEntry]
    stage: Stage = Stage.CHOICES
    use_bonus: Callable[["Drafter", Grant], bool] = lambda _drafter, _grant: False
    lots: Random = field(init=False)

    def __post_init__(self) -> None:
        self.lots = Random(f"{self.empire.temperament}|{self.game.round}|{bool(self.empire.actions)}")

    @property
    def empire(self) -> Empire:
        return self.game.empires[self.seat]

    @property
    def temperament(self) -> Temperament:
        return temperament_of(self.empire.temperament)

    def has(self, resource: Resource) -> int:
        return self.empire.holds(resource)

    def chance(self, share: float) -> bool:
        return self.lots.random() < share

    def do(self, rule: Rule | CardId, *, grant: Grant | None = None, **wishes: Wish) -> bool:
        """Adds the entry if it is legal. Whatever no wish settles is left to the suggestion, or to chance."""
        if len(self.entries) >= MOST_ENTRIES:
            return False

        action = rule if isinstance(rule, str) else id_of(rule)
        given = {topic: _answer(wish) for topic, wish in wishes.items()}
        try:
            prepared = prepare(self.game, self.seat, action, given=given, consult=self._improvise, grant=grant)
        except Refusal:
            return False

        self.entries.append(prepared.entry(self.stage))
        prepared.carry_out()
        if grant is None:
            self.settle_grants()

        return True

    def settle_grants(self) -> None:
        while grant := due_grant(self.game, self.seat):
            ways = usable_ways(self.game, self.seat, grant)
            if not (self.use_bonus(self, grant) or self.do(self.lots.choice(ways), grant=grant)):
                self.entries.append(waiver(grant, self.stage))
                self.empire.grants.remove(grant)

    def _improvise(self, question: Question[Any]) -> Answer:
        if question.topic is Topic.SWITCHES:
            return {NO_SWITCH: 1}

        if question.suggestion:
            return question.suggestion

        options = question.options[:3] if question.topic is Topic.AMOUNT else question.options
        answer = {self.lots.choice(options).id: 1}
        if isinstance(question, Allocate) and (refusal := question.refusal(answer)):
            raise refusal

        return answer
