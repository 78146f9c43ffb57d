"""Everyone composes a list at once, entry by entry. Each is checked against what those before it would lead to."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import Field

from data.cards import CardId
from data.okima.catalogue import ACTIONS
from data.okima.vocabulary import Stage
from engine.core.orders import Order
from engine.core.procedure import Next, Procedure, Together, Unanswered, step
from engine.core.question import Answer, Choose, Option, Question, Refusal, Seat, named
from engine.core.standstill import Same, remembered
from engine.core.text import Text, _
from engine.core.visibility import Private, Public
from engine.okima.lists.actions import due_grant, obstacle, prepare, usable_ways, waiver
from engine.okima.lists.deed import Withdrawn
from engine.okima.lists.forecast import Forecast
from engine.okima.state.empire import Grant, ListEntry
from engine.okima.state.table import Okima
from engine.okima.topics import Rule, Topic

POLITICS = (Stage.CHOICES, Stage.POLITICS)
ORDERS = (Stage.CHOICES, Stage.FOUNDING, Stage.PURCHASES, Stage.MOVES, Stage.PLANS)

STRIKE = "strike_entry"
LONGEST_LIST = 80


@dataclass(frozen=True)
class Change:
    """What the answers so far do to a list."""

    begun: CardId | None = None
    added: ListEntry | None = None
    struck: int | None = None
    refused: Refusal | None = None
    submits: bool = False


class ListInHand(Procedure):
    """One player's list. Its step runs once for each change."""

    only_reads = True

    player: Seat
    stages: tuple[Stage, ...]
    entries: Private[list[ListEntry]] = Field(default_factory=list)
    begun: Private[CardId | None] = None
    """The action whose particulars are being asked."""
    changes: Private[int] = 0
    is_submitted: bool = False

    @step
    def compose(self, game: Okima) -> None:
        change = Change(submits=True) if self.is_submitted else self.next_change(game)
        self.begun, self.is_submitted = change.begun, change.submits
        self.changes += 1
        self.go_to(self.compose)

        if change.added:
            self.entries = [*self.entries, change.added]
            game.tell(self.player, _("Listed: {entry}", entry=change.added.words))
        elif change.struck is not None:
            game.tell(self.player, _("Struck: {entry}", entry=self.entries[change.struck].words))
            self.entries = [entry for place, entry in enumerate(self.entries) if place != change.struck]
        elif change.refused:
            game.warn(self.player, _("Not listed. {why}", why=change.refused.reason))

    def next_change(self, game: Okima) -> Change:
        """Changes nothing. Raises `Unanswered` until the answers amount to a change."""
        forecast = Forecast.of(game, self.player, self.entries)
        if self.begun == STRIKE:
            return self._strike()

        if self.begun:
            stage = self.stage_of(self.begun)
            return self._entry(forecast.through(stage).game, self.begun, stage)

        obstacles: dict[str, Refusal | None] = {}
        for stage in self.stages:
            forecast.play(stage)
            if grant := due_grant(forecast.game, self.player):
                return self._settle(forecast.game, grant, stage)

            obstacles |= {action: obstacle(forecast.game, self.player, action) for action in _actions_of(stage)}

        return self._choose_action(obstacles)

    def stage_of(self, action: CardId) -> Stage:
        return next(stage for stage in ACTIONS[action].stages if stage in self.stages)

    def _choose_action(self, obstacles: dict[str, Refusal | None]) -> Change:
        has_room = len(self.entries) < LONGEST_LIST
        options = named(action for action, refusal in obstacles.items() if refusal is None and has_room)
        question = Choose(
            seat=self.player,
            topic=Topic.LIST,
            prompt=_("Your politics: add an action") if Stage.POLITICS in self.stages else _("Your orders: add one"),
            rule=Rule.LISTS,
            options=[*options, *named([STRIKE] if self.entries else [])],
            decline=_("Submit the list"),
            explain=obstacles.get,
        )
        chosen = next(iter(self._consult(question)), None)
        return Change(begun=CardId(chosen)) if chosen else Change(submits=True)

    def _strike(self) -> Change:
        question = Choose(
            seat=self.player,
            topic=Topic.STRIKE,
            prompt=_("Strike which entry?"),
            rule=Rule.LISTS,
            options=[Option(str(place), str(place), entry.words) for place, entry in enumerate(self.entries, 1)],
            decline=_("Keep them all"),
        )
        chosen = next(iter(self._consult(question)), None)
        return Change(struck=int(chosen) - 1 if chosen else None)

    def _entry(self, foreseen: Okima, action: CardId, stage: Stage, grant: Grant | None = None) -> Change:
        try:
            return Change(added=prepare(foreseen, self.player, action, consult=self._consult, grant=grant).entry(stage))
        except Withdrawn:
            return Change(added=waiver(grant, stage) if grant else None)
        except Refusal as refusal:
            return Change(added=waiver(grant, stage)) if grant else Change(refused=refusal)

    def _settle(self, foreseen: Okima, grant: Grant, stage: Stage) -> Change:
        action, *others = ways = usable_ways(foreseen, self.player, grant)
        if others:
            question = Choose(
                seat=self.player,
                topic=Topic.BONUS,
                prompt=_("Bonus of {source}", source=grant.source),
                rule=Rule.RESEARCH,
                options=named(map(str, ways)),
                decline=_("Waive the bonus"),
            )
            chosen = self._consult(question)
            if not chosen:
                return Change(added=waiver(grant, stage))
            action = CardId(next(iter(chosen)))

        return self._entry(foreseen, action, stage, grant)

    def _consult(self, question: Question[Any]) -> Answer:
        question.about, question.secret = (str(self.changes),), True
        return self.ask(question)


