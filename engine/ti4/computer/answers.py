"""Finding the answer to a question."""

from typing import Any

from engine.core.question import Answer, Question
from engine.ti4.state import Game


def answer(view: Game, question: Question[Any]) -> Answer:
    return question.suggest()
