"""Fails a whole run in which some card has never made a difference in a scene. A mention counts for nothing.

A part of the tests is held to the same with `--cards GAME[:SET]`, which also takes a set that is not offered yet.
"""

from collections import defaultdict

import pytest

from engine.games import game_ids, rules_of

PROPERTY = "took_effect"


def record(request, game, cards):
    """For the fixture of a game's scenes. A test's properties reach the process that leads the run."""
    request.node.user_properties.append((PROPERTY, (game, sorted(cards))))


def cards_of(game, only_set=""):
    """Those that players are offered, with any option; or those that one set adds to the sets that it needs."""
    rules = rules_of(game)
    if not only_set:
        sets = [each.id for each in rules.offering.sets if each.offered]
        return {card for count in range(len(sets)) for card in _usable(rules, sets[: count + 1])}

    sets = [each.id for each in rules.offering.sets]
    before = sets[: sets.index(only_set)]
    return _usable(rules, [*before, only_set]) - (_usable(rules, before) if before else set())


def _usable(rules, sets):
    return rules.usable(rules.offering.including_unfinished().edition(sets))


class CardCoverage:
    def __init__(self):
        self._effective = defaultdict(set)
        self._idle = {}

    def pytest_runtest_logreport(self, report):
        for name, value in report.user_properties:
            if name == PROPERTY:
                game, cards = value
                self._effective[game].update(cards)

    def pytest_sessionfinish(self, session):
        for game, only_set in _wanted(session):
            if idle := cards_of(game, only_set) - self._effective[game]:
                self._idle[game] = sorted(idle)
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        for game, idle in self._idle.items():
            terminalreporter.line(f"FAILED: in no scene of {game} do these take effect: {', '.join(idle)}", red=True)


def _wanted(session):
    config = session.config
    if asked := config.getoption("--cards"):
        game, _colon, only_set = asked.partition(":")
        return [(game, only_set)]

    is_narrowed = any(map(config.getoption, ("keyword", "markexpr", "deselect", "collectonly", "maxfail", "ignore")))
    is_whole = config.args_source is not pytest.Config.ArgsSource.ARGS and not is_narrowed
    return [(game, "") for game in game_ids()] if is_whole and not config.getoption("lf", False) else []
