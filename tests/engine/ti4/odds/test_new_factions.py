"""The exact odds of the Argent and the Naaz-Rokha, held against the real procedures."""

import pytest

from engine.core.odds import Odds
from engine.ti4.editions import OFFERING
from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.trials import fight
from tests.engine.ti4.odds.staged import battle, shares

POK = OFFERING.including_unfinished().edition(["pok"], None)
TRIALS = 150
FOUR_STANDARD_ERRORS = 2 / TRIALS**0.5

DECISIVE = {
    "Raid Formation": (("2 dd | argent | strike wing alpha ii", "2 dn"), "2 dd | nekro | strike wing alpha ii"),
    "Quetzecoatl": (("fs | argent", "ca, 4 pds"), "fs | arborec"),
    "Aerie Sentinel": (("dd, 3 mech | argent", "3 gf", "both"), "dd, 1 mech | argent"),
    "Z-Grav Eidolon": (("cv, 2 mech | naaz", "2 ca"), "cv, 2 mech | sol"),
    "Visz el Vir, in space and ashore": (("fs, 2 mech | naaz", "2 ca, 2 gf", "both"), "fs, 2 mech | arborec"),
}


@pytest.mark.parametrize(("sides", "plain_attacker"), DECISIVE.values(), ids=DECISIVE)
def test_the_engine_fights_as_the_exact_odds_say(sides, plain_attacker):
    staged = battle(*sides, edition=POK)
    exact, without = forecast(staged), forecast(battle(plain_attacker, *sides[1:], edition=POK))

    assert exact.trials is None
    assert shares(Odds.of(fight(staged, range(TRIALS)))) == pytest.approx(shares(exact), abs=FOUR_STANDARD_ERRORS)
    assert shares(without) != pytest.approx(shares(exact), abs=FOUR_STANDARD_ERRORS)


def test_an_invasion_past_strike_wing_alpha_ii_is_simulated():
    assert forecast(battle("dn, gf", "dd, gf | argent | strike wing alpha ii", "both", edition=POK)).trials


def test_a_z_grav_eidolon_is_lost_only_after_the_cruisers_and_carriers():
    odds = forecast(battle("cv, 2 ca, dd, 2 mech | naaz", "2 dn, cv, dd, ff", edition=POK))

    assert odds.attacker == pytest.approx(0.517, abs=0.005)


def test_a_ready_tellurian_leaves_the_odds_exact():
    assert forecast(battle("2 ca", "ca, ff | titans | tellurian", edition=POK)).trials is None


@pytest.mark.parametrize(
    ("sides", "is_simulated"),
    [
        (("cv, mech | sardakk", "ca"), False),
        (("cv, mech | sardakk", "gf", "both"), True),
        (("cv, gf", "mech | sardakk", "both"), True),
        (("cv, mech | nomad", "ca"), True),
        (("cv, mech | nomad", "gf", "both"), False),
        (("cv, gf", "ca, mech | nomad", "both"), False),
    ],
)
def test_a_mech_without_a_model_leaves_the_odds_exact_where_it_cannot_act(sides, is_simulated):
    assert bool(forecast(battle(*sides, edition=POK)).trials) is is_simulated
