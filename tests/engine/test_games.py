from copy import copy

import pytest

from engine.core.command import advance, apply
from engine.core.rules import Level
from engine.games import UnknownGame, game_ids, installed, rules_of


@pytest.mark.parametrize("game_id", game_ids())
def test_each_game_is_set_up_played_and_loaded_by_its_rules_alone(game_id):
    rules = rules_of(game_id)
    edition = rules.offering.including_unfinished().edition()
    game = rules.set_up(edition, rules.seat_counts(edition)[0], seed=1)
    advance(game)
    violations = rules.invariants(game)

    apply(game, rules.policies[Level.EASY](game, game.questions[0].seat))

    assert rules.id == game_id
    assert rules.load(game.save()).awaited == game.awaited
    assert not rules.read(game.save()).awaited
    assert not list(violations(game))
    assert game.result is None


@pytest.mark.parametrize("game_id", ["chess", "core", "", "ti4.game", "../bot"])
def test_only_a_package_with_a_game_is_one(game_id):
    with pytest.raises(UnknownGame):
        rules_of(game_id)


def test_an_installed_game_is_known_for_that_while():
    rules = copy(rules_of("ti4"))
    rules.id = "chess"

    with installed(rules):
        assert rules_of("chess") is rules
        assert game_ids()[:2] == ["ti4", "chess"]

    assert "chess" not in game_ids()
