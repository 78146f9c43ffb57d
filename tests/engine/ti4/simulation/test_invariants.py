import pytest

from data.ti4 import Pool, UnitKind
from engine.core.command import apply
from engine.simulation import checks
from engine.simulation.match import Match
from engine.ti4.computer import command_for
from engine.ti4.rules.units import create
from engine.ti4.simulation import invariants
from engine.ti4.state import Game


@pytest.fixture(scope="module")
def first_turn():
    game = Match(seed=1, players=3).set_up()
    dealt = invariants.census(game)
    while game.questions[0].topic != "action":
        apply(game, command_for(game, game.questions[0].seat))

    return game.save(), dealt


def add(game, kind, count=1, *, at_home_of=None):
    seat = game.active_player
    for _unit in range(count):
        create(game, seat, kind, game.players[at_home_of or seat].home)


def sheet(game):
    return game.players[game.active_player]


def ask_the_impossible(game):
    game.questions[0].options = []


FAULTS = {
    "there are 1 pieces": lambda game: add(game, UnitKind.FLAGSHIP, 2),
    "cannot be at": lambda game: add(game, UnitKind.PDS),
    "TrimFleet": lambda game: add(game, UnitKind.DESTROYER, 6),
    "TrimCargo": lambda game: add(game, UnitKind.INFANTRY, 30),
    "two players have ships": lambda game: add(game, UnitKind.CRUISER, at_home_of=game.others(game.active_player)[0]),
    "spare tokens": lambda game: sheet(game).tokens.update({Pool.TACTIC: 12}),
    "two command tokens": lambda game: game.systems["000"].tokens.extend([game.active_player] * 2),
    "-1 trade goods": lambda game: setattr(sheet(game), "trade_goods", -1),
    "9 commodities": lambda game: setattr(sheet(game), "commodities", 9),
    "10 points": lambda game: setattr(sheet(game), "points", 10),
    "one sabotage too many": lambda game: sheet(game).action_cards.append("sabotage"),
    "has vanished": lambda game: game.agenda_deck.cards.pop(),
    "has war_sun twice": lambda game: sheet(game).technologies.extend(["war_sun"] * 2),
    "asks nobody": lambda game: game.questions.clear(),
    "has no answer": ask_the_impossible,
}


def test_a_sound_game_has_no_violation(first_turn):
    saved, dealt = first_turn

    assert [*invariants.violations(Game.load(saved), dealt), *checks.questions(Game.load(saved))] == []


@pytest.mark.parametrize("complaint", FAULTS)
def test_each_kind_of_fault_is_found(first_turn, complaint):
    saved, dealt = first_turn
    game = Game.load(saved)

    FAULTS[complaint](game)

    assert complaint in "\n".join([*invariants.violations(game, dealt), *checks.questions(game)])


def test_a_game_that_loads_differently_is_found(first_turn):
    saved, _dealt = first_turn
    game, loaded = Game.load(saved), Game.load(saved)
    assert list(checks.saving(game, saved, loaded)) == []

    ask_the_impossible(loaded)
    assert "asks something else" in next(checks.saving(game, saved, loaded))

    loaded.round += 1
    assert "changes" in next(checks.saving(game, saved, loaded))
