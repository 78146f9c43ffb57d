"""All that some games of the first release ask as they are played on. Run as a program, it prints that as JSON."""

import json

from engine.core.command import Command, advance, apply
from engine.ti4.preparation.saves import load_table
from tests.saves.ti4 import TI4

STORED = ("action", "activate", "research", "vote", "follow")
ANSWERS = 25


def transcript(snapshot):
    game, asked = load_table(snapshot), []
    advance(game)
    while game.questions and len(asked) < ANSWERS:
        asked.append([[question.id, question.key, *question.by_id] for question in game.questions])
        question = game.questions[0]
        apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))

    return asked


def transcripts():
    return {save.shows: transcript(save.snapshot) for save in TI4.read(1) if save.shows in STORED}


if __name__ == "__main__":
    print(json.dumps(transcripts()))
