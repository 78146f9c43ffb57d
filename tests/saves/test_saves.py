import pytest

from bot.store.upgrades import current_format, upgraded
from engine.core.command import Command, apply
from engine.core.draft import Draft
from engine.ti4.preparation.saves import load_table
from engine.ti4.simulation.invariants import word_everything
from tests.saves import shelf

MOST_ANSWERS = 40

SAVES = [
    pytest.param(version, save, id=f"{version}-{save.shows}")
    for version in shelf.formats()
    for save in shelf.read(version)
]


def test_every_topic_has_a_saved_game():
    saved = {save.shows for save in shelf.read(current_format())}

    assert {"action", "give_up_units", "target", "draft_pick", "briefing"} <= shelf.topics()
    assert shelf.topics() - saved == set(), "run `python -m tests.saves`"


def test_every_format_has_saved_games():
    assert shelf.formats() == list(range(1, current_format() + 1))


@pytest.mark.parametrize(("version", "save"), SAVES)
def test_a_saved_game_asks_the_same_and_plays_on_into_the_next_turn(version, save):
    game = load_table(upgraded(save.snapshot.encode(), version))
    questions = [Draft.of(game, **dict(save.draft)).question] if save.draft else game.questions
    orders = [order.procedure for given in game.orders.values() for order in given]
    assert version < current_format() or save.shows in [*orders, *(question.topic for question in questions)]

    for _answer in range(MOST_ANSWERS):
        question = game.questions[0]
        outcome = apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))
        word_everything(game, outcome.entries)
        if outcome.milestone:
            break

    assert outcome.milestone
    assert load_table(game.save()).save() == game.save()