@cache
def _actions_of(stage: Stage) -> list[CardId]:
    return [action.id for action in ACTIONS.values() if stage in action.stages]


class Submission(Together):
    """The lists stay sealed until all are in."""

    stages: Public[tuple[Stage, ...]]

    @classmethod
    def of(cls, game: Okima, stages: tuple[Stage, ...], occasion: Text) -> "Submission":
        for seat in game.seats:
            for grant in game.empires[seat].grants:
                grant.waits = False

        lists: dict[Seat, Procedure] = {seat: ListInHand(player=seat, stages=stages) for seat in game.seats}
        return cls(branches=lists, stages=stages, occasion=occasion)

    @property
    def lists(self) -> dict[Seat, ListInHand]:
        return {seat: branch for seat, branch in self.branches.items() if isinstance(branch, ListInHand)}

    @step
    def gather(self, game: Okima) -> Next:
        waiting = []
        for seat, held in self.lists.items():
            if game.now.rehearsing not in (None, seat) or (held.is_submitted and not held.replies):
                continue

            question = None if held.is_submitted else _question(game, Same(held), held.changes, repr(held.replies))
            if question is None:
                game.perform(held)
                self.go_to(self.gather)
                return None

            waiting.append((held, replace(question, occasion=self.occasion)))

        if waiting:
            raise Unanswered(*waiting)

        game.reveal()
        return None

    @step
    def open_the_lists(self, game: Okima) -> None:
        game.lists = {seat: held.entries for seat, held in self.lists.items()}


@remembered
def _question(game: Okima, held: Same, _changes: int, _replies: str) -> Question[Any] | None:
    """One player's answer leaves the questions of the others as they were."""
    try:
        held.procedure.next_change(game)
    except Unanswered as unanswered:
        return unanswered.waiting[0][1]

    return None


def list_in_hand(game: Okima, seat: Seat) -> ListInHand | None:
    submission = game.find(Submission)
    return submission.lists.get(seat) if submission else None


class WholeList(Order):
    """A list that is submitted in one piece, as a computer player does. It is checked when it is carried out."""

    entries: list[ListEntry]

    def describe(self, game: Any) -> Text:
        return _("Submit the list")

    def file(self, game: Any) -> None:
        if held := list_in_hand(game, self.player):
            held.entries, held.begun, held.is_submitted = self.entries, None, True
