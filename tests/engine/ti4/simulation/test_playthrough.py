from itertools import islice

import pytest

from data.ti4 import BASE_BOX
from engine.core.command import ASIDE
from engine.simulation import playthrough
from engine.simulation.match import Match, Style
from engine.simulation.playthrough import Playthrough, Report, play
from engine.simulation.summary import Summary
from engine.ti4.rules import strategy_phase
from engine.ti4.simulation.seating import factions_by_lot


def after(match, commands):
    return next(islice(Playthrough(match), commands, None))


@pytest.mark.parametrize("players", [3, 6])
def test_six_games_deal_every_faction(players):
    deals = [factions_by_lot(BASE_BOX, players, seed) for seed in range(6, 12)]

    assert {faction for deal in deals for faction in deal} == set(BASE_BOX.factions)
    assert {len(set(deal)) for deal in deals} == {players}


def test_eight_mixed_games_cover_each_style_at_each_player_count():
    matches = [Match.of(seed, [3, 4, 5, 6], list(Style)) for seed in range(5, 13)]

    assert len({(match.players, match.style) for match in matches}) == 8


def test_computer_players_play_a_game_out_to_ten_points():
    report = play(Match(seed=1, players=5, checks=False))

    assert report.violation is None
    assert report.won_on_points
    for cards in (BASE_BOX.abilities, BASE_BOX.action_cards, BASE_BOX.notes, BASE_BOX.technologies):
        assert report.used & cards.keys()


def test_random_players_trade_draft_and_finish_without_a_violation():
    game = Playthrough(Match(seed=1, players=3, style=Style.RANDOM))
    drafts = deals = 0
    for position in game:
        drafts += bool(game.command and game.command.question != ASIDE and game.command.then)
        deals += bool(position.transactions)

    assert game.report.finished
    assert drafts
    assert deals


@pytest.mark.parametrize("style", Style)
def test_a_seed_gives_the_same_game_whether_or_not_it_is_saved_and_checked(style):
    checked, unchecked = (after(Match(2, 4, style, checks=checks), 120) for checks in (True, False))

    assert checked.save() == unchecked.save()


def test_a_game_that_makes_no_headway_is_a_violation(monkeypatch):
    monkeypatch.setattr(playthrough, "MOST_COMMANDS_IN_A_TURN", 50)
    monkeypatch.setattr(strategy_phase.TakeStrategyCard, "take", choose_again)

    report = play(Match(seed=1, players=3, checks=False))

    assert report.violation.startswith("stuck")
    assert not report.finished


def choose_again(taking, game):
    return strategy_phase.ChooseStrategyCard(player=taking.player)


def test_a_crash_is_a_violation_that_says_where_it_happened(monkeypatch):
    monkeypatch.setattr(strategy_phase.TakeStrategyCard, "take", lambda taking, game: 1 / 0)

    violation = play(Match(seed=1, players=3)).violation

    assert "ZeroDivisionError" in violation
    assert "ChooseStrategyCard" in violation


def test_unused_lists_what_no_game_has_used():
    match = Match(seed=1, players=3)

    unused = Summary.of([Report(match, used={"sabotage"}), Report(match, used={"carrier_ii"})]).unused

    assert not {"sabotage", "carrier_ii", "carrier_i"} & set(unused)
    assert {"cruiser_ii", "genesis", "mutiny", "pillage", "ceasefire", "imperial", "expand_borders"} <= set(unused)


def test_an_upgrade_is_used_when_such_a_unit_acts_and_not_when_it_is_owned(scene):
    sol = scene.seat("sol", units={"201": "cruiser, destroyer"}, technologies=["Cruiser II", "Destroyer II"])
    sol.activate("202")
    used = scene.game.now.took_effect = set()

    sol.move("cruiser")

    assert used == {"cruiser_ii"}
