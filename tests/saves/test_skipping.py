"""`/admin skip` at every kind of question."""

import pytest

from engine.core.command import Command, advance, apply
from engine.core.question import Refusal
from engine.core.skipping import skip
from engine.simulation.checks import word_everything
from engine.ti4.game import RULES
from engine.ti4.preparation.saves import load_table, read_table
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.simulation.invariants import cards, census, pieces, tokens
from tests.saves.ti4 import TI4

MOST_ANSWERS = 40

SAVES = {save.shows: save.snapshot for save in TI4.all_saves() if not save.draft and '"preparing"' not in save.snapshot}


@pytest.mark.parametrize("topic", sorted(TI4.topics() & SAVES.keys()))
def test_a_game_goes_on_after_a_skip_with_all_its_pieces_and_cards(topic):
    before = load_table(SAVES[topic])
    game, _failures = skip(read_table(SAVES[topic]))
    outcome = advance(game)
    assert not {question.id for question in game.questions} & {question.id for question in before.questions}

    for _answer in range(MOST_ANSWERS):
        word_everything(RULES, game, outcome.entries)
        if outcome.milestone:
            break

        question = game.questions[0]
        outcome = apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))

    assert outcome.milestone
    assert [*pieces(game), *tokens(game), *cards(game, census(before))] == []
    assert not any(player.looking_at for player in game.players.values())


def test_a_step_that_goes_round_in_circles_is_left_out(monkeypatch):
    def enforce(procedure, _game):
        procedure.go_to(procedure.enforce)

    monkeypatch.setattr(KeepLimits, "enforce", enforce)

    game, failures = skip(read_table(SAVES["end_turn"]))

    assert failures == 1
    assert game.turns == load_table(SAVES["end_turn"]).turns + 1


@pytest.mark.parametrize(("patience", "reason"), [(1, "Too many"), (20, "Nothing would be left")])
def test_a_skip_gives_up_where_everything_fails(monkeypatch, patience, reason):
    monkeypatch.setattr("engine.core.skipping.MOST_FAILURES", patience)
    monkeypatch.setattr("engine.core.table.Table.log", None)

    with pytest.raises(Refusal) as refused:
        skip(read_table(SAVES["end_turn"]))

    assert reason in refused.value.reason.message
