"""Odds with mechs, leaders and the omega printings."""

import json
from dataclasses import replace

import pytest

from bot.games.ti4.odds.calculator import TI4Calculator
from bot.odds.files import read_battles
from data.ti4 import UnitKind
from engine.core.odds import Place
from engine.ti4.editions import OFFERING, box_of
from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.staging import Side, stage
from engine.ti4.odds.trials import Allowance, fight
from tests.engine.ti4.odds.staged import battle, shares
from tests.engine.ti4.odds.test_exact import REFERENCE

ALL_SETS = OFFERING.including_unfinished()
EDITION = ALL_SETS.edition(["pok", "codex"])
BATTLES = REFERENCE.with_name("battles-expansions.jsonl")


def exact(*sides):
    odds = forecast(battle(*sides, edition=EDITION))
    assert odds.trials is None
    return shares(odds)


@pytest.mark.parametrize(
    ("with_card", "as_good_as"),
    [
        (("2 gf", "gf | sol | claire gibson", "ground"), ("2 gf", "2 gf | sol", "ground")),
        (("2 gf | sol | claire gibson", "gf", "ground"), ("2 gf | sol", "gf", "ground")),
        (("3 gf, mech", "2 gf, sd || magen", "ground"), ("2 gf, mech", "2 gf", "ground")),
        (("gf, damaged mech", "gf, sd || magen", "ground"), ("gf", "gf", "ground")),
        (("mech", "gf, sd || magen", "ground"), ("damaged mech", "gf", "ground")),
        (("2 gf", "gf || magen", "ground"), ("2 gf", "gf", "ground")),
        (("cv, 3 ff, mech | naalu", "dd"), ("cv, 3 ff | naalu", "cv")),
    ],
)
def test_a_card_is_worth_what_it_does(with_card, as_good_as):
    assert exact(*with_card) == pytest.approx(exact(*as_good_as))


def test_doubled_hits_are_worked_out():
    """Both infantry fall to one hit, and they both miss with a chance of 0.49."""
    assert exact("gf || x89", "2 gf", "ground")[0] == pytest.approx(0.3 * 0.49 / (1 - 0.7 * 0.49))


def test_mechs_fire_their_space_cannons_from_aboard():
    """Each of two hits with a chance of 0.3."""
    assert exact("cv, 2 mech | xxcha", "cv")[0] == pytest.approx(0.51 + 0.49 * exact("cv", "cv")[0])


def test_an_invader_can_pay_the_toll_for_landing():
    staged = battle("2 mech, 6 gf", "mech | keleres", "ground", EDITION)

    assert fight(staged, range(3)) == {"attacker": 3}


@pytest.mark.parametrize("faction", box_of(EDITION).factions)
def test_a_faction_can_be_staged_with_all_that_it_has(faction):
    box = box_of(EDITION)
    units = dict.fromkeys([UnitKind.FLAGSHIP, UnitKind.MECH, UnitKind.INFANTRY], 1)
    cards = box.factions[faction]
    own = Side(units, {}, faction, cards.technologies, cards.leaders, tuple(box.relics))
    other = replace(own, faction="sol" if faction != "sol" else "hacan", technologies=(), leaders=(), relics=())

    for sides in ((own, other), (other, own)):
        assert sum(shares(forecast(stage(*sides, Place.BOTH, edition=EDITION), Allowance(1)))) == pytest.approx(1)


@pytest.mark.skipif(not BATTLES.exists(), reason="the reference battles are not beside the project")
def test_every_reference_battle_of_our_sets_is_met():
    """Within 0.007 if it is worked out, and else within four standard errors."""
    trials = 200
    lines = [line for line in BATTLES.read_text("utf-8").splitlines() if "te" not in json.loads(line)["sets"]]
    named = read_battles("\n".join(lines).encode(), ALL_SETS.edition, TI4Calculator().stage)

    for each, line in zip(named, lines, strict=True):
        odds = forecast(each.battle, Allowance(trials))
        allowed = 2 / trials**0.5 if odds.trials else 0.007
        assert shares(odds) == pytest.approx(tuple(json.loads(line)["odds"].values()), abs=allowed), each.name
