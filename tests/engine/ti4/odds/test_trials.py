"""The real procedures agree with the exact odds."""

import pytest

from engine.core.odds import Odds
from engine.ti4.odds.forecast import forecast
from engine.ti4.odds.trials import fight
from tests.engine.ti4.odds.staged import battle, shares

TRIALS = 200
FOUR_STANDARD_ERRORS = 2 / TRIALS**0.5

DECISIVE = {
    "Assault Cannon": (("3 dd || assault cannon", "dn, dd"), "3 dd"),
    "Ambush": (("2 ca2 | mentak", "2 ca2"), "2 ca2"),
    "Duranium Armor": (("2 damaged dn || duranium", "dn, 2 cv"), "2 damaged dn"),
    "Arc Secundus": (("damaged fs | letnev", "3 ca"), "damaged fs | sol"),
    "Van Hauge": (("fs | yin", "2 dn"), "fs | arborec"),
    "0.0.1": (("fs | l1z1x", "ws, 2 ff"), None),
    "J.N.S. Hylarim": (("fs | jolnar", "3 ca"), "fs | arborec"),
    "Salai Sai Corian": (("fs | winnu", "4 cv"), "fs | arborec"),
    "Graviton Laser System": (("ca2, 2 ff", "ca, 2 pds || graviton"), None),
    "more PDS than one planet holds": (("ca2, 2 ff", "ca, 5 pds || graviton"), None),
    "Harrow": (("dn, 2 gf | l1z1x", "4 gf", "ground"), "dn, 2 gf"),
    "Valkyrie Particle Weave": (("2 gf || valkyrie", "3 gf", "ground"), "2 gf | sardakk"),
    "Magen Defense Grid": (("3 gf", "2 gf, pds || magen", "ground"), None),
    "the Alastor": (("fs, 3 gf | nekro", "3 ca"), "fs, 3 gf | naalu"),
    "troops lost beside the Alastor": (("fs, 3 gf | nekro", "2 ca, gf", "both"), "fs, 3 gf | arborec"),
    "the Matriarch": (("fs, 3 ff, gf | naalu", "3 gf, pds", "ground"), "cv, 3 ff, gf | naalu"),
    "damage from Ambush is fresh": (("2 ca2 | mentak", "dn, dd || duranium"), None),
    "troops lost with their ship": (("cv, dn, 4 gf", "2 ca, 2 gf", "both"), None),
}


@pytest.mark.parametrize(("sides", "plain_attacker"), DECISIVE.values(), ids=DECISIVE)
def test_the_engine_fights_as_the_exact_odds_say(sides, plain_attacker):
    staged = battle(*sides)
    exact = forecast(staged)

    assert exact.trials is None
    assert shares(Odds.of(fight(staged, range(TRIALS)))) == pytest.approx(shares(exact), abs=FOUR_STANDARD_ERRORS)
    if plain_attacker:
        without = forecast(battle(plain_attacker, *sides[1:]))
        assert shares(without) != pytest.approx(shares(exact), abs=FOUR_STANDARD_ERRORS)


def test_trials_roll_the_same_dice_however_they_are_shared_out():
    staged = battle("2 ca", "3 dd")

    assert fight(staged, range(30)) == fight(staged, range(0, 30, 2)) + fight(staged, range(1, 30, 2))
    assert any(fight(staged, [number], "other") != fight(staged, [number]) for number in range(30))
