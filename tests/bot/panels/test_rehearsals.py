"""Rehearsals are remembered and built upon, and must come out as if each were played from the start."""

from bot.games.ti4.module import MODULE as TI4
from bot.panels.rehearsal import Rehearser
from bot.panels.sketch import Sketch
from engine.core.draft import Draft
from tests.bot.loopback.stock import Course


def facts_of(draft):
    return draft.view.save(), [*draft.entries], [*draft.answers], draft.question and draft.question.fingerprint


def test_going_on_from_a_rehearsal_leaves_it_as_it_was_and_equals_starting_anew():
    course, longest = Course().play(steps=150), 0
    for position in course.positions[::5]:
        game, seat = TI4.rules.load(position.state), position.command.seat
        if not (question := game.question_for(seat)):
            continue

        rehearser, afresh = Rehearser(game, seat), Draft.of(game, seat, question.id)
        rehearsal = rehearser.begin(question.id)
        while rehearsal.question and len(afresh.answers) < 6:
            earlier, before, answer = rehearsal, facts_of(rehearsal.draft), rehearsal.question.suggest()
            rehearsal = rehearsal.after(answer)
            afresh.add(answer)

            assert facts_of(rehearsal.draft) == facts_of(afresh)
            assert facts_of(earlier.draft) == before

        assert rehearser.rehearse(Sketch(opening=question.id, answers=afresh.answers)) is rehearsal
        assert game.save().encode() == position.state
        longest = max(longest, len(afresh.answers))

    assert longest >= 3
