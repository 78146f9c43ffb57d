"""What a simulation knows of the game beyond its rules."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.core.playtesting import Playtesting, Progress, Whim
from engine.core.question import Answer, Question, Seat
from engine.core.table import Entry
from engine.okima.lists.actions import id_of
from engine.okima.lists.composing import list_in_hand
from engine.okima.rules.advisers import draw_advisers
from engine.okima.rules.laws import draft_law
from engine.okima.rules.movement import move
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

CURIOUS = tuple(map(id_of, (move, draft_law, draw_advisers)))


class OkimaPlaytesting(Playtesting[Okima]):
    def seats(self, game: Okima) -> Sequence[Seat]:
        return game.seats

    def progress(self, game: Okima) -> Progress:
        """Nobody takes turns, so a round counts as one."""
        return Progress(game.round, game.round)

    def is_a_look(self, entry: Entry) -> bool:
        """An event goes under its deck again once it has been shown."""
        return bool(entry.cards)

    def whim(self, game: Okima, lots: Random) -> Whim | None:
        return None

    def answer(self, view: Okima, question: Question[Any]) -> Answer:
        """For the redeal test: a list of one entry, of a kind that turns up hidden cards."""
        if question.topic is Topic.LIST:
            held = list_in_hand(view, question.seat)
            wanted = [action for action in CURIOUS if action in question.by_id and held and not held.changes]
            return {wanted[0]: 1} if wanted else {}

        unexplored = [option.id for option in question.options if option.id in view.unexplored]
        first = dict.fromkeys([*unexplored, *question.by_id][:1], 1)
        return question.suggest() if question.suggestion or question.refusal(first) else first
