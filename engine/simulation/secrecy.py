"""The redeal test: nothing that an observer receives depends on a card that is hidden from them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from engine.core.command import ASIDE, Command, Outcome, apply, converse
from engine.core.dealing import redeal, unseen
from engine.core.question import Answer, Question, Seat
from engine.core.rules import Rules
from engine.core.table import Entry, Table

Impression = dict[str, object]
"""What an observer receives, by the name under which a difference is reported."""


class Leak(Exception):
    """An observer can tell two deals apart."""


def impression(game: Table, observer: Seat | None) -> Impression:
    """Panels and pictures are made from these alone."""
    view = game.view(observer)
    deals = converse(game, observer, ASIDE, [])[0] if observer else []
    return {
        **{f"the view's {field}": value for field, value in view.model_dump().items()},
        "the awaited players": (view.awaited, view.stop),
        "the own question": list(map(_shown, view.questions)),
        "the deals and claims": list(map(_shown, deals)),
    }


def _shown(question: Question[Any]) -> object:
    options = [(option.id, option.label, option.detail, option.most, option.worth) for option in question.options]
    return question.id, question.key, question.prompt, question.decline, options, question.suggest()


def heard(entries: Iterable[Entry], observer: Seat | None) -> list[Entry]:
    return [entry for entry in entries if entry.audience in (None, observer)]


class Twins:
    """A position and its redeal, played on with the same public answers."""

    def __init__(self, rules: Rules[Any], game: Table, observer: Seat | None, seed: int) -> None:
        self.rules = rules
        self.observer = observer
        self.games = game.twin(), redeal(game, observer, seed)
        self.games[0].run()
        self.have_parted = False
        """The observer has been shown a card that is not the same in both, or the game is over."""

    def compare(self, steps: int) -> int:
        """Raises a `Leak` at the first difference. Returns for how many steps the two could be compared."""
        self._expect_alike(*(impression(game, self.observer) for game in self.games))

        for step in range(steps):
            if self.have_parted or self.games[0].result:
                return step

            self.play(self.commands())

        return steps

    def commands(self) -> list[Command | None]:
        """The next command for each game. One of them may have to wait while the other settles a private matter."""
        seat = self.games[0].questions[0].seat
        questions = [question for game in self.games if (question := game.question_for(seat))]

        private = self.rules.playtesting.private_topics
        answers: Sequence[Answer | None]
        if len({question.key for question in questions}) == 1:
            answers = self._answers(questions)
        elif any(question.topic in private for question in questions):
            answers = [{} if question.topic in private else None for question in questions]
        else:
            raise Leak(f"{seat} is asked {questions[0].key} in one deal and {questions[1].key} in the other")

        return [
            None if given is None else Command(seat=seat, question=question.id, answer=given)
            for question, given in zip(questions, answers, strict=True)
        ]

    def _answers(self, questions: list[Question[Any]]) -> list[Answer]:
        """The computer's answer if both deals allow it, or else declining. A choice among hidden cards may differ."""
        first = questions[0]

        def candidates() -> Iterator[Answer]:
            yield self.rules.playtesting.answer(self.games[0].view(first.seat), first)
            yield {}
            yield from ({option: 1} for option in first.by_id)

        for given in candidates():
            if not any(question.refusal(given) for question in questions):
                return [given, given]

        return [question.suggest() for question in questions]

    def play(self, commands: list[Command | None]) -> None:
        observer = self.observer
        before = [unseen(game, observer) for game in self.games]
        outcomes = [
            apply(game, command) if command else Outcome([], irreversible=False, milestone=False)
            for game, command in zip(self.games, commands, strict=True)
        ]

        logs = [heard(outcome.entries, observer) for outcome in outcomes]
        shown = [
            (hidden - unseen(game, observer)) | (hidden & self._looked_at(log))
            for hidden, game, log in zip(before, self.games, logs, strict=True)
        ]
        is_revealing = any(_names_any(entry, cards) for log, cards in zip(logs, shown, strict=True) for entry in log)

        if any(shown) and (shown[0] != shown[1] or (is_revealing and logs[0] != logs[1])):
            self.have_parted = True
            early = min(len(list(takewhile(lambda e: not _names_any(e, shown[0] + shown[1]), log))) for log in logs)
            self._expect_alike({"the log": logs[0][:early]}, {"the log": logs[1][:early]})
            return

        is_own_step = any(command and command.seat == observer for command in commands)
        impressions: list[Impression] = [
            {
                "the log": log,
                "the permission to undo": is_own_step and outcome.irreversible,
                "the moment for pictures": outcome.milestone,
                **impression(game, observer),
            }
            for game, outcome, log in zip(self.games, outcomes, logs, strict=True)
        ]
        self._expect_alike(*impressions)

    def _looked_at(self, log: list[Entry]) -> Counter[str]:
        return Counter(card for entry in log if self.rules.playtesting.is_a_look(entry) for card in entry.cards)

    def _expect_alike(self, one: Impression, other: Impression) -> None:
        for name in one:
            if one[name] != other[name]:
                who = self.observer or "the public"
                raise Leak(f"{who} can tell two deals apart by {name}:\n{one[name]!s:.1500}\n{other[name]!s:.1500}")


def _names_any(entry: Entry, cards: Iterable[str]) -> bool:
    return any(repr(card) in repr(entry) for card in cards)
