from itertools import pairwise

import pytest

from engine.core.command import Command, advance, apply
from engine.core.decks import Deck
from engine.core.draft import Draft
from engine.core.procedure import FINISHED, Record
from engine.simulation.checks import word_everything
from engine.ti4.preparation.saves import load_table, read_table
from engine.ti4.rules.tactical_action import TacticalAction
from engine.ti4.state import PlanetCard, Player, System, Unit
from tests.saves.games import GAMES
from tests.saves.samples import assert_asks
from tests.saves.ti4 import TI4

MOST_ANSWERS = 40

SAVES = [
    pytest.param(stored.rules, save, id=f"{stored}-{version}-{save.shows}")
    for stored in GAMES
    for version in stored.formats()
    for save in stored.read(version)
    if save.playable
]


@pytest.mark.parametrize("stored", GAMES, ids=repr)
def test_every_procedure_and_every_topic_has_a_saved_game(stored):
    assert stored.unsampled(stored.all_saves()) == set(), "run `python -m tests.saves`"


def test_that_takes_in_rules_cards_orders_and_the_core():
    assert {"action", "give_up_units", "target", "draft_pick", "briefing"} <= TI4.topics()
    assert {"TacticalAction", "Sabotage", "GravityDrive", "Countermand"} <= TI4.procedures()


def changeable_parts(thing):
    if isinstance(thing, list | dict):
        parts = thing.values() if isinstance(thing, dict) else thing
    elif isinstance(thing, Record) and not thing.model_config.get("frozen"):
        parts = [part for name, part in thing if name != "now"]
    elif isinstance(thing, Unit | System | PlanetCard | Player | Deck):
        parts = [getattr(thing, name) for name in thing.__slots__]
    else:
        return set()

    return {id(thing)}.union(*map(changeable_parts, parts))


@pytest.mark.parametrize("stored", GAMES, ids=repr)
def test_a_twin_is_saved_the_same_and_shares_nothing_that_can_change(stored):
    for save in stored.all_saves():
        game = stored.rules.read(save.snapshot)
        twin = game.twin()

        assert twin.save() == game.save()
        assert not changeable_parts(twin) & changeable_parts(game)


@pytest.mark.parametrize(("rules", "save"), SAVES)
def test_a_saved_game_asks_the_same_and_plays_on_into_the_next_turn(rules, save):
    game = rules.load(save.snapshot)
    if save.asked:
        assert_asks([Draft.of(game, **dict(save.draft)).question] if save.draft else game.questions, save.asked)

    outcome = advance(game)
    for _answer in range(MOST_ANSWERS):
        word_everything(rules, game, outcome.entries)
        if outcome.milestone:
            break

        question = game.questions[0]
        outcome = apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))

    assert outcome.milestone
    assert rules.load(game.save()).save() == game.save()


@pytest.mark.parametrize("is_resaved", [False, True])
@pytest.mark.parametrize(("before", "runs"), [("invasion", True), ("space_combat", False)])
def test_a_stored_game_runs_a_step_that_is_inserted_ahead_of_it(monkeypatch, is_resaved, before, runs):
    """The game waits in a space combat, so the step after that is still to come, and the one before it is past."""
    saved = next(save.snapshot for save in TI4.read(1) if save.shows == "announce_retreat")
    saved = load_table(saved).save() if is_resaved else saved
    steps, explored = list(TacticalAction.steps), []
    steps.insert(steps.index(before), "explore")
    monkeypatch.setattr(TacticalAction, "steps", tuple(steps))
    monkeypatch.setattr(TacticalAction, "successors", dict(pairwise([*steps, FINISHED])))
    monkeypatch.setattr(TacticalAction, "explore", lambda action, _game: explored.append(action), raising=False)

    game = load_table(saved)
    while game.find(TacticalAction):
        question = game.questions[0]
        apply(game, Command(seat=question.seat, question=question.id, answer=question.suggest()))

    assert len(explored) == runs


@pytest.mark.parametrize("saved", ['{"format":99,"stack":[]}', '{"format":"1"}', "[]", "{}", '{"stack":[1,2]}', ""])
def test_what_is_no_position_of_a_known_format_is_refused(saved):
    with pytest.raises(ValueError, match=r"format|JSON|Expecting"):
        read_table(saved)
