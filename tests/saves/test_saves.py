import pytest

from engine.core.command import Command, apply
from engine.core.draft import Draft
from engine.core.procedure import Record
from engine.ti4.preparation.saves import load_table
from engine.ti4.simulation.invariants import word_everything
from engine.ti4.state import Deck, PlanetCard, Player, System, Unit
from tests.saves import shelf

MOST_ANSWERS = 40

SAVES = [
    pytest.param(version, save, id=f"{version}-{save.shows}")
    for version in shelf.formats()
    for save in shelf.read(version)
]


def test_every_topic_has_a_saved_game():
    saved = {save.shows for save in shelf.all_saves()}

    assert {"action", "give_up_units", "target", "draft_pick", "briefing"} <= shelf.topics()
    assert shelf.topics() - saved == set(), "run `python -m tests.saves`"


def changeable_parts(thing):
    if isinstance(thing, list | dict):
        parts = thing.values() if isinstance(thing, dict) else thing
    elif isinstance(thing, Record):
        parts = [part for name, part in thing if name != "now"]
    elif isinstance(thing, Unit | System | PlanetCard | Player | Deck):
        parts = [getattr(thing, name) for name in thing.__slots__]
    else:
        return set()

    return {id(thing)}.union(*map(changeable_parts, parts))


def test_a_twin_is_saved_the_same_and_shares_nothing_that_can_change():
    for save in shelf.all_saves():
        game = load_table(save.snapshot)
        twin = game.twin()

        assert twin.save() == game.save()
        assert not changeable_parts(twin) & changeable_parts(game)


@pytest.mark.parametrize(("version", "save"), SAVES)
def test_a_saved_game_asks_the_same_and_plays_on_into_the_next_turn(version, save):
    game = load_table(save.snapshot)
    questions = [Draft.of(game, **dict(save.draft)).question] if save.draft else game.questions
    orders = [order.procedure for given in game.orders.values() for order in given]
    assert save.shows in [*orders, *(question.topic for question in questions)]

    for _answer in range(MOST_ANSWERS):
        question = game.questions[0]
        outcome = apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))
        word_everything(game, outcome.entries)
        if outcome.milestone:
            break

    assert outcome.milestone
    assert load_table(game.save()).save() == game.save()
