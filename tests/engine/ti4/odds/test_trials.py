"""The real procedures agree with the exact odds, and take over where those have no model."""

import pytest

from engine.ti4.odds import forecast as forecasting
from engine.ti4.odds.battle import Odds
from engine.ti4.odds.forecast import forecast, unforeseen
from engine.ti4.odds.models import MODELS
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


@pytest.mark.parametrize(
    ("sides", "cards"),
    [
        (("fs, 4 gf | nekro", "3 ca"), ("the_alastor",)),
        (("cv, 4 gf | nekro", "3 ca"), ()),
        (("fs, 3 ff, gf | naalu", "3 gf", "ground"), ("matriarch",)),
        (("fs, 3 ff, gf | naalu", "3 ca"), ()),
        (("2 dd | yin | impulse core", "cv, gf2 | saar"), ()),
    ],
)
def test_only_an_ability_that_could_act_calls_for_a_simulation(sides, cards):
    assert unforeseen(battle(*sides)) == cards


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.of.card)
def test_an_ability_without_a_model_is_noticed_unasked(monkeypatch, model):
    monkeypatch.setattr(forecasting, "FORESEEN", tuple(kind for kind in forecasting.FORESEEN if kind is not model.of))
    fleets = [
        "fs, gf | yin | duranium, assault cannon",
        "fs, gf | letnev",
        "cv, gf | mentak",
        "cv, gf | l1z1x",
        "cv, gf | nekro | valkyrie, dimensional splicer",
    ]

    assert any(model.of.card in unforeseen(battle(fleet, "ca, gf", "both")) for fleet in fleets)


def test_a_simulated_forecast_counts_the_ability_and_is_the_same_each_time(monkeypatch):
    monkeypatch.setattr(forecasting, "MOST_EFFORT", 30_000)
    staged = battle("fs, 6 gf | nekro", "3 ca")
    odds = forecast(staged)

    assert odds.because == ("the_alastor",)
    assert odds.attacker > 0.8 > 0.2 > forecast(battle("fs | arborec", "4 ca")).attacker
    assert forecast(staged) == odds
